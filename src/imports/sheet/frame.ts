import { fail, ok, type Problem, type Result } from '#core/result'
import { count, list } from '#core/text'
import type { FileSettings } from '../recipe'
import type { Aliases } from './columns'
import { findHeader } from './header'
import { describingRows, fieldNames, rowsAbove } from './header-block'
import { columnNames, isUnitsRow } from './layout'
import { commonest, type RawRow, type RawRows, type Row } from './records'

export const MAX_COLUMNS = 500
const OFFERED_LINES = 12

/** Where the table lies within the file. */
export interface Frame {
  columns: string[]
  header?: Row
  /** The first column holds only marks such as `##type`, and is no column of the table. */
  hasMarks: boolean
  notes: Problem[]
  layout: {
    /** 0 if there is no header, and absent where records name their own fields. */
    headerLine?: number
    /** The lines below the header that are passed over. */
    skipped: number[]
    /** The first lines that hold something, and the first below the header. */
    firstLines: number[]
  }
}

type FrameOptions = Pick<FileSettings, 'headerRow' | 'skipRows'> & { aliases?: Aliases }

/** `start` is the first rows that hold something. */
export function frameOf(records: RawRows, start: readonly RawRow[], options: FrameOptions): Result<Frame> {
  const { headerRow, skipRows } = options
  const notes = [...(records.notes ?? [])]
  const rows = start.filter(({ line, fault }) => !fault && (line === headerRow || !skipRows?.includes(line)))
  const top = records.columns || headerRow === 0 ? undefined : headerOf(rows, options)
  if (headerRow && !records.columns && !top) {
    return fail({ place: `line ${headerRow}`, cause: 'No row starts here, so this cannot be the header' })
  }
  const headerLine = top?.header.line ?? 0
  const above = rows.filter(({ line }) => line < headerLine)
  if (above.length > 0) {
    const cause = `${count(above.length, 'row')} above this header ${above.length > 1 ? 'are' : 'is'} passed over`
    notes.push({ place: `line ${headerLine}`, cause })
  }
  const skipped = (skipRows ?? top?.describing.map(({ line }) => line) ?? []).filter(
    (line) => line > headerLine,
  )
  const units = start.find((row) => skipped.includes(row.line) && isUnitsRow(row))
  if (skipped.length > 0) notes.push(skippedNote(skipped, skipRows ? undefined : units ? 'units' : 'words'))

  const body = rows.filter(({ line }) => line > headerLine && !skipped.includes(line))
  const hasMarks = top !== undefined && hasMarkColumn(top.header, body)
  const from = Number(hasMarks)
  const width = Math.min(MAX_COLUMNS, commonest(rows.map((row) => row.cells.length)))
  const names = top
    ? groupedNames(top.header, above.at(-1))
    : (records.columns ?? Array<string>(width).fill(''))
  const offered = start.filter(({ line }) => line <= headerLine).length + OFFERED_LINES
  return ok({
    columns: columnNames(names.slice(from, MAX_COLUMNS), units?.cells.slice(from)),
    header: top?.header,
    hasMarks,
    notes,
    layout: {
      headerLine: records.columns ? undefined : headerLine,
      skipped,
      firstLines: start.slice(0, offered).map(({ line }) => line),
    },
  })
}

function headerOf(rows: readonly RawRow[], { headerRow, aliases }: FrameOptions) {
  const unmerged = (row: RawRow) => (row.unmerged ? { line: row.line, cells: row.unmerged } : row)
  const at = headerRow
    ? rows.findIndex(({ line }) => line === headerRow)
    : findHeader(rows.map(unmerged), aliases)
  const found = rows[at]
  if (!found) return undefined
  const describing = describingRows(rows, at)
  const header = headerRow ? found : fieldNames(found, [...rowsAbove(rows, at), found, ...describing])
  return { header, describing: [found, ...describing].filter(({ line }) => line > header.line) }
}

function skippedNote(lines: readonly number[], held?: 'units' | 'words'): Problem {
  const one = lines.length === 1
  const describe = one
    ? 'This row describes the columns, so it is'
    : 'These rows describe the columns, so they are'
  const asked = one ? 'As chosen, this row is' : 'As chosen, these rows are'
  return {
    place: `${one ? 'line' : 'lines'} ${list(lines.map(String))}`,
    cause:
      one && held === 'units' ? 'This row holds units, not data' : `${held ? describe : asked} passed over`,
  }
}

function hasMarkColumn(header: Row, body: readonly Row[]): boolean {
  const marks = body.map(({ cells }) => cells[0] ?? '')
  const isMark = (cell: string) => cell === '' || /^#(?!\d)/.test(cell)
  return header.cells.length > 1 && header.cells[0]![0] === '#' && marks.includes('') && marks.every(isMark)
}

/** Under merged group names, "min" and "min" become "Enemies min" and "Speed min". */
function groupedNames({ cells }: Row, groups: RawRow | undefined): string[] {
  return cells.map((cell, at) => {
    const group = groups?.unmerged ? (groups.cells[at] ?? '') : ''
    const isUnclear = cell === '' || cells.indexOf(cell) !== cells.lastIndexOf(cell)
    return isUnclear && group !== cell ? `${group} ${cell}`.trim() : cell
  })
}
