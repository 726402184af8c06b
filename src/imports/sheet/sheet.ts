import { fail, ok, type Problem, type Result } from '#core/result'
import { count } from '#core/text'
import { quoted, type Aliases } from './columns'
import {
  columnNames,
  filledCells,
  findHeader,
  footerKind,
  isComment,
  isDecoration,
  isPlainlyData,
  isTotal,
  isUnitsRow,
} from './layout'
import { decimalMarkOf, type DecimalMark } from './numbers'
import { commonest, delimitedRecords, type RawRows, type Row } from './records'

export type { Row }

const MAX_COLUMNS = 500
const MAX_ROWS = 5_000_000
const SAMPLE_ROWS = 2000
const MAX_NOTES = 20

export interface SheetOptions {
  /** The headers that the caller hopes for. They help to find the header among title rows. */
  aliases?: Aliases
  /** Settles numbers such as 1,234. */
  decimal?: DecimalMark
}

export interface Sheet {
  /** Unique and never empty. */
  columns: string[]
  hasHeader: boolean
  /** Data only. Each has a trimmed cell for every column. */
  rows: Row[]
  delimiter?: string
  /** The decimal mark that was asked for, or that all the sheet's numbers agree on. */
  decimal?: DecimalMark
  /** Rows that were passed over because they are no data. Show these as warnings. */
  notes: Problem[]
  /** Rows of data that were lost because they do not fit the header. Show these as errors. */
  faults: Problem[]
}

/** What a pass over the rows left out. Both lists stop at a few examples. */
interface Omissions extends Pick<Sheet, 'notes' | 'faults'> {
  lostRows: number
}

/** A sheet of which only the start has been read. `scan` visits every row and keeps none. */
export interface OpenSheet extends Sheet {
  scan(visit: (row: Row, share: number) => void): Result<Omissions>
}

/** Reads CSV, TSV or pasted cells whole. */
export function readSheet(input: Uint8Array | string, options: SheetOptions = {}): Result<Sheet> {
  const records = delimitedRecords(input)
  const sheet = records.ok ? openSheet(records.value, options) : records
  return sheet.ok ? wholeSheet(sheet.value) : sheet
}

export function wholeSheet(open: OpenSheet, maxRows = MAX_ROWS): Result<Sheet> {
  const { columns, hasHeader, delimiter, decimal } = open
  const rows: Row[] = []
  const omitted = open.scan((row) => rows.length <= maxRows && rows.push(row))
  if (!omitted.ok) return omitted
  if (rows.length > maxRows) return fail(tooManyRows(maxRows))
  const { notes, faults } = omitted.value
  return ok({ columns, hasHeader, delimiter, decimal, rows, notes, faults })
}

export function openSheet(records: RawRows, options: SheetOptions = {}): Result<OpenSheet> {
  const start: Row[] = []
  const fault = records.each((row) => isDecoration(row) || start.push(row) < SAMPLE_ROWS)
  if (fault) return fail(fault)
  if (start.length === 0) return fail({ cause: 'The sheet is empty' })
  if (start.some((row) => filledCells(row) > MAX_COLUMNS)) {
    return fail({ cause: `The sheet is over the limit of ${count(MAX_COLUMNS, 'column')}` })
  }
  const frame = frameOf(start, options.aliases)
  frame.notes.unshift(...(records.notes ?? []))
  const rows: Row[] = []
  const sampler = rowSorter(frame, (row) => rows.push(row))
  for (const row of start) sampler.add(row, 0)
  const { notes, faults } = sampler.finish()
  if (rows.length === 0 && faults.length > 0) return fail(faults.slice(0, 3))
  return ok({
    columns: frame.columns,
    hasHeader: frame.header !== undefined,
    rows,
    delimiter: records.delimiter,
    decimal: options.decimal ?? decimalMarkOf(rows.slice(0, 200).flatMap((row) => row.cells)),
    notes,
    faults,
    scan(visit) {
      const sorter = rowSorter(frame, visit)
      let seen = 0
      const broken = records.each((row, share) => {
        sorter.add(row, share)
        return ++seen <= MAX_ROWS
      })
      if (seen > MAX_ROWS) return fail(tooManyRows(MAX_ROWS))
      return broken ? fail(broken) : ok(sorter.finish())
    },
  })
}

function tooManyRows(limit: number): Problem {
  return {
    cause: `The sheet is over the limit of ${count(limit, 'row')}`,
    fix: 'Split it into smaller files.',
  }
}

/** Where the table lies within the file. */
interface Frame {
  columns: string[]
  header?: Row
  firstLine: number
  notes: Problem[]
}

function frameOf(start: readonly Row[], aliases?: Aliases): Frame {
  const at = findHeader(start, aliases)
  const header = start[at]
  if (!header) {
    const width = Math.min(MAX_COLUMNS, commonest(start.map((row) => row.cells.length)))
    return { columns: columnNames(Array.from({ length: width }, () => '')), firstLine: 1, notes: [] }
  }
  const notes: Problem[] = []
  if (at > 0) {
    const cause = `This is taken as the header, and ${count(at, 'row')} above it passed over`
    notes.push({ place: `line ${header.line}`, cause })
  }
  const next = start[at + 1]
  const units = next && isUnitsRow(next) ? next : undefined
  if (units) notes.push({ place: `line ${units.line}`, cause: 'This row holds units, not data' })
  const columns = columnNames(header.cells.slice(0, MAX_COLUMNS), units?.cells)
  return { columns, header, firstLine: (units ?? header).line + 1, notes }
}

/** Hands on the rows that are data, and accounts for the rest. */
function rowSorter(frame: Frame, visit: (row: Row, share: number) => void) {
  const width = frame.columns.length
  const omitted: Omissions = { notes: [...frame.notes], faults: [], lostRows: 0 }
  const footer: Row[] = []

  function passOver({ line, cells }: Row, what: string): void {
    if (omitted.notes.length >= MAX_NOTES) return
    const cause = `The row ${quoted(cells.find((cell) => cell !== '') ?? '')} is ${what}, so it is left out`
    omitted.notes.push({ place: `line ${line}`, cause })
  }

  function keep(row: Row, share: number): void {
    const { cells, line } = row
    if (cells.length > width && cells.slice(width).some((cell) => cell !== '')) {
      if (++omitted.lostRows > MAX_NOTES) return
      omitted.faults.push({
        place: `line ${line}`,
        cause: `The row has ${cells.length} cells for ${count(width, 'column')}, so it is left out`,
        fix: 'Put quotes around any cell that holds the separator.',
      })
    } else if (cells.length === width) visit(row, share)
    else visit({ line, cells: frame.columns.map((_, at) => cells[at] ?? '') }, share)
  }

  /** Data follows the rows that were held back, so they were no footer. */
  function keepAfterHeld(row: Row, share: number): void {
    for (const held of footer) {
      if (width > 2 && footerKind(held, width) === 'remark') passOver(held, 'a heading')
      else keep(held, share)
    }
    if (footer.length > 0) footer.length = 0
    keep(row, share)
  }

  return {
    add(row: Row, share: number): void {
      if (row.line < frame.firstLine) return
      if (frame.header?.cells.every((cell, at) => cell === row.cells[at])) passOver(row, 'the header again')
      else if (isPlainlyData(row)) keepAfterHeld(row, share)
      else if (isDecoration(row)) return
      else if (isComment(row, width)) passOver(row, 'a comment')
      else if (isTotal(row)) passOver(row, 'a total')
      else if (footerKind(row, width)) footer.push(row)
      else keepAfterHeld(row, share)
    },
    finish(): Omissions {
      const summed = footer.some((row) => footerKind(row, width) === 'summary')
      for (const row of footer) {
        if (footerKind(row, width) === 'doubtful' && !summed) keep(row, 1)
        else passOver(row, 'a summary or remark below the data')
      }
      const unlisted = omitted.lostRows - omitted.faults.length
      if (unlisted > 0) omitted.faults.push({ cause: `Too many cells in ${count(unlisted, 'more row')}` })
      return omitted
    },
  }
}
