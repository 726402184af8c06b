import * as z from 'zod'
import type { Cell } from '#core/columns'
import { isJsonObject } from '#core/json'

const cellSchema: z.ZodType<Cell> = z.tuple([z.string(), z.string(), z.number().optional()])

/** One row of a sheet. A list keeps the order of the columns, and lets any text be a header. */
export const rowContentSchema = z.looseObject({
  cells: z.array(cellSchema),
  /** The cells that were edited in the studio, as the sheet has them. */
  sheetCells: z.array(cellSchema).optional(),
})

export type { Cell }
export type RowContent = z.infer<typeof rowContentSchema>

export interface Level {
  id: string
  name: string
  content: RowContent
}

/** The cells of an item. Content that is no row has none. */
export function cellsOf(content: unknown): Cell[] {
  return cellsIn(content, 'cells')
}

export function sheetCellsOf(content: unknown): Cell[] {
  return cellsIn(content, 'sheetCells')
}

/** Checked by hand, since the schema copies what it checks, and the library reads a million cells at a time. */
function cellsIn(content: unknown, field: 'cells' | 'sheetCells'): Cell[] {
  const cells: unknown = isJsonObject(content) && content[field]
  return Array.isArray(cells) && cells.every(isCell) ? cells : []
}

function isCell(cell: unknown): cell is Cell {
  return (
    Array.isArray(cell) &&
    cell.length <= 3 &&
    typeof cell[0] === 'string' &&
    typeof cell[1] === 'string' &&
    (cell[2] === undefined || Number.isFinite(cell[2]))
  )
}
