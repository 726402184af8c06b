// A whole file by columns. A log repeats few values, so each is read and judged once, however long the file is.
import { fail, ok, type Problem, type Result } from '#core/result'
import { count } from '#core/text'
import { isBlank } from './cells'
import type { Columns } from './numbers'
import type { OpenSheet } from './sheet'

const MAX_CELLS = 60_000_000
/** Looking for repeats in a column of stamps would cost more than all the rest of an import. */
const MAX_DISTINCT = 2 ** 17
const SAMPLED_VALUES = 4000

export interface Column {
  header: string
  /** Its cells, in the order of their first rows. Each occurs once, unless the column `isLoose`. */
  values: string[]
  /** For each row, its place in `values`. */
  codes: Int32Array
  /** It has so many values that some may be there twice. */
  isLoose?: boolean
}

export interface Table extends Pick<Columns, 'delimiter' | 'decimal'> {
  columns: Column[]
  /** For each row, its line in the file. */
  lines: Int32Array
  notes: Problem[]
  faults: Problem[]
  /** Rows that do not fit the header. `faults` names the first few. */
  lostRows: number
}

export function readTable(sheet: OpenSheet, progress: (share: number) => void = () => {}): Result<Table> {
  const maxRows = Math.floor(MAX_CELLS / sheet.columns.length)
  const builders = sheet.columns.map(() => new ColumnBuilder())
  let lines: Int32Array = new Int32Array(1024)
  let rows = 0
  const omitted = sheet.scan(({ line, cells }, share) => {
    if (rows > maxRows) return
    if (rows === lines.length) lines = doubled(lines)
    if (rows % 8192 === 0) progress(share)
    for (let at = 0; at < builders.length; at++) builders[at]!.add(rows, cells[at]!)
    lines[rows++] = line
  })
  if (!omitted.ok) return omitted
  if (rows > maxRows) {
    const cause = `The sheet is over the limit of ${count(MAX_CELLS, 'cell')}`
    return fail({ cause, fix: 'Export fewer columns or rows.' })
  }
  const columns = builders.map((builder, at) => builder.finish(sheet.columns[at]!, rows))
  const { delimiter, decimal } = sheet
  return ok({ columns, lines: lines.subarray(0, rows), delimiter, decimal, ...omitted.value })
}

class ColumnBuilder {
  private readonly values: string[] = []
  private readonly known = new Map<string, number>()
  private codes: Int32Array = new Int32Array(1024)

  add(row: number, cell: string): void {
    if (row === this.codes.length) this.codes = doubled(this.codes)
    if (this.values.length >= MAX_DISTINCT) {
      this.codes[row] = this.values.push(cell) - 1
      return
    }
    let code = this.known.get(cell)
    if (code === undefined) {
      // A long cell is a view into the whole file. A copy of its own is far quicker to compare with.
      const own = cell.length > 12 ? structuredClone(cell) : cell
      code = this.values.push(own) - 1
      this.known.set(own, code)
    }
    this.codes[row] = code
  }

  finish(header: string, rows: number): Column {
    const { values } = this
    return { header, values, codes: this.codes.subarray(0, rows), isLoose: values.length > MAX_DISTINCT }
  }
}

function doubled(list: Int32Array): Int32Array {
  const larger = new Int32Array(2 * list.length)
  larger.set(list)
  return larger
}

export function cellAt({ values, codes }: Column, row: number): string {
  return values[codes[row]!]!
}

/** One column of several, whose cells are theirs with `between` them. Empty cells are passed over. */
export function joinColumns(columns: readonly Column[], between: string): Column {
  return columns.reduce((first, second) => {
    const known = new Map<number, number>()
    const values: string[] = []
    const codes = first.codes.map((code, row) => {
      const pair = code * second.values.length + second.codes[row]!
      if (!known.has(pair)) {
        const cells = [first.values[code]!, cellAt(second, row)].filter((cell) => !isBlank(cell))
        known.set(pair, values.push(cells.join(between)) - 1)
      }
      return known.get(pair)!
    })
    return { header: `${first.header} + ${second.header}`, values, codes, isLoose: true }
  })
}

/** For each of a column's values, how many rows have it. */
export function valueCounts({ values, codes }: Column): Int32Array {
  const counts = new Int32Array(values.length)
  for (let row = 0; row < codes.length; row++) counts[codes[row]!]!++
  return counts
}

/** The filled cells of rows from all over the file. */
export function sampleCells(column: Column, size = 500): string[] {
  const rows = column.codes.length
  const taken = Math.min(size, rows)
  const cells = Array.from({ length: taken }, (_, at) => cellAt(column, Math.floor((at * rows) / taken)))
  const filled = cells.filter((cell) => !isBlank(cell))
  return filled.length > 0 ? filled : column.values.slice(0, size).filter((cell) => !isBlank(cell))
}

/** The share of a column's filled cells that pass a test, from a sample. It is 0 for an empty column. */
export function shareOf(column: Column, test: (cell: string) => boolean): number {
  const cells = sampleCells(column)
  return cells.filter(test).length / Math.max(1, cells.length)
}

/** A column's values as a sheet of one column, from which a reader settles marks, units and the order of dates. */
export function asSheet({ lines, delimiter, decimal }: Table, { header, values, codes }: Column): Columns {
  const step = Math.ceil(values.length / SAMPLED_VALUES)
  const rows = []
  for (let row = 0, next = 0; row < codes.length && next < values.length; row++) {
    if (codes[row]! < next) continue
    rows.push({ line: lines[row]!, cells: [values[codes[row]!]!] })
    next = codes[row]! + step
  }
  return { columns: [header], rows, delimiter, decimal }
}

/** For each row, what `read` makes of its cell, or NaN. */
export function numbersOf(
  { values, codes }: Column,
  read: (cell: string) => number | undefined,
): Float64Array {
  const byValue = new Float64Array(values.length)
  for (let at = 0; at < values.length; at++) byValue[at] = read(values[at]!) ?? NaN
  const numbers = new Float64Array(codes.length)
  for (let row = 0; row < codes.length; row++) numbers[row] = byValue[codes[row]!]!
  return numbers
}
