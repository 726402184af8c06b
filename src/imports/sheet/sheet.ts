import { undecodableProblem } from '#core/encoding'
import { fail, ok, type Problem, type Result } from '#core/result'
import { count } from '#core/text'
import type { FileSettings } from '../recipe'
import type { Aliases } from './columns'
import { frameOf, MAX_COLUMNS, type Frame } from './frame'
import { filledCells, isDecoration } from './layout'
import { decimalMarkOf, type DecimalMark } from './numbers'
import { delimitedRecords, type RawRow, type RawRows, type Row, type SheetFormat } from './records'
import { rowSorter, type Omissions } from './row-sorter'
import { looksLikeJson, sheetText } from './text'
import { turnedRecords } from './turned'

export type { Row }

const MAX_ROWS = 5_000_000
const SAMPLE_ROWS = 2000

export interface SheetOptions extends FileSettings {
  /** The headers that the caller hopes for. They help to find the header among title rows. */
  aliases?: Aliases
}

export interface Sheet {
  /** Unique and never empty. */
  columns: string[]
  hasHeader: boolean
  /** Data only. Each has a trimmed cell for every column. */
  rows: Row[]
  format?: SheetFormat
  delimiter?: string
  dateFormat?: string
  /** The decimal mark that was asked for, or that all the sheet's numbers agree on. */
  decimal?: DecimalMark
  /** Rows that were passed over because they are no data. Show these as warnings. */
  notes: Problem[]
  /** Rows of data that were lost because they do not fit the header. Show these as errors. */
  faults: Problem[]
}

/** A sheet of which only the start has been read. `scan` visits every row and keeps none. */
export interface OpenSheet extends Sheet {
  layout: Frame['layout']
  scan(visit: (row: Row, share: number) => void): Result<Omissions>
}

/** Reads CSV, TSV or pasted cells whole. */
export function readSheet(input: Uint8Array | string, options: SheetOptions = {}): Result<Sheet> {
  const decoded = sheetText(input, options.encoding)
  if (!decoded.ok) return decoded
  const { text, undecodable } = decoded.value
  if (looksLikeJson(text))
    return fail({ cause: 'This is JSON, not a sheet', fix: 'Save it as CSV and try again.' })
  const records = delimitedRecords(text, options.separator)
  if (!records.ok) return records
  const notes = undecodable ? [undecodableProblem(undecodable)] : []
  const sheet = openSheet({ ...records.value, notes }, options)
  return sheet.ok ? wholeSheet(sheet.value) : sheet
}

export function wholeSheet(open: OpenSheet, maxRows = MAX_ROWS): Result<Sheet> {
  const { columns, hasHeader, format, delimiter, dateFormat, decimal } = open
  const rows: Row[] = []
  const omitted = open.scan((row) => rows.length <= maxRows && rows.push(row))
  if (!omitted.ok) return omitted
  if (rows.length > maxRows) return fail(tooManyRows(maxRows))
  const { notes, faults } = omitted.value
  return ok({ columns, hasHeader, format, delimiter, dateFormat, decimal, rows, notes, faults })
}

export function openSheet(asWritten: RawRows, options: SheetOptions = {}): Result<OpenSheet> {
  const turned = options.turned ? turnedRecords(asWritten, options) : ok(asWritten)
  if (!turned.ok) return turned
  const records = turned.value
  const start: RawRow[] = []
  const fault = records.each((row) => (isDecoration(row) && !row.fault) || start.push(row) < SAMPLE_ROWS)
  if (fault) return fail(fault)
  if (start.length === 0) return fail({ cause: 'The sheet is empty' })
  if ((records.columns?.length ?? 0) > MAX_COLUMNS || start.some((row) => filledCells(row) > MAX_COLUMNS)) {
    return fail({ cause: `The sheet is over the limit of ${count(MAX_COLUMNS, 'column')}` })
  }
  // The settings count the lines of the file, so turning has already used them.
  const framed = frameOf(records, start, options.turned ? { aliases: options.aliases } : options)
  if (!framed.ok) return framed
  const frame = framed.value
  const rows: Row[] = []
  const sampler = rowSorter(frame, (row) => rows.push(row))
  for (const row of start) sampler.add(row, 0)
  const { notes, faults } = sampler.finish()
  if (rows.length === 0 && faults.length > 0) return fail(faults.slice(0, 3))
  return ok({
    columns: frame.columns,
    hasHeader: frame.header !== undefined || records.columns !== undefined,
    layout: frame.layout,
    format: records.format,
    dateFormat: options.dateFormat,
    rows,
    delimiter: records.delimiter,
    decimal:
      records.format === 'json'
        ? '.'
        : (options.decimal ?? decimalMarkOf(rows.slice(0, 200).flatMap((row) => row.cells))),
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
