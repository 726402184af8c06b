import type { Problem } from '#core/result'
import { columnPhrase, type Phrase, type Sentence } from '#imports/reading'
import type { Recipe } from '#imports/recipe'
import { joinColumns, shareOf, type Column, type Table } from '#imports/sheet/table'

export const FIELD_LABELS = {
  player: 'Child',
  startedAt: 'Start',
  endedAt: 'End',
  duration: 'Duration',
  mistakes: 'Mistakes',
  correct: 'Right answers',
  total: 'Answers in all',
  longPauses: 'Long pauses',
  quit: 'Quit',
  outcome: 'Outcome',
  difficulty: 'Difficulty',
}

export type Field = keyof typeof FIELD_LABELS
export const LOG_FIELDS = Object.keys(FIELD_LABELS) as Field[]

/** The usual headers. They find the header row, and come first among the columns whose values fit. */
export const HEADERS: Record<Field, string[]> = {
  player: ['player id', 'player', 'child id', 'child', 'user id', 'user', 'student id', 'name', 'spieler'],
  startedAt: [
    'startedAt',
    'start time',
    'start',
    'started',
    'beginn',
    'timestamp',
    'date time',
    'date',
    'datum',
  ],
  endedAt: ['endedAt', 'end time', 'end', 'ende'],
  duration: ['duration', 'solve time', 'seconds', 'time taken', 'dauer'],
  mistakes: ['mistakes', 'mistake count', 'errors', 'fehler'],
  correct: ['correct'],
  total: ['total'],
  longPauses: ['longPauses', 'long pause count', 'pauses', 'pausen'],
  quit: ['quit', 'didQuit', 'quits', 'gave up', 'abandoned', 'abgebrochen'],
  outcome: ['outcome', 'completed', 'result', 'status'],
  // A list of levels has this column too, so it is no sign of a log's header or tab.
  difficulty: [],
}

/** Fields that say the same in another way, so that choosing one gives up the other. */
const REPLACES: Partial<Record<Field, Field>> = { quit: 'outcome', outcome: 'quit', correct: 'mistakes' }

export type LogColumns = Partial<Record<Field, Column[]>>

/** A log's cells, and which of its columns is each field. */
export interface LogSource {
  table: Table
  recipe: Recipe
  /** An empty list is the user's word that there is no such column. */
  columns: LogColumns
}

/** What was made of some of a log's columns. */
export interface FieldReading {
  sentences: Sentence[]
  /** What the proposal settled. */
  settings?: Recipe
  /** With any of these, the log cannot be replayed. */
  problems?: Problem[]
}

/** Why a row is left out. */
export interface CellFault {
  column: Column
  /** Follows the cell: "is negative". */
  cause: string
  fix: string
}

/** A number for each row, and what is wrong where it cannot be used. */
export interface RowValues {
  values: Float64Array
  faultAt: (row: number) => CellFault | undefined
}

export function columnOf({ columns }: LogSource, field: Field): Column | undefined {
  const parts = columns[field] ?? []
  return parts.length > 0 ? joinColumns(parts, ' ') : undefined
}

export function unusedColumns({ table, columns }: LogSource): Column[] {
  const used = new Set(Object.values(columns).flat())
  return table.columns.filter((column) => !used.has(column))
}

/** The settings that give a column to a field. */
export function mapping(field: Field, header: string): Recipe {
  const replaced = REPLACES[field]
  return { columns: { [field]: [header], ...(replaced && { [replaced]: [] }) } }
}

/** The menu of a field's column. The likeliest come first, since the command line shows the first as its example. */
export function fieldPhrase(source: LogSource, field: Field, none = 'no column'): Phrase {
  const chosen = source.columns[field] ?? []
  const holdsFigures = (column: Column) => shareOf(column, (cell) => /^\d/.test(cell)) > 0.5
  const isFigure = !['player', 'quit', 'outcome'].includes(field)
  const unused = unusedColumns(source)
  const likely = unused.filter((column) => holdsFigures(column) === isFigure)
  const offered = new Set([...chosen, ...likely, ...unused, ...source.table.columns])
  const headersOf = (columns: Iterable<Column>) => [...columns].map(({ header }) => header)
  const named = { id: field, label: FIELD_LABELS[field] }
  const phrase = columnPhrase(named, headersOf(chosen), headersOf(offered), { none })
  if (source.columns[field]) return phrase
  // Until the user says that there is no such column, that is still a choice to make.
  return {
    ...phrase,
    text: 'no column',
    choices: phrase.choices.map((each) => ({ ...each, current: false })),
  }
}
