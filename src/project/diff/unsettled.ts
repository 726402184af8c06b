// Which unchanged slots must be measured before the ramp's findings on the two sides can be compared. An unmeasured
// slot may have any tier, but the same on both sides. The track is walked with every pace that this allows, and a
// slot is settled if all of them agree on how its findings differ.
import {
  advance,
  isBreach,
  NO_TIER,
  OPENING,
  resetPace,
  UNMEASURED,
  type Pace,
  type RampRules,
} from '#core/ramp/pace'
import { plannedRanks, type Ramp } from '#core/ramp/ramp'
import type { Step } from './alignment'
import { SIDES, type Sides } from './sides'
import type { Waived } from './waived'

/** One step of the walk. Its lists have an entry for each course: before and after, and then both as planned. */
interface Move {
  ranks: number[]
  resets: boolean[]
  isChange: boolean
  /** A waiver may hide a fault on one side alone: if its tiers differ, or in any case if it follows another slot. */
  compares: 'codes' | 'tiers' | 'all'
}

/** What the cases disagree on, at a slot that is not settled. */
interface Doubt {
  codes: string[]
  isOfNewBreach: boolean
}

/** Its positions count steps. */
export interface Survey {
  /** Each with its own position, and that of the last change up to there. */
  doubts: (Doubt & { at: number; change: number })[]
  isUnmeasured: boolean[]
}

/** The positions to measure next: those within `reach` of a change that left a doubt. A short reach may find none. */
export function positionsToMeasure({ doubts, isUnmeasured }: Survey, reach: number): number[] {
  const wanted: number[] = []
  let at = 0
  for (const [from, last] of new Map(doubts.map((doubt) => [doubt.change, doubt.at]))) {
    for (at = Math.max(at, from - reach); at <= Math.min(last, from + reach); at++) wanted.push(at)
    // Any one earlier slot of a high tier may settle it, and tiers come in long runs.
    wanted.push(from - reach ** 2)
  }
  return wanted.filter((position) => isUnmeasured[position])
}

/** What may be so at one point of the track: in each case, a pace for each course. */
interface Possibilities {
  cases: Pace[][]
  next: Map<string, { possibilities: Possibilities; doubt: Doubt | undefined }>
}

/** By code, the tiers that a fault's wording names. */
type Faults = Map<string, string>

/** It remembers its steps, so a long run of unmeasured slots, and a second walk, cost one look-up a slot. */
export class PaceWalk {
  private readonly known = new Map<string, Possibilities>()
  private readonly rules: RampRules

  constructor(rules: RampRules) {
    this.rules = rules
  }

  survey(ramps: Sides<Ramp>, steps: readonly Step[], waived: ReadonlyMap<Step, Waived>): Survey {
    const moves = movesAlong(ramps, steps, waived)
    const doubts: Survey['doubts'] = []
    let possibilities = this.intern([moves[0]?.ranks.map(() => OPENING) ?? []])
    let change = 0
    for (const [at, move] of moves.some(({ isChange }) => isChange) ? moves.entries() : []) {
      if (move.isChange) change = at
      const next = this.take(possibilities, move)
      if (next.doubt) doubts.push({ ...next.doubt, at, change })
      possibilities = next.possibilities
    }
    return { doubts, isUnmeasured: moves.map(({ ranks }) => ranks.includes(UNMEASURED)) }
  }

  private take(from: Possibilities, move: Move) {
    const key = `${move.ranks.join()} ${move.resets.join()} ${move.compares}`
    const known = from.next.get(key)
    if (known) return known
    const guesses = move.ranks.includes(UNMEASURED)
      ? [NO_TIER, ...Array(this.rules.top + 1).keys()]
      : [NO_TIER]
    const outcomes: Faults[][] = []
    const cases = from.cases.flatMap((paces) =>
      guesses.map((guess) => {
        const faults = paces.map((): Faults => new Map())
        const next = paces.map((last, course) => {
          const pace = move.resets[course] ? resetPace(last) : last
          const rank = move.ranks[course] === UNMEASURED ? guess : move.ranks[course]!
          return advance(pace, rank, this.rules, (code) =>
            faults[course]!.set(code, wording(code, pace, rank)),
          )
        })
        outcomes.push(faults)
        return next
      }),
    )
    const taken = { possibilities: this.intern(cases), doubt: doubtIn(outcomes, move) }
    from.next.set(key, taken)
    return taken
  }

  private intern(cases: Pace[][]): Possibilities {
    const distinct = new Map(cases.map((paces) => [paces.map(keyOfPace).join(' '), paces]))
    const key = [...distinct.keys()].sort().join(';')
    let possibilities = this.known.get(key)
    if (!possibilities)
      this.known.set(key, (possibilities = { cases: [...distinct.values()], next: new Map() }))
    return possibilities
  }
}

const paceKeys = new WeakMap<Pace, string>()

function keyOfPace(pace: Pace): string {
  let key = paceKeys.get(pace)
  if (key === undefined) paceKeys.set(pace, (key = Object.values(pace).map(Number).join()))
  return key
}

function wording(code: string, { last, peak }: Pace, rank: number): string {
  if (code === 'ramp/expert-before-hard') return 'top'
  return `${code === 'ramp/reset' ? peak : last} to ${rank}`
}

/** Each of `outcomes` is one case, with the faults of each course. */
function doubtIn(outcomes: readonly (readonly Faults[])[], { compares, ranks }: Move): Doubt | undefined {
  const varies = (read: (faults: readonly Faults[]) => unknown) => new Set(outcomes.map(read)).size > 1
  const found = new Set(outcomes.flat().flatMap((faults) => [...faults.keys()]))
  const codes = [...found].filter((code) => varies((faults) => differenceIn(faults, code, compares)))
  // A slot that has no tier here may have moved, and a breach is not new if it brought that along.
  const mayBeNew = (code: string) =>
    varies(([before, after]) =>
      ranks[1] === NO_TIER ? before!.has(code) : before!.has(code) ? undefined : after!.get(code),
    )
  return codes.length > 0 ? { codes, isOfNewBreach: codes.filter(isBreach).some(mayBeNew) } : undefined
}

/** Empty, unless the fault may be a finding on one side and none on the other. */
function differenceIn(faults: readonly Faults[], code: string, compares: Move['compares']): string {
  const seen = (found: Faults) => (compares === 'codes' ? found.has(code) : found.get(code))
  // The course at the neighbouring index is the same one on the other side.
  const differs = (found: Faults, course: number) =>
    compares === 'all' ? found.has(code) : seen(found) !== seen(faults[course ^ 1]!)
  return faults.some(differs) ? faults.map((found) => found.get(code)).join() : ''
}

function movesAlong(ramps: Sides<Ramp>, steps: readonly Step[], waived: ReadonlyMap<Step, Waived>): Move[] {
  const present = SIDES.map((side) => ({ side, ranks: ramps[side].ranks }))
  const planned = SIDES.map((side) => ({ side, ranks: plannedRanks(ramps[side]) }))
  const hasPlan = planned.some(({ side, ranks }) => ranks !== ramps[side].ranks)
  const courses = hasPlan ? [...present, ...planned] : present
  let mayFollowChange = false
  return steps.map((step) => {
    const ranks = courses.map((course) => course.ranks[step[course.side] ?? -1] ?? NO_TIER)
    const resets = courses.map(({ side }) => ramps[side].resets.has(step[side] ?? -1))
    const waiver = waived.get(step)
    const isOtherRank = ranks.some((rank, course) => rank !== ranks[course ^ 1])
    const compares = !waiver ? 'codes' : waiver === 'changed' || mayFollowChange ? 'all' : 'tiers'
    mayFollowChange = isOtherRank || (mayFollowChange && ranks[0]! < 0)
    return {
      ranks,
      resets,
      compares,
      isChange: isOtherRank || resets[0] !== resets[1] || waiver === 'changed',
    }
  })
}
