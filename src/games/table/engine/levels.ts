import { fail, ok, type Problem, type Result } from '#core/result'
import { count } from '#core/text'
import { isBlank, parseBoolean } from '#imports/sheet/cells'
import { findColumn, matchColumns, quoted, unnamedColumn } from '#imports/sheet/columns'
import { durationColumn, parseClock } from '#imports/sheet/durations'
import { openSheetFile, type SheetFileOptions } from '#imports/sheet/file'
import { idColumn, worldLevelId } from '#imports/sheet/ids'
import { numberColumn, type ColumnReader } from '#imports/sheet/numbers'
import { wholeSheet, type Sheet } from '#imports/sheet/sheet'
import type { Cell, Level } from './content'
import { guessIdentity, IDENTITY_HEADERS } from './identity'
import type { Identity } from './model'

const MAX_LEVELS = 50_000
const MAX_ID_LENGTH = 200
const FIELDS = ['id', 'world', 'name'] as const

export interface LevelSheetOptions extends Omit<SheetFileOptions, 'aliases'> {
  /** Columns that the designer chose. An empty name says that there is none. */
  identity?: Identity
  /** The columns of an earlier import, used where the sheet still has them. */
  earlier?: Identity
}

export interface LevelSheet {
  columns: string[]
  tabs: string[]
  tab?: string
  identity: Identity
  levels: (Level & { line: number })[]
  notes: Problem[]
  /** Rows that did not become a level. */
  faults: Problem[]
}

/** Reads a sheet with a row for each level. */
export async function readLevelSheet(
  input: Uint8Array | string,
  options: LevelSheetOptions = {},
): Promise<Result<LevelSheet>> {
  const file = await openSheetFile(input, { ...options, aliases: IDENTITY_HEADERS })
  if (!file.ok) return file
  const whole = wholeSheet(file.value, MAX_LEVELS)
  if (!whole.ok) return whole
  const sheet = whole.value
  if (sheet.rows.length === 0) return fail({ cause: 'The sheet has a header, but no rows below it' })
  const identity = identityOf(sheet, options)
  if (!identity.ok) return identity
  const { tabs, tab } = file.value
  return ok({ ...levelsOf(sheet, identity.value), tabs, tab, identity: identity.value })
}

function identityOf(
  sheet: Sheet,
  { identity: chosen = {}, earlier = {} }: LevelSheetOptions,
): Result<Identity> {
  const identity = guessIdentity(sheet)
  for (const field of FIELDS) {
    const wanted = chosen[field] ?? earlier[field]
    if (wanted === undefined) continue
    const column = findColumn(sheet.columns, wanted)
    if (wanted === '') identity[field] = undefined
    else if (column.ok) identity[field] = sheet.columns[column.value]
    else if (chosen[field]) return column
  }
  return ok(identity)
}

function levelsOf(sheet: Sheet, identity: Identity) {
  const [idAt, worldAt, nameAt] = FIELDS.map((field) => sheet.columns.indexOf(identity[field] ?? ''))
  const ids = idColumn(sheet, idAt!)
  const worlds = idColumn(sheet, worldAt!)
  const kept = keptColumns(sheet).map((at) => ({
    at,
    header: sheet.columns[at]!,
    values: at === idAt || at === worldAt || at === nameAt ? undefined : valueColumn(sheet, at),
  }))
  const notes = [...sheet.notes, ...ids.notes, ...kept.flatMap(({ values }) => values?.notes ?? [])]
  if (!sheet.hasHeader) notes.push({ cause: 'The sheet has no header, so its columns are numbered' })
  if (!identity.id) {
    const fix = 'Add an id column, so that a newer sheet can be matched with this one.'
    notes.push({ cause: 'No column holds ids, so the rows are numbered from 1', fix })
  }

  const faults = [...sheet.faults]
  const levels = new Map<string, LevelSheet['levels'][number]>()
  let world: string | undefined
  for (const [row, { line, cells }] of sheet.rows.entries()) {
    const own = identity.id ? ids.read(cells[idAt!]!) : String(row + 1)
    // A merged cell names its world only in the first row.
    world = worlds.read(cells[worldAt!] ?? '') ?? world
    const id = own && worldLevelId(world, own)
    const fault = idFault(id, levels.get(id ?? '')?.line)
    if (!id || fault) {
      faults.push({ place: `line ${line}`, cause: `${fault}, so the row is left out` })
      continue
    }
    const content = kept.map(({ at, header, values }): Cell => {
      const value = values?.read(cells[at]!)
      return value === undefined ? [header, cells[at]!] : [header, cells[at]!, value]
    })
    const name = cells[nameAt!]?.replace(/\s+/g, ' ') || id
    levels.set(id, { id, name, line, content: { cells: content } })
  }
  return { columns: kept.map(({ header }) => header), levels: [...levels.values()], notes, faults }
}

function idFault(id: string | undefined, earlierLine: number | undefined): string | undefined {
  if (!id) return 'There is no id'
  if (id.length > MAX_ID_LENGTH) return `The id is longer than ${count(MAX_ID_LENGTH, 'character')}`
  return earlierLine === undefined ? undefined : `The id ${quoted(id)} is already on line ${earlierLine}`
}

/** The headers that an export adds. */
export const RATING_HEADERS = { score: ['difficulty_score'], tier: ['difficulty_tier'] } as const

/** All but empty margins, and the pair of columns that an earlier export added. */
function keptColumns({ columns, rows }: Sheet): number[] {
  const { score, tier } = matchColumns(columns, RATING_HEADERS)
  const exported = score !== undefined && tier === score + 1 ? [score, tier] : []
  const isMargin = (at: number) => columns[at] === unnamedColumn(at) && rows.every((row) => !row.cells[at])
  return columns.map((_, at) => at).filter((at) => !isMargin(at) && !exported.includes(at))
}

/** Reads a column as numbers, as durations in seconds, or as yes and no, if half of it or more is one of those. */
function valueColumn(sheet: Sheet, at: number): ColumnReader<number> | undefined {
  const filled = sheet.rows.map((row) => row.cells[at]!).filter((cell) => !isBlank(cell))
  const readable = ({ read }: ColumnReader<number>) =>
    filled.filter((cell) => read(cell) !== undefined).length
  const numbers = numberColumn(sheet, at)
  if (readable(numbers) === filled.length) return numbers

  const flags = { read: flagOf, notes: [] }
  const hasClock = filled.some((cell) => parseClock(cell) !== undefined || /\d ?(s|m|min)$/.test(cell))
  const readers = hasClock ? [numbers, flags, durationColumn(sheet, at)] : [numbers, flags]
  const best = readers.reduce((a, b) => (readable(b) > readable(a) ? b : a))
  if (2 * readable(best) < filled.length) {
    if (readable(numbers) === 0) return undefined
    const cause = 'Most of the column is not numbers, so it is kept as text'
    return { read: () => undefined, notes: [{ place: `column ${quoted(sheet.columns[at]!)}`, cause }] }
  }
  // A column of ticks leaves its other cells empty.
  const onlyTicks = best === flags && filled.every((cell) => flagOf(cell) === 1)
  return onlyTicks ? { read: (cell) => flagOf(cell) ?? 0, notes: [] } : best
}

function flagOf(cell: string): number | undefined {
  const flag = parseBoolean(cell)
  return flag === undefined ? undefined : Number(flag)
}
