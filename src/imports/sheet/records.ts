import Papa from 'papaparse'
import { mergeConflictIn } from '#core/parse-json'
import { fail, ok, type Problem, type Result } from '#core/result'
import { decodeText } from '#core/text'

export const MAX_SHEET_MB = 256

export interface Row {
  /** The line of the file that it starts on, from 1. */
  line: number
  cells: string[]
}

/** Rows as the file holds them, before any is known to be a title, a header or data. */
export interface RawRows {
  /** Absent for a workbook, whose numbers carry no local marks. */
  delimiter?: string
  notes?: Problem[]
  /** Stops early when `visit` returns false. `share` is how far through the file the row is. */
  each(visit: (row: Row, share: number) => boolean): Problem | undefined
}

const DELIMITERS = ['\t', ';', ',', '|']
const SNIFFED_CHARACTERS = 65_536
const SNIFFED_ROWS = 60
const CHUNK_CHARACTERS = 2 ** 16

export function delimitedRecords(input: Uint8Array | string): Result<RawRows> {
  if (input.length > MAX_SHEET_MB * 2 ** 20) {
    return fail({ cause: `The sheet is over the limit of ${MAX_SHEET_MB} MB` })
  }
  const decoded = typeof input === 'string' ? input : decodeSheet(input)
  const fault = notASheet(decoded.slice(0, SNIFFED_CHARACTERS))
  if (fault) return fail(fault)
  const cleaned = cleanText(decoded)
  const hint = /^"?sep=([^\n"])"?[,;\t]*(?=\n)/i.exec(cleaned)
  const body = cleaned.slice(hint?.[0].length ?? 0)
  const delimiter = hint?.[1] ?? sniffDelimiter(body.slice(0, SNIFFED_CHARACTERS))
  const text = withoutSpaceBeforeQuotes(body, delimiter)
  const notes = typeof input !== 'string' && isOtherCodePage(input, decoded) ? [OTHER_CODE_PAGE] : []
  return ok({ delimiter, notes, each: (visit) => eachRecord(text, delimiter, visit) })
}

/** Drops what no one sees or means: byte order marks, padding NULs, terminal colours and odd spaces. */
export function cleanText(text: string): string {
  const lines = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text
  // Running over the plain characters is twice as quick as searching for another.
  if (/^[\t\n -~]*/.exec(lines)?.[0].length === lines.length) return lines
  return (
    lines
      // oxlint-disable-next-line no-control-regex -- control characters are what it removes
      .replace(/\x1b\[[\d;]*m|[\0\x1a\ufeff\u200b]/g, '')
      .replace(/[\u00a0\u202f\u2009]/g, ' ')
      .normalize('NFC')
  )
}

/** UTF-16 without a byte order mark shows as a zero in every other byte. */
function decodeSheet(bytes: Uint8Array): string {
  const zeros = [0, 1, 2, 3].map((at) => Number(bytes[at] === 0)).join('')
  if (zeros === '0101') return new TextDecoder('utf-16le').decode(bytes)
  if (zeros === '1010') return new TextDecoder('utf-16be').decode(bytes)
  return decodeText(bytes)
}

const OTHER_CODE_PAGE: Problem = {
  cause: 'The file is not UTF-8 and is read as Western European, so letters of other scripts are garbled',
  fix: 'Save it as CSV UTF-8.',
}

/** One character for each byte means the fallback was used. Western words seldom have three accents in a row. */
function isOtherCodePage(bytes: Uint8Array, decoded: string): boolean {
  return decoded.length === bytes.length && /[^\t-~]{3}/.test(decoded.slice(0, SNIFFED_CHARACTERS))
}

function notASheet(start: string): Problem | undefined {
  const fix = 'Save it as CSV and try again.'
  if (start.startsWith('PK\x03\x04')) return { cause: 'This is a workbook or a zip, not text', fix }
  // oxlint-disable-next-line no-control-regex -- control characters are what it counts
  const controls = start.slice(0, 1000).match(/[\x01-\x08\x0e-\x19]/g)?.length ?? 0
  if (controls > 3 || start.startsWith('%PDF')) return { cause: 'This is not a text file', fix }
  if (/^\s*(\{\s*"|\[\s*[{["])/.test(start)) return { cause: 'This is JSON, not a sheet', fix }
  if (/^\s*<(\?xml|!doctype|html)/i.test(start)) return { cause: 'This is HTML or XML, not a sheet', fix }
  return mergeConflictIn(start)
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
