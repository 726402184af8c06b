import { isJsonObject, type JsonObject } from '#core/json'
import { jsonPath, parseWith } from '#core/schema'
import { puzzleSchema } from '../puzzle'
import { entryOfCells, entryOfText } from './cells'
import { isRead, unreadable, type Entry } from './entry'

const cellText = (value: unknown) =>
  value === null || value === '' ? '0' : typeof value === 'string' ? value : JSON.stringify(value)

/** A line of 81 cells, a list of 81, or nine lists of nine. */
function entryOfGrid(place: string, grid: unknown): Entry {
  if (typeof grid === 'string') return entryOfText(place, grid)
  if (!Array.isArray(grid))
    return unreadable(place, 'Expected a puzzle, with a list of 81 digits under "givens"')
  const rows: unknown[] =
    grid.length === 9 ? grid.map((row: unknown) => (typeof row === 'string' ? row.split('') : row)) : grid
  return entryOfCells(place, rows.flat().map(cellText))
}

function entryOfObject(place: string, object: JsonObject): Entry {
  const { givens, puzzle, solution, name, variant_flags: flags, ...rest } = object
  const grid = entryOfGrid(place, givens ?? puzzle)
  const named = { place, name: typeof name === 'string' ? name : undefined }
  if (!isRead(grid)) return { ...grid, ...named }
  const stated = solution === undefined || solution === null ? undefined : entryOfGrid(place, solution)
  if (stated && !isRead(stated))
    return { ...unreadable(place, `The solution cannot be read: ${stated.fault.cause}`), ...named }
  // The other fields of a rating are derived, so only those of a puzzle are kept.
  const { rating: _rating, ...kept } =
    givens === undefined ? { metadata: rest.metadata, rating: undefined } : rest
  const metadata =
    flags === undefined
      ? kept.metadata
      : { ...(isJsonObject(kept.metadata) && kept.metadata), variant_flags: flags }
  const content = {
    ...grid.puzzle,
    ...(stated && { solution: stated.puzzle.givens }),
    ...kept,
    metadata: metadata ?? undefined,
  }
  const parsed = parseWith(puzzleSchema, JSON.parse(JSON.stringify(content)))
  if (parsed.ok) return { ...named, puzzle: parsed.value }
  const [problem] = parsed.problems
  return { ...unreadable(place, `${problem?.place}: ${problem?.cause}`), ...named }
}

export function entryOfJson(place: string, value: unknown): Entry {
  return isJsonObject(value) ? entryOfObject(place, value) : entryOfGrid(place, value)
}

function isOneGrid(list: unknown[]): boolean {
  const isCell = (value: unknown) =>
    typeof value === 'number' || value === null || (typeof value === 'string' && value.length <= 9)
  const isRow = (value: unknown) => Array.isArray(value) && value.length < 20 && value.every(isCell)
  return list.length > 0 && (list.every(isCell) || list.every(isRow))
}

/** The contract's puzzle, a list of them, or a list under `puzzles` or `results`. */
export function entriesOfJson(document: unknown): Entry[] {
  const key = isJsonObject(document)
    ? ['puzzles', 'results'].find((name) => Array.isArray(document[name]))
    : undefined
  const list = key && isJsonObject(document) ? document[key] : document
  if (!Array.isArray(list) || isOneGrid(list)) return [entryOfJson('givens', list)]
  return list.map((value: unknown, at) => entryOfJson(jsonPath(key ? [key, at] : [at]), value))
}
