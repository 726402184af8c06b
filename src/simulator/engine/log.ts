import { fail, ok, type Problem, type Result } from '#core/result'
import { count } from '#core/text'
import { isBlank, keyword, parseBoolean } from '#imports/sheet/cells'
import { describeColumns, matchColumns, quoted } from '#imports/sheet/columns'
import type { DateOrder } from '#imports/sheet/dates'
import { durationColumn } from '#imports/sheet/durations'
import { openSheetFile, type SheetFileOptions } from '#imports/sheet/file'
import { numberColumn, type ColumnReader } from '#imports/sheet/numbers'
import { wholeSheet, type Row, type Sheet } from '#imports/sheet/sheet'
import { startReader } from './log-starts'
import type { Attempt } from './signals'

const MAX_LOG_ROWS = 500_000
const MAX_COUNT = 10_000
const MAX_DURATION = 7 * 86_400
const MAX_LISTED = 50

const HEADERS = {
  player: [
    'player',
    'player id',
    'player name',
    'child',
    'child id',
    'user',
    'user id',
    'name',
    'spieler',
    'kind',
  ],
  startedAt: [
    'startedAt',
    'start time',
    'start',
    'started',
    'timestamp',
    'date time',
    'date',
    'start date',
    'beginn',
    'datum',
  ],
  duration: ['duration', 'solve time', 'seconds', 'time taken', 'elapsed', 'dauer'],
  mistakes: ['mistakes', 'mistake count', 'errors', 'fehler'],
  longPauses: ['longPauses', 'long pause count', 'pauses', 'pausen'],
  quit: ['quit', 'didQuit', 'quits', 'gave up', 'abandoned', 'abgebrochen'],
}
type Field = keyof typeof HEADERS
const FIELDS = Object.keys(HEADERS) as Field[]

export interface LoggedAttempt extends Attempt {
  player: string
  line: number
}

export interface Log {
  /** Each player's attempts are in order of time. */
  attempts: LoggedAttempt[]
  /** Rows that were left out. */
  errors: Problem[]
  notices: Problem[]
}

export interface LogOptions extends SheetFileOptions {
  dateOrder?: DateOrder
}

/** Reads a log with one attempt a row. A bad row is reported and left out; it never hides the rest. */
export async function readLog(input: Uint8Array | string, options: LogOptions = {}): Promise<Result<Log>> {
  const file = await openSheetFile(input, { ...options, aliases: HEADERS })
  const read = file.ok ? wholeSheet(file.value, MAX_LOG_ROWS) : file
  if (!read.ok) return read
  const sheet = read.value
  const columns = columnsOf(sheet)
  const reader = columns.ok ? rowReader(sheet, columns.value, options) : columns
  if (!reader.ok) return reader

  const attempts: LoggedAttempt[] = []
  const errors = [...sheet.faults]
  for (const row of sheet.rows) {
    const attempt = reader.value.read(row)
    if (attempt.ok) attempts.push(attempt.value)
    else errors.push(...attempt.problems)
  }
  if (attempts.length === 0 && errors.length > 0) return fail(shortened(errors))
  const notices = [...sheet.notes, ...reader.value.notes]
  if (attempts.length === 0) notices.push({ cause: 'The log holds no attempts' })
  notices.push(...sortByTime(attempts), ...overlapsIn(attempts))
  return ok({ attempts, errors: shortened(errors), notices })
}

function columnsOf(sheet: Sheet): Result<Record<Field, number>> {
  const found = matchColumns(sheet.columns, HEADERS)
  const missing = FIELDS.filter((field) => found[field] === undefined)
  if (missing.length === 0) return ok(found as Record<Field, number>)
  if (missing.length === FIELDS.length) {
    return fail({ cause: 'The log has no header', fix: `Start it with the line ${FIELDS.join(',')}` })
  }
  return fail(
    missing.map((field) => ({
      cause: `The column "${field}" is missing`,
      fix: describeColumns(sheet.columns),
    })),
  )
}

/** A cell's value, or as text, what is wrong with it. */
type ValueOrFault = number | string

function rowReader(sheet: Sheet, at: Record<Field, number>, { dateOrder }: LogOptions) {
  const opened = startReader(sheet, at.startedAt, dateOrder)
  if (!opened.ok) return opened
  const starts = opened.value
  const durations = secondsReader(sheet, at.duration)
  const mistakes = numberColumn(sheet, at.mistakes)
  const pauses = numberColumn(sheet, at.longPauses)
  const notes = [starts, durations, mistakes, pauses].flatMap((column) => column.notes)
  const placeOf = ({ line }: Row, field: Field) =>
    `line ${line}, column ${quoted(sheet.columns[at[field]] ?? field)}`

  for (const [field, meaning] of [
    ['longPauses', '0'],
    ['quit', 'false'],
  ] as const) {
    const empty = sheet.rows.find(({ cells }) => isBlank(cells[at[field]] ?? ''))
    if (empty)
      notes.push({ place: placeOf(empty, field), cause: `Empty cells in this column count as ${meaning}` })
  }

  function read(row: Row): Result<LoggedAttempt> {
    const problems: Problem[] = []
    function field(name: Field, reading: (cell: string) => ValueOrFault): number {
      const cell = row.cells[at[name]] ?? ''
      const value = reading(cell)
      if (typeof value === 'number') return value
      const cause = cell === '' ? 'The cell is empty' : `${quoted(cell)} ${value}`
      problems.push({
        place: placeOf(row, name),
        cause: `${cause}, so the row is left out`,
        fix: FIXES[name],
      })
      return NaN
    }
    field('player', (cell) => (cell === '' ? 'is no name' : 0))
    const attempt = {
      player: (row.cells[at.player] ?? '').normalize('NFC'),
      line: row.line,
      startedAt: field('startedAt', () => starts.read(row) ?? 'is not a date'),
      duration: field('duration', (cell) => asDuration(durations.read(cell))),
      mistakes: field('mistakes', (cell) => asCount(mistakes.read(cell))),
      longPauses: field('longPauses', (cell) => (isBlank(cell) ? 0 : asCount(pauses.read(cell)))),
      quit: field('quit', asQuit) === 1,
    }
    return problems.length > 0 ? fail(problems) : ok(attempt)
  }
  return ok({ read, notes })
}

/** Between semicolons 9,999 may be thousands or thousandths. No level lasts hours, so in seconds it is the latter. */
function secondsReader(sheet: Sheet, at: number): ColumnReader<number> {
  const usual = durationColumn(sheet, at)
  if (sheet.delimiter !== ';' || usual.notes.length === 0 || usual.read('1') !== 1) return usual
  const decimal = sheet.rows.some(({ cells }) => cells[at]?.includes(',')) ? ',' : '.'
  const cause = `"${decimal}" is read as the decimal mark`
  const note = { place: usual.notes[0]?.place, cause, fix: 'If that is wrong, choose the decimal mark.' }
  return { ...durationColumn({ ...sheet, decimal }, at), notes: [note] }
}

const FIXES: Record<Field, string> = {
  player: 'Name the player.',
  startedAt: 'Write it as 2024-01-31T09:30:00Z.',
  duration: 'Give seconds, from 0 up.',
  mistakes: 'Give a whole number, from 0 up.',
  longPauses: 'Give a whole number, from 0 up.',
  quit: 'Write true or false.',
}

function asDuration(seconds: number | undefined): ValueOrFault {
  if (seconds === undefined) return 'is not a length of time'
  if (seconds < 0) return 'is a negative time'
  return seconds > MAX_DURATION ? 'is longer than a week' : seconds
}

function asCount(value: number | undefined): ValueOrFault {
  if (value === undefined) return 'is not a number'
  if (value < 0) return 'is negative'
  if (!Number.isInteger(value)) return 'is not a whole number'
  return value > MAX_COUNT ? `is over the limit of ${MAX_COUNT}` : value
}

/** Spreadsheets often mark only the quits, so an empty cell is a completion. */
function asQuit(cell: string): ValueOrFault {
  if (cell === '' || /^([-–—]|completed?|finished)$/.test(keyword(cell))) return 0
  const quit = keyword(cell) === 'quit' || parseBoolean(cell)
  return quit === undefined ? 'is neither true nor false' : Number(quit)
}

/** The first attempt that stands in some relation to the same player's attempt before it. */
function firstAfterItsPrevious(
  attempts: readonly LoggedAttempt[],
  related: (previous: Attempt, attempt: Attempt) => boolean,
) {
  const latest = new Map<string, LoggedAttempt>()
  for (const attempt of attempts) {
    const previous = latest.get(attempt.player)
    if (previous && related(previous, attempt)) return { previous, attempt }
    latest.set(attempt.player, attempt)
  }
  return undefined
}

/** A log that lists one player after another is in order as long as each player's rows are. */
function sortByTime(attempts: LoggedAttempt[]): Problem[] {
  const early = firstAfterItsPrevious(attempts, (previous, attempt) => attempt.startedAt < previous.startedAt)
  if (!early) return []
  attempts.sort((a, b) => a.startedAt - b.startedAt)
  const cause = `This attempt starts before the one on line ${early.previous.line}. The rows were out of order, and are now sorted by time`
  return [{ place: `line ${early.attempt.line}`, cause }]
}

/** Start times are often cut to whole seconds, so less than a second is no overlap. */
function overlapsIn(attempts: readonly LoggedAttempt[]): Problem[] {
  const overlap = firstAfterItsPrevious(
    attempts,
    (previous, attempt) => attempt.startedAt + 1000 <= previous.startedAt + previous.duration * 1000,
  )
  if (!overlap) return []
  const cause = `This attempt starts before the same player’s attempt on line ${overlap.previous.line} has ended`
  return [
    {
      place: `line ${overlap.attempt.line}`,
      cause,
      fix: 'Both are replayed; check for a repeated row or a wrong unit.',
    },
  ]
}

function shortened(problems: Problem[]): Problem[] {
  if (problems.length <= MAX_LISTED) return problems
  return [
    ...problems.slice(0, MAX_LISTED),
    { cause: `The log has ${count(problems.length - MAX_LISTED, 'more error')}` },
  ]
}
