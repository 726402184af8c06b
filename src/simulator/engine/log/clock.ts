// The column that says when each attempt began or ended.
import { ok, type Result } from '#core/result'
import { pick, say, warn, type Phrase, type Sentence } from '#imports/reading'
import type { TimeUnit } from '#imports/recipe'
import { cellAt, shareOf, type Column } from '#imports/sheet/table'
import { dateOrderPhrase, readClock, readDurations, typicalOf, unitPhrase, type Clock } from '#imports/times'
import { describeMoment, isPlausibleDate } from './dates'
import { columnOf, fieldPhrase, type CellFault, type LogSource } from './fields'

/** The year 9999. */
const LATEST = 2.5e11
const DAY_AND_MONTH = /^\d\d?[-/.]\d\d?[-/.]\d\d/

export type Edge = 'startedAt' | 'endedAt'

export interface LogClock extends Clock {
  field: Edge
  column: Column
}

export function clockOf(source: LogSource, field: Edge): Result<LogClock | undefined> {
  const { table, recipe } = source
  const parts = source.columns[field] ?? []
  const isTime = (part: Column) => shareOf(part, (cell) => /^\d\d?:\d\d/.test(cell)) > 0.5
  const [day, time] = [parts.find((part) => !isTime(part)), parts.find(isTime)]
  const column = columnOf(source, field)
  if (!column) return ok(undefined)
  if (!day && countsMinutes(source, column))
    return ok({ kind: 'own', ...readDurations(table, column), field, column })
  const clock = readClock(
    table,
    day && time ? day : column,
    recipe.dateFormat ?? formatOf(column),
    recipe.units?.[field],
  )
  if (!clock.ok || !day || !time) return clock.ok ? ok({ ...clock.value, field, column }) : clock
  const times = readClock(table, time)
  if (!times.ok) return times
  const seconds = clock.value.seconds.map((midnight, row) => midnight + times.value.seconds[row]!)
  return ok({ ...clock.value, seconds, field, column })
}

/** As milliseconds since 1970, 250506090000 would be in 1977. */
function formatOf(column: Column): string | undefined {
  const isStamp = (cell: string) => /^(2[1-9]|[3-7]\d)(0\d|1[0-2])[0-3]\d[0-2]\d([0-5]\d){2}$/.test(cell)
  return shareOf(column, isStamp) > 0.9 ? 'yyMMddHHmmss' : undefined
}

/** No child plays at 0:28 in the night, so such cells are minutes and seconds since the game began. */
function countsMinutes({ columns }: LogSource, column: Column): boolean {
  const [first] = columns.startedAt ?? [column]
  const isShort = (cell: string) => /^\d+:\d\d([.,]\d+)?$/.test(cell)
  return shareOf(column, isShort) > 0.5 && (first ?? column).values.some((cell) => /^0?[0-4]:/.test(cell))
}

/** One date in 1970 among recent ones comes from a clock that was not set, and would pass for a long break. */
export function clockFaults({ kind, seconds, column }: LogClock): (row: number) => CellFault | undefined {
  const isRecent = kind === 'date' && isPlausibleDate(typicalOf(seconds))
  const fix = kind === 'own' ? 'Give a number, from 0 up.' : 'Write it as 2024-01-31T09:30:00Z.'
  return (row) => {
    const moment = seconds[row]!
    if (!(moment <= LATEST) || (kind === 'own' && moment < 0))
      return { column, cause: kind === 'date' ? 'is not a date' : 'is not a time', fix }
    if (!isRecent || isPlausibleDate(moment)) return undefined
    return { column, cause: `is in ${yearOf(moment)}, far from the other dates`, fix }
  }
}

function yearOf(seconds: number): string {
  return String(new Date(seconds * 1000).getUTCFullYear())
}

/** Says what the clock's cells are. `verb` is what an attempt does at that moment. */
export function clockSentences(source: LogSource, clock: LogClock, verb: Phrase | string): Sentence[] {
  const { kind, unit, field, column, seconds } = clock
  const phrase = fieldPhrase(source, field)
  if (kind === 'time of day')
    return [
      warn`An attempt ${verb} at the time of day in ${phrase}. With no date, all are taken as on one day.`,
    ]
  if (kind === 'own') {
    const inUnit = unit ? clockUnitPhrase(source, unit) : 'minutes and seconds'
    return clock.isUnitOpen
      ? [
          warn`The game’s own clock is read in ${inUnit}, which best fits the durations. An attempt ${verb} at its time in ${phrase}.`,
        ]
      : [say`An attempt ${verb} at ${phrase}, in ${inUnit} on the game’s own clock.`]
  }
  const first = seconds.findIndex((moment) => moment <= LATEST)
  if (first < 0) return [say`An attempt ${verb} at ${phrase}.`]
  const moment = describeMoment(seconds[first]! * 1000)
  const order = DAY_AND_MONTH.test(cellAt(column, first))
    ? [', with ', dateOrderPhrase(dateOrderOf(source, column))]
    : []
  const line = String(source.table.lines[first])
  const sentences = [say`An attempt ${verb} at ${phrase}${order}. On line ${line} that is ${moment} UTC.`]
  // The studio's own runs count from 1970.
  if (!isPlausibleDate(typicalOf(seconds)) && seconds[first] !== 0) {
    const isBare = shareOf(column, (cell) => /^[\d.,]+$/.test(cell)) > 0.5
    const unsure = { ...clockUnitPhrase(source, undefined), text: 'dates' }
    const year = yearOf(Math.min(LATEST, typicalOf(seconds)) || seconds[first]!)
    sentences.push(
      warn`Read as ${isBare ? unsure : 'dates'}, the attempts are in ${year}, so the breaks between them may be wrong.`,
    )
  }
  return sentences
}

function clockUnitPhrase({ columns }: LogSource, unit: TimeUnit | undefined): Phrase {
  const fields = (['startedAt', 'endedAt'] as const).filter((field) => columns[field]?.length)
  const phrase = unitPhrase(fields, unit ?? 's')
  const choices = phrase.choices.map((choice) => ({
    ...choice,
    current: choice.current && unit !== undefined,
  }))
  return { ...phrase, label: 'Unit of the clock', choices }
}

/** The order that the recipe gives, or that a number over 12 shows. */
export function dateOrderOf({ recipe }: LogSource, { values }: Column): string | undefined {
  if (recipe.dateFormat) return recipe.dateFormat
  if (values.some((cell) => /^\d\d?[-/.](1[3-9]|[23]\d)[-/.]\d\d/.test(cell))) return 'month-first'
  return values.some((cell) => /^((1[3-9]|[23]\d)[-/]|\d\d?\.)\d\d?[-/.]\d\d/.test(cell))
    ? 'day-first'
    : undefined
}

/** Lets the user move a clock's column from the start to the end, or back. */
export function edgePhrase({ columns }: LogSource, { field }: LogClock, edge: Edge): Phrase {
  const headers = columns[field]!.map(({ header }) => header)
  const words = [
    ['startedAt', 'starts'],
    ['endedAt', 'ends'],
  ] as const
  return pick<Edge>('Moment that the clock gives', edge, words, (chosen) => ({
    columns: { startedAt: [], endedAt: [], [chosen]: headers },
  }))
}
