// Which unchanged slots must be measured before the ramp's findings on the two sides can be compared. An unmeasured
// slot may have any tier, but the same on both sides. The track is walked with every pace that this allows, and a
// slot is settled if all of them agree on how its findings differ.
import { advance, NO_TIER, OPENING, resetPace, UNMEASURED, type Pace, type RampRules } from '#core/ramp/pace'
import { plannedRanks, type Ramp } from '#core/ramp/ramp'
import type { Step } from './alignment'
import { SIDES, type Sides } from './sides'

/** One step of the walk. Its lists have an entry for each course: before and after, and then both as planned. */
interface Move {
  ranks: number[]
  resets: boolean[]
  /** Its faults must be known even if they are the same on both sides. */
  isWatched: boolean
}

/** What may be so at one point of the track: in each case, a pace for each course. */
interface Possibilities {
  cases: Pace[][]
  next: Map<string, { possibilities: Possibilities; isSettled: boolean }>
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

  /**
   * The steps to measure next: those within `reach` of a change that is not settled. It is `undefined` once all are
   * settled, and may be empty while the reach is too short.
   */
  stepsToMeasure(
    ramps: Sides<Ramp>,
    steps: readonly Step[],
    reach: number,
    isWatched: (step: Step) => boolean,
  ): Set<Step> | undefined {
    const moves = movesAlong(ramps, steps, isWatched)
    const lastUnsettled = new Map<number, number>()
    let possibilities = this.intern([moves[0]?.ranks.map(() => OPENING) ?? []])
    const end = moves.findLastIndex(isChange) < 0 ? 0 : moves.length
    for (let at = 0, change = 0; at < end; at++) {
      const move = moves[at]!
      if (isChange(move)) change = at
      const next = this.take(possibilities, move)
      if (!next.isSettled) lastUnsettled.set(change, at)
      possibilities = next.possibilities
    }
    if (lastUnsettled.size === 0) return undefined
    const wanted = new Set<Step>()
    let at = 0
    for (const [change, last] of lastUnsettled) {
      for (at = Math.max(at, change - reach); at <= Math.min(last, change + reach); at++) {
        if (moves[at]!.ranks.includes(UNMEASURED)) wanted.add(steps[at]!)
      }
    }
    return wanted
  }

  private take(from: Possibilities, move: Move) {
    const key = `${move.ranks.join()} ${move.resets.join()} ${move.isWatched}`
    const known = from.next.get(key)
    if (known) return known
    const guesses = move.ranks.includes(UNMEASURED)
      ? [NO_TIER, ...Array(this.rules.top + 1).keys()]
      : [NO_TIER]
    const outcomes = new Set<string>()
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
        outcomes.add(differenceIn(faults, move.isWatched))
        return next
      }),
    )
    const taken = { possibilities: this.intern(cases), isSettled: outcomes.size === 1 }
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

/** The faults that one side has and the other lacks. */
function differenceIn(faults: readonly Faults[], isWatched: boolean): string {
  const codes = new Set(faults.flatMap((found) => [...found.keys()]))
  const differs = (code: string) =>
    faults.some((found, course) => found.has(code) !== faults[course ^ 1]!.has(code))
  return [...codes]
    .filter((code) => isWatched || differs(code))
    .sort()
    .map((code) => `${code} ${faults.map((found) => found.get(code)).join()}`)
    .join()
}

function isChange({ ranks, resets, isWatched }: Move): boolean {
  return isWatched || resets[0] !== resets[1] || ranks.some((rank, course) => rank !== ranks[course ^ 1])
}

function movesAlong(ramps: Sides<Ramp>, steps: readonly Step[], isWatched: (step: Step) => boolean): Move[] {
  const present = SIDES.map((side) => ({ side, ranks: ramps[side].ranks }))
  const planned = SIDES.map((side) => ({ side, ranks: plannedRanks(ramps[side]) }))
  const hasPlan = planned.some(({ side, ranks }) => ranks !== ramps[side].ranks)
  const courses = hasPlan ? [...present, ...planned] : present
  return steps.map((step) => ({
    ranks: courses.map(({ side, ranks }) => ranks[step[side] ?? -1] ?? NO_TIER),
    resets: courses.map(({ side }) => ramps[side].resets.has(step[side] ?? -1)),
    isWatched: isWatched(step),
  }))
}
