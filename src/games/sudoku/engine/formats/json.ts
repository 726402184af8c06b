// Finds the puzzles in a JSON value, wherever they lie.
import { isJsonObject, type JsonObject } from '#core/json'
import { parseWith } from '#core/schema'
import { puzzleSchema } from '../puzzle'
import { entryOfCells, entryOfText, looksLikeGrid, ONE_CELL } from './cells'
import { isRead, unreadable, type Entry } from './entry'
import { DERIVED_FIELD, isNearlyFull, pairedWithSolutions } from './record'
import { variantsOf, withVariants } from './variants'

export type Path = (string | number)[]

export interface JsonEntry {
  entry: Entry
  /** Of the value that holds the puzzle, and its other fields. */
  path: Path
  value: unknown
}

const SOLUTION_FIELD = /solution|solved|answer/i

const isCell = (value: unknown) =>
  typeof value === 'number' || value === null || (typeof value === 'string' && value.length <= 9)

const cellText = (value: unknown) =>
  value === null || value === '' || value === ' '
    ? '0'
    : typeof value === 'string'
      ? value
      : JSON.stringify(value)

/** Of a list of 81, or of nine rows. */
function cellsOf(grid: unknown[]): unknown[] {
  const split = (row: unknown) => (typeof row === 'string' ? row.replace(/\s(?=\S)|\|/g, '').split('') : row)
  const hasRows = grid.length < 20 && grid.every((row) => typeof row !== 'string' || row.length < 30)
  return hasRows ? grid.flatMap(split) : grid
}

/** Whether a value was meant as a grid, whatever its field is called. */
function isGrid(value: unknown): boolean {
  if (typeof value === 'string') return value.length > 60 ? looksLikeGrid(value) : /^[\d.]{30,}$/.test(value)
  const cells = Array.isArray(value) && value.length < 100 ? cellsOf(value) : []
  const plain = cells.filter((cell) => isCell(cell) && ONE_CELL.test(cellText(cell)))
  return cells.length < 100 && plain.length > 50 && plain.length > 0.9 * cells.length
}

function entryOfGrid(place: string, grid: unknown): Entry {
  if (typeof grid === 'string') return entryOfText(place, grid)
  if (Array.isArray(grid)) return entryOfCells(place, cellsOf(grid).map(cellText))
  return unreadable(place, 'Expected a puzzle, as 81 cells or nine rows')
}

/** The contract's puzzle keeps its unknown fields, and any other only its metadata. A rating is derived anew. */
function withFields(entry: Entry, object: JsonObject): Entry {
  if (!isRead(entry)) return entry
  const { givens, puzzle: _puzzle, solution: _solution, name: _name, rating: _rating, ...rest } = object
  const { variant_flags: _flags, metadata, ...unknown } = rest
  const kept = {
    ...(givens !== undefined && unknown),
    ...(metadata !== undefined && metadata !== null && { metadata }),
  }
  const parsed = parseWith(puzzleSchema, { ...entry.puzzle, ...kept })
  if (parsed.ok) return { ...entry, puzzle: parsed.value }
  return unreadable(entry.place, `${parsed.problems[0]?.place}: ${parsed.problems[0]?.cause}`)
}

/** The fields of an object that hold its puzzles and their solutions. */
function gridFields(object: JsonObject): string[] {
  const keys = Object.keys(object)
  const isStated = (key: string) => key === 'solution' && (object[key] ?? '') !== ''
  if ('givens' in object && typeof object.givens !== 'number') return ['givens', ...keys.filter(isStated)]
  const grids = keys.filter((key) => isGrid(object[key]) && !SOLUTION_FIELD.test(key))
  const puzzles = grids.length > 1 ? grids.filter((key) => !DERIVED_FIELD.test(key)) : grids
  const solutions = keys.filter((key) => isStated(key) || (SOLUTION_FIELD.test(key) && isGrid(object[key])))
  if (puzzles.length > 0) return [...puzzles, ...solutions]
  return typeof object.puzzle === 'string' && /^[\d.]{4}/.test(object.puzzle) ? ['puzzle'] : []
}

export function entriesOfJson(document: unknown, placeOf: (path: Path) => string): JsonEntry[] {
  function inObject(object: JsonObject, path: Path, inherited: string[]): JsonEntry[] {
    const rules = Object.entries(object).filter(([key, value]) => !isVariantCollection(key, value))
    const variants = [...inherited, ...variantsOf(rules)]
    const variantsUnder = (key = '') => [...variants, ...variantsOf([[key, true]])]
    const keys = gridFields(object)
    const grids = keys.map((key) => {
      const entry = { ...entryOfGrid(placeOf(path), object[key]), name: key }
      return { entry, isSolution: SOLUTION_FIELD.test(key) || (key !== 'givens' && isNearlyFull(entry)) }
    })
    const title = [object.name, object.title].find((text) => typeof text === 'string')
    const own = pairedWithSolutions(grids).map((grid, _, all): JsonEntry => {
      const name = all.length > 1 ? [title, grid.name].filter(Boolean).join(' ') : title
      const entry = { ...withVariants(withFields(grid, object), variantsUnder(grid.name)), name }
      return all.length > 1 ? { entry, path, value: object[grid.name ?? ''] } : { entry, path, value: object }
    })
    if (keys[0] === 'givens') return own
    const others = Object.keys(object).filter((key) => !keys.includes(key) && !isGrid(object[key]))
    const below = others.filter((key) => own.length === 0 || !DERIVED_FIELD.test(key))
    return [...own, ...below.flatMap((key) => within(object[key], [...path, key], variantsUnder(key)))]
  }

  /** Puzzles under a key such as "killer" say nothing of those beside them. */
  const isVariantCollection = (key: string, value: unknown) =>
    variantsOf([[key, true]]).length > 0 && !DERIVED_FIELD.test(key) && within(value, [], []).length > 0

  function within(value: unknown, path: Path, variants: string[]): JsonEntry[] {
    const asGrid = (grid: unknown, at: Path) => [
      { entry: withVariants(entryOfGrid(placeOf(at), grid), variants), path: at, value: grid },
    ]
    if (isGrid(value)) return asGrid(value, path)
    if (isJsonObject(value)) return inObject(value, path, variants)
    if (!Array.isArray(value)) return []
    const found = value.map((each: unknown, at) => within(each, [...path, at], variants))
    // In a list of puzzles, whatever holds none was meant to.
    const isPuzzleList = found.some((entries) => entries[0]?.path.length === path.length + 1)
    return found.flatMap((entries, at) =>
      entries.length === 0 && isPuzzleList ? asGrid(value[at], [...path, at]) : entries,
    )
  }

  return within(document, [], [])
}
