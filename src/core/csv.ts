import Papa from 'papaparse'

/** A number as it is typed, such as "-5%". A spreadsheet reads it as one, so it must get no apostrophe. */
export class Figure {
  private constructor(private readonly text: string) {}

  /** Nothing, for text that is more than a number. */
  static of(text: string): Figure | undefined {
    return /^[-+]?[\d.,][\d.,' ]*%?$/.test(text) ? new Figure(text) : undefined
  }

  toString(): string {
    return this.text
  }
}

export type CsvCell = string | number | boolean | Figure | null | undefined

const FORMULA = /^(\s*|'+)[=+\-@]/
/** Other programs take these for separators, or trim them. A guarded formula is quoted too. */
const NEEDS_QUOTES = /[;\t]|^\s|\s$|^'+\s*[=+\-@]/

/**
 * CSV that a spreadsheet opens safely. Text that it would run as a formula gets a leading apostrophe, which
 * `readSheet` takes off again. Pass numbers as numbers, so that a negative one stays a number.
 */
export function makeCsv(rows: readonly (readonly CsvCell[])[], delimiter = ','): string {
  const cells = rows.map((row) => row.map(guarded))
  const quotes = (cell: CsvCell) => typeof cell === 'string' && NEEDS_QUOTES.test(cell)
  const text = rows.length > 0 ? `${Papa.unparse(cells, { quotes, delimiter })}\r\n` : ''
  // Excel reads a file without a byte order mark in the local code page.
  return /[^\t\n\r -~]/.test(text) ? `\ufeff${text}` : text
}

function guarded(cell: CsvCell): CsvCell {
  if (typeof cell === 'string') return FORMULA.test(cell) ? `'${cell}` : cell
  return typeof cell === 'number' && !Number.isFinite(cell) ? '' : cell
}
