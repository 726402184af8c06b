// The test vectors of a rule set. Their expected values come from the library that an app would use.
import { decide } from '#adaptive/decide'
import { toFraction, toHundredths } from '#adaptive/hundredths'
import { createController, presets, type Outcome, type SavedState } from '#adaptive/index'
import { usesSignals, type Attempt, type RuleSet } from '#adaptive/rules'
import type { SignalKind } from '#adaptive/signals'
import { seededRandom } from '#core/random'
import { list } from '#core/text'
import { DAY_MS } from '#core/time'
import { contradictionsIn } from '../contradictions'
import { lookupsOf, type Lookups } from './lookups'
import { favouring, movesFor, PLAIN_MOVE, playMoves, type Move, type MoveSource } from './moves'
import { covers, withoutEffectOnDifficulty, withoutEffectOnLookups, type NoEffect } from './no-effect'
import {
  differsInDetail,
  differsInDifficulty,
  exposingMoves,
  movesToExpose,
  TOLERANCE,
  type Comparison,
} from './search'
import { decidingFields, misreadings, type RuleField } from './wrong-ports'

const SESSIONS = 3
const SESSION_RUNS = 16
const SESSION_LENGTH = 120
/** For a misreading or a detail, which the state of some attempt all but surely shows in any case. */
const SMALL_BUDGET = 30_000

export interface VectorAttempt extends Attempt {
  expected: {
    difficultyBefore: number
    difficultyAfter: number
    score: number
    outcome: Outcome
    inGrace: boolean
    signals: SignalKind[]
    state: SavedState
  }
}

export interface VectorCase {
  name: string
  attempts: VectorAttempt[]
}

export interface Vectors extends Lookups {
  formatVersion: 1
  rules: Pick<RuleSet, 'name' | 'revision'>
  tolerance: number
  /** Each starts with a new child. */
  cases: VectorCase[]
  /** Each starts from a saved state. */
  resumedCases: (VectorCase & { saved: SavedState })[]
  withoutEffect: NoEffect[]
}

export function makeVectors(rules: RuleSet): Vectors {
  const source = movesFor(rules)
  const idle = withoutEffectOnDifficulty(rules)
  const fields = decidingFields(rules).map((field) => casesForField(rules, field, source, idle))
  const misread = misreadings(rules).flatMap(([name, port]) => {
    const moves = exposingMoves(rules, port, differsInDifficulty, source, SMALL_BUDGET)
    return moves ? { name, moves } : []
  })
  const sessions = mixedSessions(source).map((moves, at) => ({ name: `Mixed session ${at + 1}`, moves }))
  return {
    formatVersion: 1,
    rules: { name: rules.name, revision: rules.revision },
    tolerance: TOLERANCE,
    cases: [...fields.flatMap(({ cases }) => cases), ...misread, ...sessions].map(({ name, moves }) => ({
      name,
      attempts: recorded(rules, attemptsOf(rules, moves)),
    })),
    resumedCases: resumedCases(rules),
    ...lookupsOf(rules),
    withoutEffect: [...idle, ...fields.flatMap(({ unseen }) => unseen), ...withoutEffectOnLookups(rules)],
  }
}

function attemptsOf(rules: RuleSet, moves: readonly Move[]): Attempt[] {
  return Array.from(playMoves(rules, moves), ({ attempt }) => attempt)
}

function recorded(rules: RuleSet, attempts: readonly Attempt[], saved?: SavedState): VectorAttempt[] {
  const controller = createController(rules, saved)
  return attempts.map((attempt) => {
    const before = controller.save()
    const decision = decide(rules, { ...before, difficulty: toHundredths(before.difficulty) }, attempt)
    const outcome = controller.record(attempt)
    const expected = {
      difficultyBefore: before.difficulty,
      difficultyAfter: controller.difficulty,
      score: toFraction(decision.score),
      outcome,
      inGrace: decision.graceStep > 0,
      signals: decision.method === 'signals' ? decision.signals.map(({ kind }) => kind) : [],
      state: controller.save(),
    }
    return { ...attempt, expected }
  })
}

/** A case for each side of a field. Where no difficulty can show a neighbour, the score, signals or state may. */
function casesForField(
  rules: RuleSet,
  { path, value, neighbours }: RuleField,
  source: MoveSource,
  idle: NoEffect[],
) {
  const found: { moves: Move[]; exposed: string[] }[] = []
  const isIdle = idle.some((note) => covers(note, path))
  const hidden = neighbours.filter((port) => {
    const find = (differs: Comparison, from: MoveSource, budget?: number) =>
      found.find(({ moves }) => movesToExpose(rules, port, differs, moves) > 0)?.moves ??
      exposingMoves(rules, port, differs, from, budget)
    let shown = isIdle ? undefined : find(differsInDifficulty, source)
    const detail = shown ? undefined : find(differsInDetail, source, SMALL_BUDGET)
    if (detail && !isIdle) {
      const telling = detail[movesToExpose(rules, port, differsInDetail, detail) - 1]!
      shown = find(differsInDifficulty, favouring(source, telling))
    }
    const moves = shown ?? detail
    const earlier = found.find((each) => each.moves === moves)
    if (earlier) earlier.exposed.push(String(port.value))
    else if (moves) found.push({ moves, exposed: [String(port.value)] })
    return !shown
  })

  const others = hidden
    .filter((port) => contradictionsIn(port.rules).next().done)
    .map((port) => String(port.value))
  const reason = `A search found no attempts after which ${list(others, 'or')} gives another difficulty than ${value}. The bounds or the other numbers hide it, always or nearly so.`
  return {
    cases: found.map(({ moves, exposed }) => ({
      name: `${path} is ${value}, not ${list(exposed, 'or')}`,
      moves,
    })),
    unseen: isIdle || others.length === 0 ? [] : [{ fields: [path], reason }],
  }
}

/** Long and varied play, for the faults that nobody thought of. */
export function mixedSessions({ run }: MoveSource): Move[][] {
  return Array.from({ length: SESSIONS }, (_, session) => {
    const random = seededRandom('mixed session', session)
    return Array.from({ length: SESSION_RUNS }, () => run(random))
      .flat()
      .slice(0, SESSION_LENGTH)
  })
}

function resumedCases(rules: RuleSet): Vectors['resumedCases'] {
  const play = attemptsOf(rules, Array<Move>(8).fill(PLAIN_MOVE))
  const [earlier, later] = [play.slice(0, 2), play.slice(2)]
  const savedUnder = (former: RuleSet) => recorded(former, earlier).at(-1)!.expected.state
  const saved = savedUnder(rules)
  const setBack = later.map((attempt) => ({ ...attempt, startedAt: attempt.startedAt - DAY_MS }))
  const cases: [string, SavedState, Attempt[]][] = [
    ['A saved child goes on', saved, later],
    ['The device’s clock was set back', saved, setBack],
    ['A saved difficulty is brought within the bounds', { ...saved, difficulty: 1 }, later],
    [
      'The state was saved under another method',
      savedUnder(usesSignals(rules) ? presets.staircase : presets.standard),
      later,
    ],
  ]
  return cases.map(([name, state, attempts]) => ({
    name,
    saved: state,
    attempts: recorded(rules, attempts, state),
  }))
}
