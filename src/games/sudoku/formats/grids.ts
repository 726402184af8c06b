import { count } from '../../../core/text'
import { CELLS_OF } from '../grid'
import { entryOfCells, entryOfMarks } from './cells'
import type { Entry } from './entry'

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

/** Cuts a block of rows into grids. In a spreadsheet an empty row may be part of a grid, or a gap around one. */
export function entriesOfRows(block: GridRow[]): Entry[] {
  const entries: Entry[] = []
  let at = 0
  while (at < block.length) {
    const filled = block.findIndex((row, index) => index >= at && !isEmptySheetRow(row))
    if (filled < 0) break
    const end = block.findLastIndex((row, index) => index < filled + 9 && !isEmptySheetRow(row)) + 1
    // Empty rows above the first digit belong to the grid only if it needs them to make nine.
    const isExact = (block.length - at) % 9 === 0 && end <= at + 9
    const start = isExact ? at : Math.max(at, Math.min(filled, block.length - 9))
    entries.push(entryOfRows(block.slice(start, start + 9)))
    at = start + 9
  }
  return entries
}
