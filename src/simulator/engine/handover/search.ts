// Finds the few attempts that tell the rules from a port that has one thing wrong.
import { decide, type Decision } from '#adaptive/decide'
import { newProfile, type Profile } from '#adaptive/profile'
import type { Attempt, RuleSet } from '#adaptive/rules'
import { seededRandom, type Random } from '#core/random'
import { attemptOf, PLAIN_MOVE, type Move, type MoveSource } from './moves'

/** How far a port's Elo rating may be off, since `exp` and `tanh` differ in their last digits between platforms. */
export const TOLERANCE = 1e-9
const MAX_TRIALS = 6000
const SHORT_TRIALS = 100
const MAX_RUNS = 5
const RAMBLE_LENGTH = 400
/** Attempts that one search, and one shortening, may play. */
const BUDGET = 300_000
const SHORTENING_BUDGET = 20_000

/** A port with one fault. */
export interface WrongPort {
  rules: RuleSet
  /** Without it, the port follows its own rules to the letter. */
  decide?: (profile: Profile, attempt: Attempt) => Decision
}

export type Comparison = (right: Decision, wrong: Decision) => boolean

export const differsInDifficulty: Comparison = (right, wrong) =>
  right.profile.difficulty !== wrong.profile.difficulty

export const differsInDetail: Comparison = (right, wrong) => {
  const [ours, theirs] = [detailsOf(right), detailsOf(wrong)]
  return ours.some((value, at) =>
    typeof value === 'number' ? Math.abs(value - Number(theirs[at])) > 10 * TOLERANCE : value !== theirs[at],
  )
}

function detailsOf(decision: Decision): unknown[] {
  const { before, score, outcome, graceStep, profile } = decision
  const signals = decision.method === 'signals' ? decision.signals.map(({ kind }) => kind).join() : ''
  return [before, score, outcome, graceStep > 0, signals, ...Object.values(profile)]
}

/** The number of moves after which the port first differs, or 0 if it never does. */
export function movesToExpose(
  rules: RuleSet,
  port: WrongPort,
  differs: Comparison,
  moves: readonly Move[],
): number {
  let [ours, theirs] = [newProfile(rules), newProfile(port.rules)]
  for (let at = 0; at < moves.length; at++) {
    const attempt = attemptOf(rules, ours, moves[at]!)
    const right = decide(rules, ours, attempt)
    const wrong = port.decide ? port.decide(theirs, attempt) : decide(port.rules, theirs, attempt)
    if (differs(right, wrong)) return at + 1
    ours = right.profile
    theirs = wrong.profile
  }
  return 0
}

/** The same rules always give the same moves. */
export function exposingMoves(
  rules: RuleSet,
  port: WrongPort,
  differs: Comparison,
  source: MoveSource,
  budget = BUDGET,
): Move[] | undefined {
  const expose = (moves: readonly Move[]) => movesToExpose(rules, port, differs, moves)
  for (const moves of trials(source, budget)) {
    const length = expose(moves)
    if (length > 0) return simplified(moves.slice(0, length), expose)
  }
  return undefined
}

/** Short trials come first. Some start from a bound, where a large step has room to show. */
function* trials({ climbs, rushes, run }: MoveSource, budget: number): Generator<Move[]> {
  const random = seededRandom('test vectors')
  for (let trial = 0, played = 0; trial < MAX_TRIALS && played < budget; trial++) {
    if (trial === SHORT_TRIALS) yield* [...rushes, ...climbs]
    const isLate = trial > SHORT_TRIALS
    const climb = isLate && random.chance(0.2) ? random.pick(climbs) : []
    const runs = Array.from({ length: random.int(1, 2 * trial < SHORT_TRIALS ? 1 : MAX_RUNS) }, () =>
      run(random),
    )
    const moves =
      isLate && trial % 8 === 0
        ? ramble(run, random)
        : climb.slice(0, random.int(0, climb.length)).concat(...runs)
    played += moves.length
    yield moves
  }
}

/** Long play among a few kinds of move, which reaches states that no handful of runs does. */
function ramble(run: MoveSource['run'], random: Random): Move[] {
  const kinds = Array.from({ length: random.int(2, 8) }, () => run(random).at(-1)!)
  const change = random.pick([1, 0.3, 0.05])
  let move = kinds[0]!
  return Array.from(
    { length: RAMBLE_LENGTH },
    () => (move = random.chance(change) ? random.pick(kinds) : move),
  )
}

/** Takes away every move and every oddity that the difference does not need. */
function simplified(found: Move[], expose: (moves: readonly Move[]) => number): Move[] {
  let moves = found
  let played = 0
  function keep(simpler: () => Move[]): boolean {
    if (played > SHORTENING_BUDGET) return false
    played += moves.length
    const trial = simpler()
    const length = expose(trial)
    if (length > 0) moves = trial.slice(0, length)
    return length > 0
  }
  const fields = Object.keys(PLAIN_MOVE) as (keyof Move)[]
  const plainer = (move: Move, field: keyof Move) => ({ ...move, [field]: PLAIN_MOVE[field] })
  for (let before = Infinity; moves.length < before;) {
    before = moves.length
    for (const field of fields) keep(() => moves.map((move) => plainer(move, field)))
    for (let size = moves.length >> 1; size > 0; size = size > 8 ? size >> 1 : size - 1) {
      for (let at = 0; at < moves.length;) if (!keep(() => moves.toSpliced(at, size))) at += size
    }
    for (const field of fields) {
      for (let at = 0; at < moves.length; at++) keep(() => moves.with(at, plainer(moves[at]!, field)))
    }
  }
  return moves
}
