// How long each attempt took: from a duration, from a start and an end, or from the clock of an event log.
import { say, warn, type Sentence } from '../reading'
import type { Recipe, TimeUnit } from '../recipe'
import { eachStep } from '../sequence'
import { isBlank } from '../sheet/cells'
import { cellAt, type Column } from '../sheet/table'
import {
  describeSeconds,
  inUnit,
  isImplausible,
  likelyUnit,
  readDurations,
  SECONDS_IN,
  typicalOf,
  unitPhrase,
  withLikelyUnit,
  type Clock,
  type Times,
} from '../times'
import { readClocks } from './clocks'
import { END, NOTHING, START } from './events'
import { passOverRunningClocks, timesSomethingElse, type TimeContext } from './false-durations'
import { columnOf, fieldPhrase, has, propose, type Log } from './log'

export interface AttemptTimes {
  /** For each row, or NaN. */
  seconds?: Float64Array
  units: Recipe['units']
  sentences: Sentence[]
}

export function readTimes(log: Log, context: TimeContext): AttemptTimes {
  const { meanings, odd } = context
  const sentences = passOverRunningClocks(log, context)
  const clocks = sentences.length > 0 ? readClocks(log) : context.clocks
  const spans = clocks.startedAt && clocks.endedAt && between(clocks.startedAt, clocks.endedAt)
  const needsClock = !spans && has(log, 'player') && (!has(log, 'time') || timesSomethingElse(log, meanings))
  const paired = needsClock ? sinceStarts(clocks.clock, context) : undefined
  if (paired) propose(log, 'time')
  const column = columnOf(log, 'time')
  const read = column ? durationsIn(log, column, spans, context) : (spans ?? paired)
  if (!read) {
    return {
      units: {},
      sentences: [...sentences, say`${fieldPhrase(log, 'time', 'No column')} says how long it took.`],
    }
  }
  const times = column ? read : withLikelyUnit(read, '')
  const { seconds, unit } = times
  const sources = column ? [column] : spans ? [columnOf(log, 'startedAt')!, columnOf(log, 'endedAt')!] : []
  const isEnd = (row: number) =>
    !meanings || (meanings.ofRow[row] !== START && meanings.ofRow[row] !== NOTHING)
  const isFilled = (row: number) =>
    sources.length > 0 && sources.every((source) => !isBlank(cellAt(source, row)))
  odd.mark('bad-time', sources.at(-1)?.header, (row) => !(seconds[row]! >= 0) && isEnd(row) && isFilled(row))
  for (let row = 0; row < seconds.length; row++) if (!(seconds[row]! >= 0 && isEnd(row))) seconds[row] = NaN

  const typical = typicalOf(seconds)
  const fields = column ? ['time'] : spans ? ['startedAt', 'endedAt'] : ['clock']
  const inUnits = unit ? [' in ', unitPhrase(fields, unit), ','] : ','
  const isGuess = times.isUnitOpen && unit !== 's'
  const tell = isGuess || (isImplausible(typical) && unit && !log.settled.units?.[fields[0]!]) ? warn : say
  const lasts = Number.isNaN(typical)
    ? 'but no row has a time'
    : `so the median is ${describeSeconds(typical)}`
  const why = isGuess ? ` In seconds it would be ${describeSeconds(typical / SECONDS_IN[unit!])}.` : ''
  sentences.push(
    column
      ? tell`${fieldPhrase(log, 'time')} says how long it took${inUnits} ${lasts}.${why}`
      : spans
        ? tell`An attempt lasts from ${fieldPhrase(log, 'startedAt')} to ${fieldPhrase(log, 'endedAt')}${inUnits} ${lasts}.${why}`
        : tell`An attempt lasts from its start to its end by ${fieldPhrase(log, 'clock')}${inUnits} ${lasts}.${why}`,
  )
  return { seconds, units: unit && Object.fromEntries(fields.map((field) => [field, unit])), sentences }
}

/** Where the header names no unit, a start and an end, or the gaps between a player's rows, may show it. */
function durationsIn(
  log: Log,
  column: Column,
  spans: Times | undefined,
  { clocks, sequence }: TimeContext,
): Times {
  const times = readDurations(log.table, column, log.settled.units?.time)
  if (!times.isUnitOpen) return times
  const typical = typicalOf(times.seconds)
  const isWithin = (factor: number, seconds: number) => (unit: TimeUnit) =>
    Math.abs(Math.log((typical * SECONDS_IN[unit]) / seconds)) < Math.log(factor)
  const units = ['s', 'ms', 'min'] as const
  const shown = spans && !spans.isUnitOpen ? units.find(isWithin(2, typicalOf(spans.seconds))) : undefined
  if (shown) return { ...inUnit(times, shown), isUnitOpen: false }

  const { dates } = clocks
  const gaps: number[] = []
  if (dates && has(log, 'player') && typical >= 200)
    eachStep(sequence, (before, row) => gaps.push(dates[row]! - dates[before]!))
  const gap = typicalOf(Float64Array.from(gaps))
  const byGaps = gap > 0 && gap < typical / 10 ? 'ms' : gap >= typical && gap < 3 * typical ? 's' : undefined
  return inUnit(times, byGaps ?? likelyUnit(typical, column.header))
}

function between(start: Clock, end: Clock): Times {
  const seconds = end.seconds.map((moment, row) => elapsed(start, start.seconds[row]!, moment))
  return { seconds, unit: start.unit, isUnitOpen: start.isUnitOpen }
}

function elapsed({ kind }: Clock, from: number, to: number): number {
  const seconds = Math.round((to - from) * 1000) / 1000
  return kind === 'time of day' && seconds < -43_200 ? seconds + 86_400 : seconds
}

/** Each end's time since the start that stands before it. */
function sinceStarts(
  clock: Clock | undefined,
  { sequence, meanings, levelOfRow }: TimeContext,
): Times | undefined {
  if (!clock || !meanings) return undefined
  const { ofRow } = meanings
  const seconds = new Float64Array(ofRow.length).fill(NaN)
  eachStep(
    sequence,
    (before, row) => {
      if (ofRow[before] !== START || ofRow[row] === START || levelOfRow[before] !== levelOfRow[row]) return
      seconds[row] = elapsed(clock, clock.seconds[before]!, clock.seconds[row]!)
    },
    (row) => ofRow[row]! < END,
  )
  // Dates without a time of day give no duration.
  const typical = typicalOf(seconds)
  return typical > 0 ? { seconds, unit: clock.unit, isUnitOpen: clock.isUnitOpen } : undefined
}
