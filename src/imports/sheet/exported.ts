// The sheets that the studio writes, and how an import knows the columns that were added to them.
import type { Cell } from '#core/columns'
import { Percentage, type CsvCell } from '#core/csv'
import { headerKey } from './columns'

export const RATING_HEADERS = ['difficulty_score', 'difficulty_tier']
export const TRACK_HEADERS = ['track_position', 'track_chapter', ...RATING_HEADERS]

/** The designer's columns, and after them the `added` ones, which are numbered if a header of theirs is taken. */
export function sheetOf(
  rows: readonly (readonly Cell[])[],
  added: readonly string[] = [],
  addedCells: (at: number) => CsvCell[] = () => [],
): CsvCell[][] {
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
  const numbered = (n: number) => added.map((header) => (n > 1 ? `${header}_${n}` : header))
  let n = 1
  while (numbered(n).some((header) => headers.has(headerKey(header)))) n++
  const columns = [...headers.keys()]
  return [
    [...headers.values(), ...numbered(n)],
    ...keyed.map((cells, at) => [...columns.map((key) => written(cells.get(key))), ...addedCells(at)]),
  ]
}

/** A number goes out as one where its text would be taken for a formula, or misread beside commas. */
function written([, text, value]: Cell = ['', '']): CsvCell {
  if (value === undefined) return text
  if (/^[-+]?[\d.,' ]+%$/.test(text))
    return /^[\d.]+%$/.test(text) && parseFloat(text) === value ? text : new Percentage(value)
  const isLocal = /^[\d.,' ]+$/.test(text) && Number(text) !== value
  return isLocal || /^[-+]/.test(text) ? value : text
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
