// A column of times is a duration or a clock, and a bare number has a unit. Headers seldom say which.
import { ok, type Result } from '#core/result'
import { median } from '#core/statistics/summary'
import { pick, type Phrase } from './reading'
import type { Recipe, TimeUnit } from './recipe'
import { eachStep, type Sequence } from './sequence'
import { headerWords } from './sheet/columns'
import { dateColumn } from './sheet/dates'
import { durationColumn, parseClock, SECONDS_IN } from './sheet/durations'
import { numberColumn } from './sheet/numbers'
import { asSheet, numbersOf, sampleCells, shareOf, type Column, type Table } from './sheet/table'

export { SECONDS_IN }

const UNIT_NAMES = [
  ['ms', 'milliseconds'],
  ['s', 'seconds'],
  ['min', 'minutes'],
  ['h', 'hours'],
  ['days', 'days'],
] as const

/** 06.05.2025 is a date. */
const BARE_NUMBER = /^(?!\d+\.\d\d?\.)-?[\d.,]+([\s'’]\d{3})*([.,]\d+)?(e\+?\d+)?$/i
const TIME_OF_DAY = /^\d\d?:\d\d(:\d\d([.,]\d+)?)? ?([ap]m)?$/i
/** Seconds since 1970 have been larger than this since 1998. */
const EARLIEST_STAMP = 9e8
/** The days of 2000 to 2050, as spreadsheets count them. */
const SERIAL_DAYS = { from: 36_526, to: 54_789 }

export interface Times {
  /** For each row, or NaN. */
  seconds: Float64Array
  /** Of bare numbers. Absent where the cells say it themselves, as `1:23` and dates do. */
  unit?: TimeUnit
  /** Neither the recipe nor the header gave the unit, so it is seconds until `withLikelyUnit` has looked. */
  isUnitOpen?: boolean
}

export interface Clock extends Times {
  /** `own` counts from some moment of the game's, such as its launch. */
  kind: 'date' | 'time of day' | 'own'
}

export function readDurations(table: Table, column: Column, given?: TimeUnit): Times {
  const { read, unit, unitIsNamed } = durationColumn(asSheet(table, column), 0, given)
  const seconds = numbersOf(column, read)
  if (shareOf(column, (cell) => BARE_NUMBER.test(cell)) === 0) return { seconds }
  return { seconds, unit, isUnitOpen: !given && !unitIsNamed }
}

/** What kind of clock a column would be. Any column of bare numbers could be the game's own. */
export function clockKind(table: Table, column: Column): Clock['kind'] | undefined {
  if (shareOf(column, (cell) => TIME_OF_DAY.test(cell)) > 0.5) return 'time of day'
  const sheet = asSheet(table, column)
  if (shareOf(column, (cell) => BARE_NUMBER.test(cell)) > 0.5) {
    const { read } = numberColumn(sheet, 0)
    const values = sampleCells(column).flatMap((cell) => read(cell) ?? [])
    const isDay = (value: number) =>
      (value >= SERIAL_DAYS.from && value <= SERIAL_DAYS.to) || /^20\d\d[01]\d[0-3]\d$/.test(String(value))
    const days = values.filter(isDay)
    const isCalendar =
      2 * days.length > values.length && !values.includes(0) && spanOf(days) < 0.05 * days[0]!
    return median(values) >= EARLIEST_STAMP || isCalendar ? 'date' : 'own'
  }
  const readers = (['day-first', 'month-first'] as const).map((order) => dateColumn(sheet, 0, order))
  const isDate = (cell: string) => readers.some((dates) => dates.ok && dates.value.read(cell) !== undefined)
  return shareOf(column, isDate) > 0.5 ? 'date' : undefined
}

function spanOf(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values)
}

/** Reads when each row happened. A `unit` says that bare numbers are on the game's own clock. */
export function readClock(
  table: Table,
  column: Column,
  dateFormat?: Recipe['dateFormat'],
  unit?: TimeUnit,
): Result<Clock> {
  const seen = clockKind(table, column) ?? 'date'
  const isPattern = dateFormat !== undefined && !dateFormat.endsWith('-first')
  const isBare = shareOf(column, (cell) => BARE_NUMBER.test(cell)) > 0.5
  const kind = unit && isBare ? 'own' : isPattern && seen === 'own' ? 'date' : seen
  if (kind === 'own') return ok({ kind, ...readDurations(table, column, unit) })
  const dates = dateColumn(
    asSheet(table, column),
    0,
    kind === 'date' ? (dateFormat as 'day-first') : undefined,
  )
  if (!dates.ok) return dates
  const day = kind === 'date' ? '' : '1970-01-01 '
  const seconds = numbersOf(column, (cell) => (dates.value.read(day + cell) ?? NaN) / 1000)
  return ok({ kind, seconds })
}

/** Whether `14:05:10` is a time of day. No attempt lasts for hours, and no day has 25. */
export function holdsTimesOfDay(column: Column): boolean {
  if (shareOf(column, (cell) => /\d ?[ap]m$/i.test(cell)) > 0.5) return true
  const cells = sampleCells(column).filter((cell) => /:.*:/.test(cell))
  const seconds = cells.flatMap((cell) => parseClock(cell) ?? [])
  return (
    2 * seconds.length > sampleCells(column).length &&
    median(seconds) >= 2 * 3600 &&
    Math.max(...seconds) <= 86_400
  )
}

/** How often a number grows from one of a player's rows to the next. A clock or a running total always does. */
export function growthOf(values: Float64Array, sequence: Sequence): { steps: number; share: number } {
  let [rises, falls] = [0, 0]
  eachStep(
    sequence,
    (before, row) => {
      if (values[row]! > values[before]!) rises++
      else if (values[row]! < values[before]!) falls++
    },
    (row) => !Number.isNaN(values[row]),
  )
  return { steps: rises + falls, share: rises / Math.max(1, rises + falls) }
}

/** The median of the known values, from a sample. */
export function typicalOf(values: Float64Array): number {
  const step = Math.ceil(values.length / 20_000)
  const known: number[] = []
  for (let row = 0; row < values.length; row += step) if (values[row]! >= 0) known.push(values[row]!)
  return median(known)
}

/** The unit in which bare numbers make attempts of a plausible length. `typical` is their median. */
export function likelyUnit(typical: number, header: string): TimeUnit {
  const isReaction = /\b(rt|response|reaction|latency)\b/.test(headerWords(header))
  if (typical >= (isReaction ? 200 : 1800)) return 'ms'
  // A spreadsheet keeps a time as a fraction of a day.
  return typical > 0 && typical < 0.02 ? 'days' : 's'
}

/** Times that were read as seconds, in another unit. */
export function inUnit<T extends Times>(times: T, unit: TimeUnit): T {
  const seconds =
    unit === 's'
      ? times.seconds
      : times.seconds.map((value) => (unit === 'ms' ? value / 1000 : value * SECONDS_IN[unit]))
  return { ...times, unit, seconds }
}

export function withLikelyUnit(times: Times, header: string): Times {
  return times.isUnitOpen ? inUnit(times, likelyUnit(typicalOf(times.seconds), header)) : times
}

/** Whether attempts of this typical length deserve a second look. */
export function isImplausible(seconds: number): boolean {
  return seconds < 0.2 || seconds >= 900
}

/** One unit for these fields of the recipe. */
export function unitPhrase(fields: readonly string[], unit: TimeUnit): Phrase {
  return pick<TimeUnit>('Unit', unit, UNIT_NAMES, (chosen) => ({
    units: Object.fromEntries(fields.map((field) => [field, chosen])),
  }))
}

export function dateOrderPhrase(dateFormat: string | undefined): Phrase {
  const orders = [
    ['day-first', 'the day first'],
    ['month-first', 'the month first'],
  ] as const
  const phrase = pick<string | undefined>('Order of day and month', dateFormat, orders, (order) => ({
    dateFormat: order,
  }))
  return dateFormat === undefined ? { ...phrase, text: 'the day or the month first' } : phrase
}

/** "0.8 s", "16 s", "12 min", "1.5 h". */
export function describeSeconds(seconds: number): string {
  const unit = seconds >= 5400 ? 'h' : seconds >= 180 ? 'min' : 's'
  const amount = seconds / SECONDS_IN[unit]
  return `${(amount < 10 ? Number(amount.toPrecision(2)) : Math.round(amount)).toLocaleString('en-US', { maximumFractionDigits: 6 })} ${unit}`
}
