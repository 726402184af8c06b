// Whether an app's log shows the difficulties that the rules would have given.
import { decide, type Decision } from '#adaptive/decide'
import { decimal, toFraction, toHundredths, type Hundredths } from '#adaptive/hundredths'
import { newProfile } from '#adaptive/profile'
import type { RuleSet } from '#adaptive/rules'
import { groupBy } from '#core/group'
import { fail, ok, type Result } from '#core/result'
import { count } from '#core/text'
import type { Log, LoggedAttempt } from '../log/attempts'
import { hasDifficulty } from '../log/difficulty'
import { PRESETS } from '../presets'
import { reasonsFor } from '../reasons'

const MAX_LISTED = 100
/** Wide enough for sums of 32-bit floats, and far below a mean that was not rounded. */
const NOISE = 1e-5

/** One child's attempts, in order of time. One without a difficulty is played, but not judged. */
type History = readonly LoggedAttempt[]

/** A child's first row that is not as the rules say. */
export interface Departure {
  line: number
  player: string
  logged: number
  expected: number
  /** The attempt that decided this difficulty. A child's first row has none. */
  previousLine: number | null
  reasons: string[]
}

export interface Verification {
  /** `undecided`: no decision was wrong, but some of the log could not be judged. */
  verdict: 'follows' | 'departs' | 'undecided'
  summary: string
  /** What may explain the whole result. */
  causes: string[]
  attempts: number
  children: number
  departingChildren: number
  /** The rows after a departure. What the app then remembered is unknown, so one slip would condemn them all. */
  unjudged: number
  /** The first few, by line. */
  results: Departure[]
}

interface Slip {
  history: History
  at: number
}

export function verifyLog(rules: RuleSet, log: Log): Result<Verification> {
  const { attempts } = log
  if (!attempts.some(hasDifficulty)) return fail(log.difficultyProblems)
  const histories = [...groupBy(attempts, ({ player }) => player).values()]
  const lineOf = ({ history, at }: Slip) => history[at]!.line
  const slips = histories
    .flatMap((history) => {
      const at = firstDeparture(rules, history)
      return at < 0 ? [] : { history, at }
    })
    .sort((a, b) => lineOf(a) - lineOf(b))

  const wrong = slips.filter(({ at }) => at > 0)
  const explanation = slips.length > 0 ? commonCause(rules, histories) : undefined
  const causes = explanation ? [explanation] : doubtsAbout(rules, log, histories, slips.length - wrong.length)
  const verdict = wrong.length > 0 ? 'departs' : causes.length > 0 ? 'undecided' : 'follows'
  // Children who only start elsewhere must not crowd a wrong decision out of the list.
  const listed = [...wrong, ...slips.filter(({ at }) => at === 0)].slice(0, MAX_LISTED)
  const children = count(histories.length, 'child', 'children')
  const summaries = {
    follows: `The log follows the rules: ${count(attempts.length, 'attempt')} by ${children}.`,
    departs: `The log departs from the rules for ${slips.length.toLocaleString('en-US')} of ${children}.`,
    undecided: 'The log cannot be judged in full.',
  }
  return ok({
    verdict,
    summary: summaries[verdict],
    causes,
    attempts: attempts.length,
    children: histories.length,
    departingChildren: slips.length,
    unjudged: slips.reduce((rows, { history, at }) => rows + history.length - at - 1, 0),
    results: listed.sort((a, b) => lineOf(a) - lineOf(b)).map((slip) => departureOf(rules, slip)),
  })
}

function* decisionsIn(rules: RuleSet, history: History): Generator<Decision> {
  let profile = newProfile(rules)
  for (const attempt of history) {
    const decision = decide(rules, profile, attempt)
    profile = decision.profile
    yield decision
  }
}

/** −1 if there is none. */
function firstDeparture(
  rules: RuleSet,
  history: History,
  expectedOf = (decision: Decision): Hundredths => decision.before,
): number {
  let at = 0
  for (const decision of decisionsIn(rules, history)) {
    const logged = history[at]!.difficulty
    if (logged !== undefined && Math.abs(logged - toFraction(expectedOf(decision))) > NOISE) return at
    at++
  }
  return -1
}

function departureOf(rules: RuleSet, { history, at }: Slip): Departure {
  const { line, player, difficulty } = history[at]!
  const logged = difficulty!
  const previous = history[at - 1]
  let decision: Decision | undefined
  for (decision of decisionsIn(rules, history.slice(0, at)));
  if (!previous || !decision) {
    const reasons = [`A new child starts at ${startOf(rules)}, and this is the child’s first row.`]
    return { line, player, logged, expected: rules.bounds.start, previousLine: null, reasons }
  }
  const expected = toFraction(decision.profile.difficulty)
  const reasons = [
    `Line ${previous.line} ${hasDifficulty(previous) ? 'was' : 'should have been'} played at ${decimal(decision.before)}.`,
    ...reasonsFor(rules, previous, decision),
  ]
  if (Math.abs(logged - toFraction(toHundredths(logged))) > NOISE)
    reasons.push('A difficulty is always whole hundredths.')
  return { line, player, logged, expected, previousLine: previous.line, reasons }
}

function startOf({ bounds }: RuleSet): string {
  return bounds.start.toFixed(2)
}

/** Another reading under which every row of the log is right. */
function commonCause(rules: RuleSet, histories: readonly History[]): string | undefined {
  const fits = (other: RuleSet) => histories.every((history) => firstDeparture(other, history) < 0)
  if (histories.every((history) => history.length === 1)) return undefined
  if (holdsDifficultyAfter(rules, histories))
    return 'The log seems to hold the difficulty after each attempt. Log the one at which the attempt was played.'
  const preset = [...PRESETS.values()].find(fits)
  if (preset) return `Every row fits the preset “${preset.name}”, so the app may run those rules.`
  return histories.every((history) => firstDeparture(rules, inFileOrder(history)) < 0)
    ? 'Every row fits in the order of the file, but not in that of time. A device’s clock may have been set back.'
    : undefined
}

/** Most children show it, since a log that has this fault may have others too. */
function holdsDifficultyAfter(rules: RuleSet, histories: readonly History[]): boolean {
  let lead = 0
  for (const history of histories) {
    const fitsBefore = firstDeparture(rules, history) < 0
    const fitsAfter = firstDeparture(rules, history, ({ profile }) => profile.difficulty) < 0
    if (!(fitsBefore && fitsAfter)) lead += fitsAfter ? 1 : -1
  }
  return lead > 0
}

/** A history that runs backwards was listed from the newest, and says nothing of the clock. */
function inFileOrder(history: History): History {
  const reversals = history.filter(({ line }, at) => line < (history[at - 1]?.line ?? 0)).length
  return reversals < history.length - 1 ? history.toSorted((a, b) => a.line - b.line) : history
}

function doubtsAbout(rules: RuleSet, log: Log, histories: readonly History[], lateStarts: number): string[] {
  return [
    lateStarts > 0 &&
      `The first row of ${count(lateStarts, 'child', 'children')} is not at ${startOf(rules)}. The log may start in the middle of their history, where what the rules remember is unknown, or the app starts children elsewhere. Log each child from their first attempt.`,
    log.errors.length > 0 &&
      'Some rows were left out. They cannot be judged, and a missing attempt can make its child’s next rows depart.',
    log.difficultyProblems.length > 0 &&
      'Some rows have no difficulty from 0 to 1, so they cannot be judged.',
    // An app that makes a new child for every attempt would otherwise pass.
    histories.length > 1 &&
      histories.every((history) => history.length === 1) &&
      'No child has a second attempt, so the log shows no decision of the rules.',
  ].filter((doubt) => doubt !== false)
}

/** Logged values need not be whole hundredths. */
export function formatDifficulty(value: number): string {
  return Number(value.toFixed(2)) === value ? value.toFixed(2) : String(value)
}

/** What a list of so many departures leaves out. */
export function omissionsOf({ departingChildren, unjudged }: Verification, listed: number): string {
  const more = departingChildren - listed
  return [
    'Each child is followed up to their first departure.',
    unjudged > 0 && `That leaves ${count(unjudged, 'later row')} unjudged.`,
    more > 0 && `Not listed: ${count(more, 'more child', 'more children')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}
