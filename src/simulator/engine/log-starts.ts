import { ok, type Problem, type Result } from '#core/result'
import { matchColumns, quoted } from '#imports/sheet/columns'
import { dateColumn, type DateOrder } from '#imports/sheet/dates'
import { numberColumn } from '#imports/sheet/numbers'
import type { Row, Sheet } from '#imports/sheet/sheet'

const TIME_OF_DAY = /^\d\d?:\d\d/
/** No date is written as a smaller number than this: a spreadsheet's serial day in the 1950s. */
const EARLIEST_SERIAL = 20_000
/** Seconds since 1970 are larger than this. */
const EARLIEST_TIMESTAMP = 1e8

interface StartReader {
  /** Milliseconds. */
  read: (row: Row) => number | undefined
  notes: Problem[]
}

/** Reads when each attempt began: a date and time in one column or in two, or seconds on the game's own clock. */
export function startReader(sheet: Sheet, at: number, order?: DateOrder): Result<StartReader> {
  const elapsed = elapsedSeconds(sheet, at)
  if (elapsed) return ok(elapsed)
  const parts = dateAndTime(sheet, at)
  const written = ({ cells }: Row) => parts.map((column) => cells[column]).join(' ')
  const rows = sheet.rows.map((row) => ({ line: row.line, cells: [written(row)] }))
  const dates = dateColumn({ ...sheet, columns: [sheet.columns[at] ?? ''], rows }, 0, order)
  return dates.ok ? ok({ read: (row) => dates.value.read(written(row)), notes: dates.value.notes }) : dates
}

function elapsedSeconds(sheet: Sheet, at: number): StartReader | undefined {
  const numbers = numberColumn(sheet, at)
  const values = sheet.rows
    .map(({ cells }) => numbers.read(cells[at] ?? ''))
    .filter((value) => value !== undefined)
  const early = values.filter((value) => value < EARLIEST_SERIAL)
  // One stray number among dates is a bad row, not another clock.
  const isOwnClock =
    values.length * 2 > sheet.rows.length &&
    early.length > 0 &&
    values.every((value) => value < EARLIEST_TIMESTAMP)
  const amongSerials =
    early.length * 2 < values.length &&
    values.every((value) => value < 4 * EARLIEST_SERIAL) &&
    !early.includes(0)
  if (!isOwnClock || amongSerials) return undefined
  return {
    read({ cells }) {
      const seconds = numbers.read(cells[at] ?? '')
      return seconds === undefined || seconds < 0 ? undefined : seconds * 1000
    },
    notes: [
      {
        place: `column ${quoted(sheet.columns[at] ?? '')}`,
        cause: 'These are no dates, and are read as seconds',
      },
    ],
  }
}

/** The columns that together hold the start. */
function dateAndTime({ columns, rows }: Sheet, at: number): number[] {
  const first = rows[0]?.cells ?? []
  const isTime = (column: number) => TIME_OF_DAY.test(first[column] ?? '')
  const { date, time } = matchColumns(columns, {
    date: ['date', 'day', 'start date', 'datum'],
    time: ['time', 'time of day', 'uhrzeit'],
  })
  if (isTime(at) && date !== undefined && date !== at) return [date, at]
  return date === at && time !== undefined && isTime(time) && !first[at]?.includes(':') ? [at, time] : [at]
}
