// Cuts a block of rows into grids.
import { count } from '#core/text'
import { CELLS_OF, parseDigits, upTo } from '../grid'
import { twoSolutionsQuickly } from '../solutions'
import { entryOfCells, entryOfMarks, withFault } from './cells'
import { isRead, type Entry, type Line } from './entry'
import { DATE, type Row } from './rows'

export type GridRow = Row & Line

/** Nine rows, with a rule around each. */
const TALLEST_GRID = 19
/** More rows than this are two faulty grids. */
const MOST_ROWS = 12

const mayBeGap = ({ blanks, cells }: Row) =>
  blanks !== undefined && cells.every((cell) => cell === '.' || cell === '-')

/** An empty row belongs to a grid whose blanks are written its way, unless that has nine rows without it. */
function withoutGaps(rows: readonly GridRow[]): GridRow[] {
  const filled = rows.filter((row) => !mayBeGap(row))
  if (filled.length === 9 || filled.length === rows.length) return filled
  return rows.filter((row) => !mayBeGap(row) || filled.some(({ blanks }) => blanks === row.blanks))
}

/** A lone row that numbers or dates the grid below it, or its columns, or is a sentence that starts with a number. */
export function isLabel(rows: readonly Row[]): boolean {
  if (rows.length > 1) return false
  const { cells, remark } = rows[0]!
  const digits = cells.join('').replace(/\D/g, '')
  if (cells.length !== 9) return digits.length < 5
  return digits === '123456789' || digits === '' || remark !== undefined || DATE.test(cells.join(''))
}

export function entryOfRows(rows: readonly GridRow[]): Entry {
  const place = `line ${rows[0]!.number}`
  const uneven = rows.findIndex((row) => row.cells.length !== 9)
  const cells = rows.flatMap((row) => [...row.cells, ...'.........'.split('')].slice(0, 9))
  if (rows[0]!.number === rows.at(-1)!.number)
    return entryOfCells(
      place,
      rows.flatMap((row) => row.cells),
    )
  if (rows.length === 9 && uneven < 0) {
    // A stray "12" in an otherwise ordinary grid is a typo; pencil marks leave no cell blank.
    const isMarks = cells.some((cell) => cell.length > 1) && cells.every((cell) => /^u?[1-9]+$/.test(cell))
    return isMarks ? entryOfMarks(place, cells) : entryOfCells(place, cells)
  }
  if (uneven >= 0 && uneven < 9) {
    const { number, cells: found } = rows[uneven]!
    const cause = `Row ${uneven + 1} of the grid has ${count(found.length, 'cell')}, not 9`
    return withFault(`line ${number}`, cells, { cause, cells: CELLS_OF[uneven]! })
  }
  const cause = `The grid has ${count(rows.length, 'row')}, not 9`
  return withFault(place, cells, { cause, cells: CELLS_OF.slice(rows.length, 9).flat() })
}

/** Rows of two grids, or rows shifted against their boxes, hardly ever leave exactly one solution. */
function hasOneSolution(rows: readonly GridRow[]): boolean {
  const entry = rows.every(({ cells }) => cells.length === 9) && entryOfRows(rows)
  return entry && isRead(entry) && twoSolutionsQuickly(parseDigits(entry.puzzle.givens))?.length === 1
}

/** How unlikely each thing is, in a reading of a block. */
const DOUBT = { cutWithoutGap: 1, strayGap: 3, faultyGrid: 4, tooFewRows: 5, tooManyRows: 7 }

function doubtAsGrid(rows: readonly GridRow[]): number {
  if (rows.length === 0 || isLabel(rows)) return 0
  // Grids have gaps between their bands, or between all their rows.
  const gaps = upTo(rows.length).filter((at) => at > 0 && rows[at]!.number > rows[at - 1]!.number + 1)
  const strayGaps = gaps.length === rows.length - 1 ? 0 : gaps.filter((at) => at % 3 !== 0).length
  if (rows.length === 9) return strayGaps * DOUBT.strayGap + (hasOneSolution(rows) ? 0 : DOUBT.faultyGrid)
  return strayGaps * DOUBT.strayGap + (rows.length < 9 ? DOUBT.tooFewRows : DOUBT.tooManyRows)
}

/** The block's rows, if they are one grid whatever follows them. A long file of such grids needs no search. */
export function asOneGrid(block: readonly GridRow[]): GridRow[] | undefined {
  const rows = block.length >= 9 && block.length <= TALLEST_GRID ? withoutGaps(block) : []
  return rows.length === 9 && doubtAsGrid(rows) === 0 ? rows : undefined
}

/** The least doubtful way to cut the block, so that a grid with a row too few or too many spoils no other. */
export function gridsIn(block: readonly GridRow[]): GridRow[][] {
  // A long sheet of some other width is not worth the search.
  if (block.length > TALLEST_GRID && block.every(({ cells }) => cells.length !== 9))
    return upTo(Math.ceil(block.length / 9)).map((nth) => block.slice(9 * nth, 9 * nth + 9))
  // From each row on: the doubt of the best reading, its first grid, and where the next one starts.
  const best = [...block, undefined].map(() => ({ doubt: 0, rows: [] as GridRow[], next: block.length }))
  for (let from = block.length - 1; from >= 0; from--) {
    best[from]!.doubt = Infinity
    for (let next = Math.min(block.length, from + TALLEST_GRID); next > from; next--) {
      const [last, below] = [block[next - 1]!, block[next]]
      const isParted = !below || below.number > last.number + 1 || mayBeGap(last) || mayBeGap(below)
      if (best[next]!.doubt >= best[from]!.doubt) continue
      const rows = withoutGaps(block.slice(from, next))
      if (rows.length > MOST_ROWS) continue
      const doubt = doubtAsGrid(rows) + (isParted ? 0 : DOUBT.cutWithoutGap) + best[next]!.doubt
      if (doubt < best[from]!.doubt) best[from] = { doubt, rows, next }
    }
  }
  const grids: GridRow[][] = []
  for (let at = 0; at < block.length; at = best[at]!.next) grids.push(best[at]!.rows)
  return grids.filter((rows) => rows.length > 0)
}
