// How long each attempt took: from a duration, from a start and an end, or from the clock of an event log.
import { say, warn, type Sentence } from '../reading'
import type { Recipe, TimeUnit } from '../recipe'
import { eachStep, type Sequence } from '../sequence'
import { isBlank } from '../sheet/cells'
import { headerWords } from '../sheet/columns'
import { cellAt, type Column } from '../sheet/table'
import {
  dateOrderPhrase,
  describeSeconds,
  growthOf,
  inUnit,
  isImplausible,
  likelyUnit,
  readClock,
  readDurations,
  SECONDS_IN,
  typicalOf,
  unitPhrase,
  withLikelyUnit,
  type Clock,
  type Times,
} from '../times'
import { durationNominees } from './clocks'
import { END, NOTHING, START, type Meanings } from './events'
import { columnOf, fieldPhrase, has, isOpen, propose, type Log } from './log'
import type { OddRowLog } from './odd-rows'

const CLOCKS = ['clock', 'startedAt', 'endedAt'] as const
type ClockField = (typeof CLOCKS)[number]

/** Headers that could as well stand over a running clock. */
const NEUTRAL = /^((time|elapsed|total|game|play|t|seconds?|secs?|s|ms|in) ?)+$/
const PLAUSIBLE_YEARS = { from: Date.UTC(1990, 0) / 1000, to: Date.UTC(2100, 0) / 1000 }

export interface Clocks extends Partial<Record<ClockField, Clock>> {
  /** The finest of them that is a date, which puts rows in order. */
  dates?: Float64Array
  sentences: Sentence[]
}

export function readClocks(log: Log): Clocks {
  const clocks: Clocks = { sentences: [] }
  const { dateFormat, units } = log.settled
  for (const field of CLOCKS) {
    const column = columnOf(log, field)
    if (!column) continue
    const clock = readClock(log.table, column, dateFormat, units?.[field])
    if (clock.ok) clocks[field] = clock.value
    else
      clocks.sentences.push(
        warn`The dates could have ${dateOrderPhrase(undefined)}, so ${fieldPhrase(log, field)} is not used until you choose.`,
      )
    if (!clock.ok || clock.value.kind !== 'date') continue
    const typical = typicalOf(clock.value.seconds)
    if (typical >= PLAUSIBLE_YEARS.from && typical < PLAUSIBLE_YEARS.to) continue
    const year = Number.isNaN(typical) ? 'no year' : `the year ${new Date(typical * 1000).getUTCFullYear()}`
    clocks.sentences.push(warn`${fieldPhrase(log, field)} gives ${year}. Check that it holds dates.`)
  }
  const dated = [clocks.startedAt, clocks.clock, clocks.endedAt].find((clock) => clock?.kind === 'date')
  return { ...clocks, dates: dated?.seconds }
}

export interface AttemptTimes {
  /** For each row, or NaN. */
  seconds?: Float64Array
  units: Recipe['units']
  sentences: Sentence[]
}

interface Context {
  clocks: Clocks
  sequence: Sequence
  levelOfRow: Int32Array
  meanings: Meanings | undefined
  odd: OddRowLog
}

export function readTimes(log: Log, context: Context): AttemptTimes {
  const { meanings, odd } = context
  const sentences = passOverRunningClocks(log, context)
  const clocks = sentences.length > 0 ? readClocks(log) : context.clocks
  const column = columnOf(log, 'time')
  const spans = clocks.startedAt && clocks.endedAt && between(clocks.startedAt, clocks.endedAt)
  const paired = !column && !spans && has(log, 'player') ? sinceStarts(clocks.clock, context) : undefined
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

/** A number that only grows through a player's rows is the time since some launch, and no duration. */
function passOverRunningClocks(log: Log, { sequence, meanings }: Context): Sentence[] {
  const [column] = log.fields.time ?? []
  if (!column || !isOpen(log, 'time') || !(meanings || has(log, 'player'))) return []
  const { seconds } = readDurations(log.table, column)
  const { steps, share } = growthOf(seconds, sequence)
  // A clock starts again with each session.
  if (share < (steps >= 40 ? 0.85 : 0.99) || steps < 2) return []
  const isShorter = (other: Column) => typicalOf(readDurations(log.table, other).seconds) < typicalOf(seconds)
  const shorter = durationNominees(log).find(isShorter)
  const isOnStarts = meanings?.ofRow.some((meaning, row) => meaning === START && seconds[row]! > 0)
  if (!shorter && !isOnStarts && !(steps >= 5 && NEUTRAL.test(headerWords(column.header)))) {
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

/** Where the header names no unit, a start and an end, or the gaps between a player's rows, may show it. */
function durationsIn(
  log: Log,
  column: Column,
  spans: Times | undefined,
  { clocks, sequence }: Context,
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
  { sequence, meanings, levelOfRow }: Context,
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
