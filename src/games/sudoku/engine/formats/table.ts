import Papa from 'papaparse'
import { excerpt } from '#core/text'
import { matchColumns } from '#imports/sheet/columns'
import { entryOfText, isRounded, looksLikeGrid } from './cells'
import { isRead, unreadable, type Entry, type Line, type Piece, type Sink } from './entry'
import { DERIVED_FIELD, isNearlyFull, pairedWithSolutions, partOf } from './record'
import { variantsOf, withVariants } from './variants'

export const PUZZLE_HEADERS = [
  'puzzle',
  'puzzles',
  'quizzes',
  'quiz',
  'givens',
  'question',
  'sudoku',
  'sudoku puzzle',
  'grid',
  'board',
]

const HEADERS = {
  puzzle: PUZZLE_HEADERS,
  solution: ['solution', 'solutions', 'answer', 'answers', 'solved'],
  name: ['name', 'title'],
  id: ['id', 'puzzle id'],
}

const MAX_RECORD_LINES = 20
/** So many blanks make a grid a puzzle, whatever its column is called. */
const PUZZLE_BLANKS = 20

/** The layout of a CSV file, from its header. */
export interface Table {
  header: string
  headers: string[]
  delimiter: string
  puzzle: number
  solution?: number
  name?: number
  /** Stands in for a name that is missing. */
  id?: number
}

export function fieldsOf(text: string, delimiter: string): string[] {
  const fields = text.includes('"')
    ? (Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data[0] ?? [])
    : text.split(delimiter)
  return fields.map((field) => field.trim())
}

/** The table that a line would head. Only rows below it can show that it is no title. */
export function tableHeadedBy(header: string): Table | undefined {
  for (const delimiter of header.length < 10_000 ? ['\t', ';', ',', '|'] : []) {
    const headers = fieldsOf(header, delimiter)
    const { puzzle, ...others } = headers.length > 1 ? matchColumns(headers, HEADERS) : {}
    if (puzzle !== undefined) return { header, headers, delimiter, puzzle, ...others }
  }
  return undefined
}

/** Spreadsheets keep a run of digits as text by writing '123 or ="123", and Markdown by `123`. */
const unguarded = (field = '') => field.replace(/^[="'`]{1,2}|["'`]$/g, '')

/** Sends on the puzzles of a row. It answers no if the puzzle column does not hold one. */
export function readRecord({ number, text }: Line, table: Table, sink: Sink): boolean {
  const place = `line ${number}`
  const fields = fieldsOf(text, table.delimiter)
  const givens = unguarded(fields[table.puzzle])
  const holdsGrid =
    isRounded(givens) || (looksLikeGrid(givens) && !/[\p{L}:]{2}|[[\]{}<>]/u.test(givens.replace(/x/gi, '')))
  if (fields.length < 2 || !holdsGrid) return false

  const grids = fields.map(unguarded).flatMap((field, column) => {
    if (column === table.puzzle) return { entry: entryOfText(place, field), isSolution: false }
    if (column === table.solution && /\d{9}/.test(field.replace(/\s/g, '')) && !isRounded(field)) {
      const entry = entryOfText(place, field)
      return { entry, isSolution: !isRead(entry) || entry.puzzle.givens.split('0').length <= PUZZLE_BLANKS }
    }
    const header = table.headers[column] ?? ''
    if (DERIVED_FIELD.test(header)) return []
    const entry = field.length === 81 && entryOfText(place, field)
    if (entry && isRead(entry)) return { entry, isSolution: isNearlyFull(entry) }
    if (column === table.solution ? /\w{4}/.test(field) : /[\d.]{60}/.test(field))
      sink.note({
        place,
        cause: `The ${header} ${JSON.stringify(excerpt(field))} is no grid, so it is left out`,
      })
    return []
  })
  const label = fields[table.name ?? -1] || fields[table.id ?? -1]
  const name = label && !looksLikeGrid(label) ? label.replace(/^'(?=[=+\-@'])/, '') : undefined
  const variants = variantsOf(table.headers.map((header, column) => [header, fields[column]]))
  const entries = pairedWithSolutions(grids)
  const lines = { first: number, last: number + text.split('\n').length - 1, columns: table.header }
  for (const entry of entries) {
    const part = partOf(entry, entries)
    sink.entry({ ...withVariants(entry, variants), name }, { format: 'table', ...lines, part })
  }
  return true
}

/** The fault of a row that fits the table but has no puzzle. A total has none, and nor has a phrase with a comma. */
export function faultOfRecord({ number, text }: Line, table: Table): Entry | undefined {
  const fields = fieldsOf(text, table.delimiter)
  if (fields.length !== table.headers.length || /^(total|sum|average|mean)|^[^,]*, \p{L}/iu.test(text))
    return undefined
  const held = fields[table.puzzle]!
  const cause = held ? `holds ${JSON.stringify(excerpt(held))}, not 81 cells` : 'is empty'
  return unreadable(`line ${number}`, `The puzzle column ${cause}`)
}

const hasOddQuotes = (text: string) => text.split('"').length % 2 === 0

export const opensQuotedField = (text: string) =>
  text.includes('"') && hasOddQuotes(text) && /(^|[,;\t|]) ?"[^"]*$/.test(text.replaceAll('""', ''))

/** A record whose quoted field goes on below. `readLine` gets it whole, or only its first line if the quote never closes. */
export function quotedRecord(readLine: (line: Line) => void): Piece {
  let [seen, isOpen] = [0, false]
  return {
    wantsMore(text) {
      if (hasOddQuotes(text)) isOpen = !isOpen
      return isOpen && ++seen < MAX_RECORD_LINES
    },
    read(lines) {
      const own = isOpen ? lines.slice(0, 1) : lines
      readLine({ number: lines[0]!.number, text: own.map(({ text }) => text).join('\n') })
      return lines.slice(own.length)
    },
  }
}
