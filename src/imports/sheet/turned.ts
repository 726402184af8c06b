import { fail, ok, type Result } from '#core/result'
import { count } from '#core/text'
import type { FileSettings } from '../recipe'
import { MAX_COLUMNS } from './frame'
import { filledCells, isComment, isDecoration } from './layout'
import { commonest, eachOf, type RawRows, type Row } from './records'

/** Makes a row of each column. The line of such a row is the column's number. */
export function turnedRecords(records: RawRows, { headerRow, skipRows = [] }: FileSettings): Result<RawRows> {
  const all: Row[] = records.columns ? [{ line: 0, cells: records.columns }] : []
  const fault = records.each((row) => isDecoration(row) || all.push(row) <= MAX_COLUMNS)
  if (fault) return fail(fault)
  if (all.length > MAX_COLUMNS) {
    return fail({ cause: `A sheet with a record in each column is limited to ${count(MAX_COLUMNS, 'row')}` })
  }
  const usual = commonest(all.map(filledCells))
  const first =
    headerRow ?? all.find((row) => filledCells(row) >= usual - 1 && filledCells(row) > 1)?.line ?? 0
  const isField = (row: Row) =>
    row.line >= first && !skipRows.includes(row.line) && filledCells(row) > 1 && !isComment(row, usual)
  const fields = all.filter(isField)
  const width = Math.max(0, ...fields.map(({ cells }) => cells.length))
  const rows = Array.from({ length: width }, (_, at) => ({
    line: at + 1,
    cells: fields.map(({ cells }) => cells[at] ?? ''),
  }))
  const notes = all
    .filter((row) => !isField(row))
    .map(({ line }) => ({
      place: `line ${line}`,
      cause: 'This row is no field of the records, so it is left out',
    }))
  return ok({
    format: records.format,
    delimiter: records.delimiter,
    notes: [...(records.notes ?? []), ...notes],
    each: eachOf(rows),
  })
}
