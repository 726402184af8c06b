export type CsvCell = string | number | boolean | null | undefined

/**
 * CSV that a spreadsheet opens safely. Text that it would run as a formula gets a leading apostrophe, which
 * `readSheet` takes off again. Pass numbers as numbers, so that a negative one stays a number.
 */
export function makeCsv(rows: readonly (readonly CsvCell[])[]): string {
  const text = rows.map((row) => `${row.map(csvCell).join(',')}\r\n`).join('')
  // Excel reads a file without a byte order mark in the local code page.
  return /[^\t\n\r -~]/.test(text) ? `\ufeff${text}` : text
}

function csvCell(cell: CsvCell): string {
  if (typeof cell === 'number') return Number.isFinite(cell) ? String(cell) : ''
  if (typeof cell !== 'string') return String(cell ?? '')
  const text = /^(\s*|'+)[=+\-@]/.test(cell) ? `'${cell}` : cell
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}
