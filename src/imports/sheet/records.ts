import Papa from 'papaparse'
import { fail, ok, type Problem, type Result } from '#core/result'

export const MAX_SHEET_MB = 256

export interface Row {
  /** The line of the file that it starts on, from 1. */
  line: number
  cells: string[]
}

export type SheetFormat = 'text' | 'json' | 'workbook'

export interface RawRow extends Row {
  /** In a row with cells that are merged across columns, the cells without their repeats. */
  unmerged?: string[]
  /** Why the line gave no cells. */
  fault?: Problem
}

/** Rows as the file holds them, before any is known to be a title, a header or data. */
export interface RawRows {
  format: SheetFormat
  /** Only for text, whose numbers may carry local marks. */
  delimiter?: string
  /** Where records name their own fields. Every row is data then. */
  columns?: string[]
  notes?: Problem[]
  /** Stops early when `visit` returns false. `share` is how far through the file the row is. */
  each(visit: (row: RawRow, share: number) => boolean): Problem | undefined
}

/** One of the tables of a workbook or a JSON file. */
export interface Tab {
  name: string
  records: RawRows
  /** How much it holds, beside the file's other tabs. */
  size: number
  /** A hidden tab, or a list that is a detail of each record. It is read only when asked for, or as a last resort. */
  secondary?: boolean
}

export function eachOf(rows: readonly RawRow[]): RawRows['each'] {
  return (visit) => void rows.every((row, at) => visit(row, (at + 1) / rows.length))
}

const DELIMITERS = ['\t', ';', ',', '|']
const SNIFFED_CHARACTERS = 65_536
const SNIFFED_ROWS = 60
const CHUNK_CHARACTERS = 2 ** 16

export function delimitedRecords(cleaned: string, separator?: string): Result<RawRows> {
  if (separator !== undefined && /["\r\n]/.test(separator)) {
    return fail({ cause: 'A quote or a line break cannot be the separator' })
  }
  const hint = /^"?sep=([^\n"])"?[,;\t]*(?=\n)/i.exec(cleaned)
  const body = cleaned.slice(hint?.[0].length ?? 0)
  const delimiter = separator ?? hint?.[1] ?? sniffDelimiter(body.slice(0, SNIFFED_CHARACTERS))
  const text = withoutSpaceBeforeQuotes(body, delimiter)
  return ok({ format: 'text', delimiter, each: (visit) => eachRecord(text, delimiter, visit) })
}

/** Drops what no one sees or means: byte order marks, padding NULs, terminal colours and odd spaces. */
export function cleanText(text: string): string {
  const unpadded = text.includes('\0') ? text.replaceAll('\0', '') : text
  const lines = unpadded.includes('\r') ? unpadded.replace(/\r\n?/g, '\n') : unpadded
  // Running over the plain characters is twice as quick as searching for another.
  if (/^[\t\n -~]*/.exec(lines)?.[0].length === lines.length) return lines
  return (
    lines
      // oxlint-disable-next-line no-control-regex -- control characters are what it removes
      .replace(/\x1b\[[\d;]*m|[\x1a\ufeff\u200b]/g, '')
      .replace(/[\u00a0\u202f\u2009]/g, ' ')
      .normalize('NFC')
  )
}

/** The delimiter that cuts most rows into the same number of cells. Ties go to the one that is rarer in text. */
function sniffDelimiter(start: string): string {
  let best = { delimiter: ',', rows: 0, width: 0 }
  for (const delimiter of DELIMITERS) {
    const text = withoutSpaceBeforeQuotes(start, delimiter)
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: SNIFFED_ROWS })
    const widths = data.map((cells) => cells.length).filter((width) => width > 1)
    const rows = widths.length
    const width = commonest(widths)
    const wider = rows === best.rows && delimiter === ',' && width > 2 * best.width
    if (rows > best.rows || wider) best = { delimiter, rows, width }
  }
  return best.delimiter
}

/** The most frequent value, and of those the largest. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0
}

/** People type `a, "b, c"`, but a quote only counts as one straight after the delimiter. */
function withoutSpaceBeforeQuotes(text: string, delimiter: string): string {
  if (!DELIMITERS.includes(delimiter) || !text.includes(`${delimiter} "`)) return text
  const quoted = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'gm')
  return text.replace(quoted, '$1$2')
}

function eachRecord(text: string, delimiter: string, visit: Parameters<RawRows['each']>[0]) {
  let line = 1
  let fault: Problem | undefined
  // Each chunk ends on a line end. One that ends inside quotes is parsed again at twice the size.
  for (let start = 0, size = CHUNK_CHARACTERS; start < text.length && !fault;) {
    const lineEnd = text.indexOf('\n', start + size)
    const end = lineEnd < 0 ? text.length : lineEnd
    const chunk = text.slice(start, end)
    const { data, errors } = Papa.parse<string[]>(chunk, { delimiter, newline: '\n' })
    const [error] = errors
    if (error?.code === 'MissingQuotes' && end < text.length) {
      size *= 2
      continue
    }
    const hasLongCells = lineBreaksIn(chunk) >= data.length
    for (const [at, cells] of data.entries()) {
      if (at === error?.row) {
        fault = quoteFault(line, error.code)
        break
      }
      const first = line
      line += 1 + (hasLongCells ? lineBreaksIn(cells.join('')) : 0)
      for (let column = 0; column < cells.length; column++) cells[column] = unguarded(cells[column]!.trim())
      if (!visit({ line: first, cells }, end / text.length)) return undefined
    }
    start = end + 1
    size = CHUNK_CHARACTERS
  }
  return fault
}

function lineBreaksIn(text: string): number {
  let breaks = 0
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) breaks++
  return breaks
}

/** Undoes the two ways in which exports keep a cell as text: `'=x` and `="007"`. */
function unguarded(cell: string): string {
  if (cell[0] === "'" && /^'+[=+\-@]/.test(cell)) return cell.slice(1)
  if (cell[0] === '=' && /^="[^"]*"$/.test(cell)) return cell.slice(2, -1)
  return cell
}

function quoteFault(line: number, code: string): Problem {
  return {
    place: `line ${line}`,
    cause: code === 'MissingQuotes' ? 'A quote is never closed' : 'A quoted cell has text after a quote',
    fix: 'Put the whole cell in quotes, and write each quote inside it twice.',
  }
}
