import { mean, standardDeviation, sum } from '#core/statistics/summary'
import { count } from '#core/text'
import type { Recipe } from '#imports/recipe'
import type { Sample } from './histories'

export const UNSETTLED_IDS = [
  'timeSlope',
  'mistakeRate',
  'mistakeSlope',
  'pauseRate',
  'pauseSlope',
  'pauseSeconds',
  'quitRate',
  'quitSlope',
  'learningRate',
  'secondsBetweenLevels',
] as const
export type UnsettledId = (typeof UNSETTLED_IDS)[number]

/** The numbers that keep their assumed value, and why. */
export type Unsettled = { id: UnsettledId; reason: string }[]

export function isUnsettled(unsettled: Unsettled, id: UnsettledId): boolean {
  return unsettled.some((number) => number.id === id)
}

/** What a log may have no column for. Its zeros then say nothing about the children. */
export type Unrecorded = 'mistakes' | 'pauses' | 'quits'

export function unrecordedIn({ columns = {} }: Recipe): Unrecorded[] {
  const fields = { mistakes: ['mistakes', 'correct'], pauses: ['longPauses'], quits: ['quit', 'outcome'] }
  return (['mistakes', 'pauses', 'quits'] as const).filter(
    (what) => !fields[what].some((field) => columns[field]?.length),
  )
}

const MIN_EVENTS = 10
const MIN_DIFFICULTY_SPREAD = 0.01
/** A slope's standard error is about 1 / (the spread of difficulty × √events), and should be under 2 or so. */
const MIN_LEVERAGE = 0.5
const MIN_LEVELS_TO_LEARN = 10
/** A longer rest is the end of a sitting. */
const MAX_REST_SECONDS = 300

export function isRest(rest: number | undefined): rest is number {
  return rest !== undefined && rest > -1 && rest <= MAX_REST_SECONDS
}

export function unsettledIn(
  { histories, timesHoldPauses }: Sample,
  unrecorded: readonly Unrecorded[],
): Unsettled {
  const all = histories.flat()
  const completions = all.filter(({ quit }) => !quit)
  const spread = standardDeviation(all.map(({ difficulty }) => difficulty))
  const events = {
    mistakes: completions.filter(({ mistakes }) => mistakes > 0).length,
    pauses: completions.filter(({ longPauses, isOutlier }) => longPauses > 0 && !isOutlier).length,
    quits: all.length - completions.length,
  }

  function tooFlat(evidence: number): string | undefined {
    if (spread < 1e-9) return `Every attempt has the difficulty ${all[0]!.difficulty.toFixed(2)}.`
    if (spread >= MIN_DIFFICULTY_SPREAD && spread * Math.sqrt(evidence) >= MIN_LEVERAGE) return undefined
    return 'The difficulty varies too little for a log of this size.'
  }
  const absent = (what: Unrecorded) =>
    unrecorded.includes(what) ? `The log has no column for ${what}.` : undefined
  function tooFew(what: Unrecorded): string | undefined {
    if (events[what] >= MIN_EVENTS) return undefined
    const found =
      events[what] === 0 ? 'No attempt has' : `Only ${count(events[what], 'attempt has', 'attempts have')}`
    return absent(what) ?? `${found} a ${what.slice(0, -1)}.`
  }

  const sessionOfTypicalAttempt = sum(histories.map(({ length }) => length ** 2)) / all.length
  const reasons: Record<UnsettledId, string | false | undefined> = {
    timeSlope: tooFlat(4 * completions.length),
    mistakeRate: absent('mistakes'),
    mistakeSlope: tooFew('mistakes') ?? tooFlat(2 * events.mistakes),
    pauseRate: absent('pauses'),
    pauseSlope: tooFew('pauses') ?? tooFlat(events.pauses),
    pauseSeconds: !timesHoldPauses && tooFew('pauses'),
    quitRate: absent('quits'),
    quitSlope: tooFew('quits') ?? tooFlat(events.quits),
    learningRate:
      sessionOfTypicalAttempt < MIN_LEVELS_TO_LEARN &&
      `Most children play under ${MIN_LEVELS_TO_LEARN} levels.`,
    secondsBetweenLevels:
      mean(all.map(({ rest }) => Number(isRest(rest) && rest > 0.01))) < 0.1 &&
      'The log does not show the time between levels.',
  }
  return UNSETTLED_IDS.flatMap((id) => (reasons[id] ? [{ id, reason: reasons[id] }] : []))
}
