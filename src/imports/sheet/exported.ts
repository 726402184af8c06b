// The sheets that the studio writes, and how an import knows the columns that were added to them.
import type { Cell } from '#core/columns'
import { Figure, makeCsv, type CsvCell } from '#core/csv'
import { headerKey } from './columns'

export const RATING_HEADERS = ['difficulty_score', 'difficulty_tier']
export const TRACK_HEADERS = ['track_position', 'track_chapter', ...RATING_HEADERS]

/** The designer's columns, and after them the `added` ones, which are numbered if a header of theirs is taken. */
export function sheetOf(
  rows: readonly (readonly Cell[])[],
  added: readonly string[],
  addedCells: (at: number) => CsvCell[],
): CsvCell[][] {
  const { headers, cells } = inColumns(rows)
  const taken = new Set(headers.map(headerKey))
  const numbered = (n: number) => added.map((header) => (n > 1 ? `${header}_${n}` : header))
  let n = 1
  while (numbered(n).some((header) => taken.has(headerKey(header)))) n++
  return [[...headers, ...numbered(n)], ...cells.map((row, at) => [...row.map(written), ...addedCells(at)])]
}

function inColumns(rows: readonly (readonly Cell[])[]): { headers: string[]; cells: (Cell | undefined)[][] } {
  const headers = new Map<string, string>()
  const keys = new Map<string, string>()
  const keyed = rows.map((cells) => {
    const own = new Map<string, Cell>()
    for (const cell of cells) {
      const [header] = cell
      if (!keys.has(header)) keys.set(header, headerKey(header))
      // Rows of two imports may spell one header differently, but within a row each header is its own column.
      const key = own.has(keys.get(header)!) ? `\0${header}` : keys.get(header)!
      own.set(key, cell)
      if (!headers.has(key)) headers.set(key, header)
    }
    return own
  })
  const columns = [...headers.keys()]
  return { headers: [...headers.values()], cells: keyed.map((own) => columns.map((key) => own.get(key))) }
}

/** A number goes out as a plain one where its text would be taken for a formula, or misread beside commas. */
function written([, text, value]: Cell = ['', '']): CsvCell {
  if (text.endsWith('%') && Figure.of(text))
    return Figure.of(value === undefined || Number(text.slice(0, -1)) === value ? text : `${value}%`)
  const isLocal = Figure.of(text) !== undefined && Number(text) !== value
  return value !== undefined && (isLocal || /^[-+]/.test(text)) ? value : text
}

/** The designer's columns alone, with each number as it was typed. Semicolons part them if a decimal comma would not. */
export function makeOwnSheet(rows: readonly (readonly Cell[])[], delimiter?: string): string {
  const { headers, cells } = inColumns(rows)
  const isLocal = ([, text, value]: Cell) =>
    value !== undefined &&
    Figure.of(text) !== undefined &&
    parseFloat(text.replaceAll(',', '')) !== value &&
    /[.,]/.test(text)
  const typed = ([, text, value]: Cell = ['', '']) =>
    value === undefined ? text : (Figure.of(text) ?? written(['', text, value]))
  return makeCsv(
    [headers, ...cells.map((row) => row.map(typed))],
    delimiter ?? (rows.some((row) => row.some(isLocal)) ? ';' : ','),
  )
}

/** The columns that an earlier export added. */
export function exportedColumns({ columns }: { columns: readonly string[] }): string[] {
  const keys = columns.map(headerKey)
  for (let end = keys.length; end > 1; end--) {
    const number = /\d*$/.exec(keys[end - 1]!)![0]
    const found = [TRACK_HEADERS, RATING_HEADERS].find((headers) =>
      headers.every((header, at) => keys[end - headers.length + at] === headerKey(header) + number),
    )
    if (found) return columns.slice(end - found.length, end)
  }
  return []
}
