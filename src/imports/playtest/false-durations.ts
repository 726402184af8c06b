// Columns that are headed like a duration, but are not that of an attempt.
import { say, warn, type Sentence } from '../reading'
import { eachStep, type Sequence } from '../sequence'
import { headerWords } from '../sheet/columns'
import type { Column } from '../sheet/table'
import { growthOf, readDurations, typicalOf } from '../times'
import { durationNominees, type Clocks } from './clocks'
import { END, START, type Meanings } from './events'
import { columnOf, fieldPhrase, has, isOpen, propose, type Log } from './log'
import { OddRowLog } from './odd-rows'

/** Headers that could as well stand over a running clock. */
const NEUTRAL = /^((time|elapsed|total|game|play|t|seconds?|secs?|s|ms|in) ?)+$/

export interface TimeContext {
  clocks: Clocks
  sequence: Sequence
  levelOfRow: Int32Array
  meanings: Meanings | undefined
  odd: OddRowLog
}

/** An attempt's duration is not known at its start, as a ping is, and is not missing from every end, as an advert's is. */
export function timesSomethingElse(log: Log, meanings: Meanings | undefined): boolean {
  if (!isOpen(log, 'time') || !meanings?.ofRow.includes(START)) return false
  const { seconds } = readDurations(log.table, columnOf(log, 'time')!)
  let [starts, timedStarts, timedEnds] = [0, 0, 0]
  for (let row = 0; row < seconds.length; row++) {
    const meaning = meanings.ofRow[row]!
    if (meaning === START) starts++
    if (!(seconds[row]! > 0)) continue
    if (meaning === START) timedStarts++
    else if (meaning < END) timedEnds++
  }
  return timedEnds === 0 || 2 * timedStarts > starts
}

/** A number that only grows through a player's rows is the time since some launch, and no duration. */
export function passOverRunningClocks(log: Log, { sequence, meanings, levelOfRow }: TimeContext): Sentence[] {
  const [column] = log.fields.time ?? []
  if (!column || !isOpen(log, 'time') || !(meanings || has(log, 'player'))) return []
  const { seconds } = readDurations(log.table, column)
  const { steps, share } = growthOf(seconds, sequence)
  if (share < (steps >= 20 ? 0.85 : 0.99) || steps < 2) return []
  let [falls, dips, retries] = [0, 0, 0]
  eachStep(sequence, (before, row) => {
    if (seconds[row]! < seconds[before]!) falls++
    if (seconds[row]! < seconds[before]! && 2 * seconds[row]! > seconds[before]!) dips++
    if (seconds[row]! > seconds[before]! && levelOfRow[row] === levelOfRow[before]) retries++
  })
  // A clock falls only to start again with a session. Times that rise with the levels dip now and then.
  if (2 * dips > falls) return []
  const isLongEnough = steps >= 8 || (steps >= 5 && retries >= 2)
  const isShorter = (other: Column) => typicalOf(readDurations(log.table, other).seconds) < typicalOf(seconds)
  const shorter = durationNominees(log).find(isShorter)
  const isOnStarts = meanings?.ofRow.some((meaning, row) => meaning === START && seconds[row]! > 0)
  if (!shorter && !isOnStarts && !(isLongEnough && NEUTRAL.test(headerWords(column.header)))) {
    return steps < 5
      ? []
      : [
          warn`${fieldPhrase(log, 'time')} only grows through a player’s rows. If it is a running clock, choose no column.`,
        ]
  }
  propose(log, 'time', ...(shorter ? [shorter] : []))
  if (!has(log, 'clock')) propose(log, 'clock', column)
  const { choices, ...phrase } = fieldPhrase(log, 'time')
  const back = {
    ...phrase,
    text: column.header,
    literal: true,
    choices: choices.filter(({ label }) => label === column.header),
  }
  return [
    (shorter || isOnStarts
      ? say
      : warn)`${back} only grows through a player’s rows, so it is a clock and no duration.`,
  ]
}
