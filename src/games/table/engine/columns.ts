import type { CalibrationTarget } from '#core/game'
import type { Item } from '#core/item'
import { soundsEasier } from '#imports/direction'
import { headerKey } from '#imports/sheet/columns'
import { cellsOf, type Cell, type Level } from './content'
import type { TableModel } from './model'

export type Rows = readonly (readonly Cell[])[]

export function cellUnder(cells: readonly Cell[], column: string): Cell | undefined {
  const exact = cells.find(([header]) => header === column)
  if (exact) return exact
  const key = headerKey(column)
  return cells.find(([header]) => headerKey(header) === key)
}

export function valuesUnder(rows: Rows, column: string): number[] {
  return rows.flatMap((cells) => cellUnder(cells, column)?.[2] ?? [])
}

/** The columns that hold numbers, in the order of the sheet. */
export function numericColumns(rows: Rows): string[] {
  const numeric = new Map<string, boolean>()
  for (const cells of rows) {
    for (const [header, , value] of cells) numeric.set(header, numeric.get(header) || value !== undefined)
  }
  return [...numeric].filter(([, isNumeric]) => isNumeric).map(([header]) => header)
}

/** Each column of numbers that is no metric. */
export function columnTargets(items: readonly Item[], model: TableModel): CalibrationTarget[] {
  const metrics = new Set(model.metrics.map(({ column }) => headerKey(column)))
  return numericColumns(items.map(({ content }) => cellsOf(content)))
    .filter((column) => !metrics.has(headerKey(column)))
    .map((column) => ({
      id: `column:${column}`,
      label: `The column “${column}”`,
      higher: soundsEasier(column) ? 'easier' : 'harder',
      valueOf: ({ content }) => cellUnder(cellsOf(content), column)?.[2],
    }))
}

export function rowsOf(sheet: { levels: readonly Level[] }): Cell[][] {
  return sheet.levels.map(({ content }) => content.cells)
}

/** The wanted headers that are not among the columns, in any spelling. */
export function missingColumns(wanted: readonly string[], columns: readonly string[]): string[] {
  const cells = columns.map((header): Cell => [header, ''])
  return wanted.filter((column) => !cellUnder(cells, column))
}
