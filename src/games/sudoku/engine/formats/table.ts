import Papa from 'papaparse'
import { matchColumns } from '#imports/sheet/columns'
import { entryOfText } from './cells'
import { isRead, unreadable, type Entry } from './entry'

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
  solution: ['solution', 'solutions', 'answer'],
  name: ['name', 'title'],
  id: ['id', 'puzzle id'],
}

/** The layout of a CSV file, from its header. */
export interface Table {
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

export function tableHeadedBy(text: string): Table | undefined {
  for (const delimiter of ['\t', ';', ',', '|']) {
    const fields = fieldsOf(text, delimiter)
    const { puzzle, ...others } = fields.length > 1 ? matchColumns(fields, HEADERS) : {}
    if (puzzle !== undefined) return { delimiter, puzzle, ...others }
  }
  return undefined
}

/** Spreadsheets keep a run of digits as text by writing '123 or ="123". */
const unguarded = (field: string) => field.replace(/^[="']{1,2}|["']$/g, '')

/** Nothing for a row that was never meant to hold a puzzle, such as a total. */
export function entryOfRecord(text: string, place: string, table: Table): Entry | undefined {
  const fields = fieldsOf(text, table.delimiter)
  const givens = unguarded(fields[table.puzzle] ?? '')
  if (!/[\d.]{4}/.test(givens)) {
    const isData =
      (fields.filter(Boolean).length > 1 || !/\p{L}/u.test(text)) && !/^(total|sum|average|mean)/i.test(text)
    return isData
      ? unreadable(
          place,
          givens
            ? `The puzzle column holds ${JSON.stringify(givens.slice(0, 20))}, not 81 cells`
            : 'The puzzle column is empty',
        )
      : undefined
  }
  const entry = entryOfText(place, givens)
  const name =
    (fields[table.name ?? -1] || fields[table.id ?? -1])?.replace(/^'(?=[=+\-@'])/, '') || undefined
  const solution = unguarded(fields[table.solution ?? -1] ?? '')
  if (!isRead(entry) || !/^\d{81}$/.test(solution)) return { ...entry, name }
  return { place, name, puzzle: { ...entry.puzzle, solution } }
}
