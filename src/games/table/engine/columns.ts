import { headerKey } from '#imports/sheet/columns'
import type { Cell, Level } from './content'

export type Rows = readonly (readonly Cell[])[]

export function cellUnder(cells: readonly Cell[], column: string): Cell | undefined {
  const exact = cells.find(([header]) => header === column)
  if (exact) return exact
  const key = headerKey(column)
  return cells.find(([header]) => headerKey(header) === key)
}

/** A cell for each row, which is empty where the row lacks the column. */
export function cellsUnder(rows: Rows, column: string): Cell[] {
  return rows.map((cells) => cellUnder(cells, column) ?? [column, ''])
}

/** The columns that hold numbers, in the order of the sheet. */
export function numericColumns(rows: Rows): string[] {
  const numeric = new Map<string, boolean>()
  for (const cells of rows) {
    for (const [header, , value] of cells) numeric.set(header, numeric.get(header) || value !== undefined)
  }
  return [...numeric].filter(([, isNumeric]) => isNumeric).map(([header]) => header)
}

export function rowsOf(sheet: { levels: readonly Level[] }): Cell[][] {
  return sheet.levels.map(({ content }) => content.cells)
}

/** The wanted headers that are not among the columns, in any spelling. */
export function missingColumns(wanted: readonly string[], columns: readonly string[]): string[] {
  const cells = columns.map((header): Cell => [header, ''])
  return wanted.filter((column) => !cellUnder(cells, column))
}
