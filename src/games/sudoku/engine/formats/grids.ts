import { count } from '#core/text'
import { CELLS_OF, parseDigits, upTo } from '../grid'
import { twoSolutionsQuickly } from '../solutions'
import { entryOfCells, entryOfMarks } from './cells'
import { isRead, type Entry } from './entry'

export interface GridRow {
  line: number
  cells: string[]
  fromSheet: boolean
}

const isEmptySheetRow = (row: GridRow) => row.fromSheet && row.cells.every((cell) => cell === '.')

function entryOfRows(rows: GridRow[]): Entry {
  const place = `line ${rows[0]!.line}`
  const uneven = rows.findIndex((row) => row.cells.length !== 9)
  const cells = rows.flatMap((row) => [...row.cells, ...'.........'.split('')].slice(0, 9))
  if (rows.length === 1 && uneven === 0) return entryOfCells(place, rows[0]!.cells)
  if (rows.length === 9 && uneven < 0) {
    // A stray "12" in an otherwise ordinary grid is a typo; pencil marks leave no cell blank.
    const isMarks = cells.some((cell) => cell.length > 1) && cells.every((cell) => /^[1-9]+$/.test(cell))
    return isMarks ? entryOfMarks(place, cells) : entryOfCells(place, cells)
  }
  const partial = cells
    .map((cell) => (/^\d$/.test(cell) ? cell : '0'))
    .join('')
    .padEnd(81, '0')
  if (uneven >= 0) {
    const { line, cells: found } = rows[uneven]!
    const cause = `Row ${uneven + 1} of the grid has ${count(found.length, 'cell')}, not 9`
    return { place: `line ${line}`, partial, fault: { verdict: 'invalid', cause, cells: CELLS_OF[uneven]! } }
  }
  const cause = `The grid has ${count(rows.length, 'row')}, not 9`
  return {
    place,
    partial,
    fault: { verdict: 'invalid', cause, cells: CELLS_OF.slice(rows.length, 9).flat() },
  }
}

function isSound(rows: GridRow[]): boolean {
  const entry = entryOfRows(rows)
  return isRead(entry) && twoSolutionsQuickly(parseDigits(entry.puzzle.givens))?.length === 1
}

/**
 * In a spreadsheet an empty row may be part of a grid, or a gap above it. A wrong guess shifts the boxes, which
 * hardly ever leaves exactly one solution.
 */
function startOfGrid(block: GridRow[], from: number, filled: number): number {
  if (filled === from) return from
  const inStep = (block.length - from) % 9 === 0 ? [filled - ((filled - from) % 9)] : []
  const starts = [...inStep, ...upTo(Math.min(3, filled - from + 1)).map((back) => filled - back)]
  return starts.find((start) => isSound(block.slice(start, start + 9))) ?? starts[0]!
}

/** Cuts a block of rows into grids. */
export function entriesOfRows(block: GridRow[]): Entry[] {
  const entries: Entry[] = []
  let from = 0
  for (let at = 0; at < block.length; at++) {
    if (at < from || isEmptySheetRow(block[at]!)) continue
    const start = startOfGrid(block, from, at)
    entries.push(entryOfRows(block.slice(start, start + 9)))
    from = start + 9
  }
  return entries
}
