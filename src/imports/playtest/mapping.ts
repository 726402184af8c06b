import { fail, ok, type Problem, type Result } from '#core/result'
import { isBlank } from '../sheet/cells'
import { describeColumns, findColumn, headerWords, matchColumns, quoted } from '../sheet/columns'
import { dateColumn } from '../sheet/dates'
import { numberColumn } from '../sheet/numbers'
import type { Sheet } from '../sheet/sheet'
import { FIELDS, type Field, type Mapping } from './fields'
import { LAST_RESORT, MISLEADING, PLAYTEST_HEADERS, SETBACKS, TELLTALES } from './headers'
import { parseOutcome } from './outcome'

export type Columns = Partial<Record<Field, number>>

interface Layout {
  columns: Columns
  notes: Problem[]
}

/** Finds each field's column: the one chosen, or else the one that its header and its cells suggest. */
export function layOut(sheet: Sheet, chosen: Mapping = {}): Result<Layout> {
  const picked: Columns = {}
  for (const { id } of FIELDS) {
    const column = chosen[id] ? findColumn(sheet.columns, chosen[id]) : undefined
    if (column && !column.ok) return column
    if (column) picked[id] = column.value
  }
  const { columns, notes } = guess(sheet, picked)
  for (const { id } of FIELDS) if (chosen[id] !== undefined) columns[id] = picked[id]
  return ok({ columns, notes })
}

/** A column that the designer has chosen for one field is guessed for no other. */
function guess(sheet: Sheet, picked: Columns): Layout {
  const headers = sheet.columns.map((header, at) => (Object.values(picked).includes(at) ? '' : header))
  const columns = { ...byHeader(sheet, headers), ...picked }
  const notes = addByTelltale(sheet, headers, columns)
  if (columns.level === undefined) {
    const { level } = matchColumns(
      headers,
      columns.player === undefined ? LAST_RESORT : { level: ['puzzle'] },
    )
    columns.level = level
    if (level !== undefined)
      notes.push({ place: `column ${quoted(headers[level]!)}`, cause: 'This is taken as the level' })
  }
  notes.push(...settleRoles(sheet, columns))
  if (!restartsInEachWorld(sheet, columns)) columns.world = undefined
  return { columns, notes }
}

/** A "time" of dates is no duration, and a "status" of other words no outcome; the next best header may be. */
function byHeader(sheet: Sheet, headers: readonly string[]): Columns {
  const columns = matchColumns(headers, PLAYTEST_HEADERS)
  const { time, outcome } = columns
  if (time !== undefined && holdsMoments(sheet, time)) return byHeader(sheet, headers.with(time, ''))
  if (outcome === undefined || holdsOutcomes(sheet, outcome)) return columns
  const rest = byHeader(sheet, headers.with(outcome, ''))
  return (rest.outcome ?? rest.wins ?? rest.winRate ?? rest.event) === undefined ? columns : rest
}

/** Fills the fields that are still open, where one column alone has a telltale word. Each such guess is named. */
function addByTelltale(sheet: Sheet, headers: readonly string[], columns: Columns): Problem[] {
  return FIELDS.flatMap(({ id, label }) => {
    const isResult = id === 'wins' || id === 'outcome'
    if ((isResult ? (columns.wins ?? columns.outcome) : columns[id]) !== undefined) return []
    const [at, ...others] = [...headers.keys()].filter((column) => {
      const words = headerWords(headers[column]!)
      return TELLTALES[id]?.test(words) && !MISLEADING.test(words) && !Object.values(columns).includes(column)
    })
    if (at === undefined || others.length > 0 || (id === 'outcome' && !holdsOutcomes(sheet, at))) return []
    columns[id] = at
    return { place: `column ${quoted(headers[at]!)}`, cause: `This is taken as the ${label.toLowerCase()}` }
  })
}

/** The same header means different things in different shapes of export. The cells tell which. */
function settleRoles(sheet: Sheet, columns: Columns): Problem[] {
  const noted = (at: number, cause: string) => [{ place: `column ${quoted(sheet.columns[at]!)}`, cause }]
  if (columns.wins !== undefined) columns.outcome = undefined
  if ((columns.attempts ?? columns.wins) !== undefined) columns.count = undefined
  const { outcome, attempts, losses, retries } = columns
  if (outcome === undefined) return []
  if (holdsCounts(sheet, outcome)) {
    Object.assign(columns, { wins: outcome, outcome: undefined })
  } else if (attempts !== undefined && countsUp(sheet, columns, attempts, 1)) {
    Object.assign(columns, { attempts: undefined, losses: undefined, retries: undefined })
    return noted(
      attempts,
      'The numbers count up for each player and level, so each row is read as one attempt',
    )
  } else if (attempts !== undefined && isGroupedByOutcome(sheet, columns)) {
    Object.assign(columns, { count: attempts, attempts: undefined })
    return noted(
      attempts,
      'Each level has a row for each outcome, so every attempt of a row has that outcome',
    )
  } else if (retries !== undefined && countsUp(sheet, columns, retries, 0)) {
    columns.retries = undefined
  } else if ((attempts ?? losses ?? retries) === undefined) {
    const setbacks = sheet.columns.findIndex((header) => SETBACKS.test(headerWords(header)))
    if (setbacks >= 0)
      return noted(setbacks, 'This is not used. If each is a lost attempt, map it as the losses')
  }
  return []
}

function filledCells({ rows }: Sheet, at: number): string[] {
  return rows.map(({ cells }) => cells[at]!).filter((cell) => !isBlank(cell))
}

function holdsMoments(sheet: Sheet, at: number): boolean {
  const dates = dateColumn(sheet, at, 'day-first')
  const cells = filledCells(sheet, at)
  const isDate = (cell: string) =>
    !/^[\d.,]{1,9}$/.test(cell) && dates.ok && dates.value.read(cell) !== undefined
  return 2 * cells.filter(isDate).length > cells.length
}

function holdsOutcomes(sheet: Sheet, at: number): boolean {
  const isOutcome = (cell: string) => ['win', 'loss'].includes(parseOutcome(cell) ?? '')
  return holdsCounts(sheet, at) || filledCells(sheet, at).some(isOutcome)
}

/** Whether a column holds amounts, rather than the 0 and 1 of a loss and a win. */
function holdsCounts(sheet: Sheet, at: number): boolean {
  const { read } = numberColumn(sheet, at)
  return 20 * sheet.rows.filter(({ cells }) => (read(cells[at]!) ?? 0) > 1).length > sheet.rows.length
}

/** Whether a count is really the number of the attempt: 1, 2, 3 in a player's rows for a level. */
function countsUp({ rows }: Sheet, { player, level = -1 }: Columns, at: number, first: number): boolean {
  if (player === undefined) return false
  const runs = new Map<string, number[]>()
  for (const { cells } of rows) {
    const key = `${cells[player]}\0${cells[level]}`
    runs.set(key, [...(runs.get(key) ?? []), Number(cells[at])])
  }
  const all = [...runs.values()].map((run) => run.sort((a, b) => a - b))
  const counting = all.filter((run) => run.every((number, step) => number === first + step))
  return counting.some((run) => run.length > 1) && counting.length >= 0.9 * all.length
}

function isGroupedByOutcome({ rows }: Sheet, { player, level = -1, outcome = -1 }: Columns): boolean {
  const groups = new Set(rows.map(({ cells }) => `${cells[level]}\0${cells[outcome]}`))
  const levels = new Set(rows.map(({ cells }) => cells[level]))
  return player === undefined && groups.size === rows.length && groups.size >= 1.5 * levels.size
}

function restartsInEachWorld({ rows }: Sheet, { world, level }: Columns): boolean {
  if (world === undefined || level === undefined) return false
  const worlds = new Map<string, string>()
  return rows.some(({ cells }) => {
    if (!cells[world]) return false
    const seen = worlds.get(cells[level]!) ?? cells[world].toLowerCase()
    worlds.set(cells[level]!, seen)
    return seen !== cells[world].toLowerCase()
  })
}

/** Why these columns give no results, if they do not. */
export function layoutFault(sheet: Sheet, columns: Columns): Result<never> | undefined {
  const has = (...fields: Field[]) => fields.some((field) => columns[field] !== undefined)
  const missing = (cause: string) =>
    fail({ cause, fix: `${describeColumns(sheet.columns)} Say which column it is, or rename it.` })
  if (!has('level')) return missing('No column names the level')
  const results = [columns.wins ?? columns.outcome, columns.losses].filter((at) => at !== undefined)
  const hasTotal = has('attempts', 'retries') || results.length > 1 || (has('players') && !has('losses'))
  if (!hasTotal && results.some((at) => holdsCounts(sheet, at))) return missing('No column gives attempts')
  if (has('wins', 'losses', 'outcome', 'event', 'winRate', 'failRate', 'attemptsPerWin')) return undefined
  return has('time') && !has('attempts') ? undefined : missing('No column gives wins or an outcome')
}
