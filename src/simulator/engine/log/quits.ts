import { count } from '#core/text'
import { outcomeOf, wordingOf } from '#imports/meanings'
import { listed, pick, say, warn } from '#imports/reading'
import { entryOf, type Meaning } from '#imports/recipe'
import { isBlank, keyword, parseBoolean } from '#imports/sheet/cells'
import { headerWords, quoted } from '#imports/sheet/columns'
import { numbersOf, valueCounts, type Column } from '#imports/sheet/table'
import {
  columnOf,
  fieldPhrase,
  unusedColumns,
  type FieldReading,
  type LogSource,
  type RowValues,
} from './fields'
import type { Privacy } from './privacy'

const MAX_SHOWN_VALUES = 12

/** What `readQuits` gives for a row. */
export const ENDINGS = { win: 0, quit: 1, nothing: 2 }
type Ending = keyof typeof ENDINGS

const ENDING_OF: Record<Meaning, Ending> = {
  win: 'win',
  end: 'win',
  quit: 'quit',
  loss: 'quit',
  start: 'nothing',
  nothing: 'nothing',
}

const WORDS = [
  ['win', 'a completion'],
  ['quit', 'a quit'],
  ['nothing', 'no attempt'],
] as const

export function readQuits(source: LogSource, privacy: Privacy): RowValues & FieldReading {
  const field = source.columns.quit?.length ? 'quit' : 'outcome'
  const column = columnOf(source, field)
  if (!column) {
    const isChosen = (source.columns.quit ?? source.columns.outcome) !== undefined
    const subject = isChosen || unusedColumns(source).length > 0 ? fieldPhrase(source, field) : 'no column'
    return {
      values: new Float64Array(source.table.lines.length),
      faultAt: () => undefined,
      sentences: [(isChosen ? say : warn)`With ${subject} for quits, none are assumed.`],
    }
  }

  const given = new Map(
    Object.entries(source.recipe.outcomes ?? {}).map(([value, meaning]) => [keyword(value), meaning]),
  )
  const proposed = meaningsIn(column, field === 'quit')
  const meaningOf = (cell: string) =>
    entryOf(source.recipe.outcomes, cell) ?? given.get(keyword(cell)) ?? proposed(cell)
  const endingOf = (cell: string): Ending | undefined => {
    const meaning = meaningOf(cell)
    return meaning && ENDING_OF[meaning]
  }
  const values = numbersOf(column, (cell) => {
    const ending = endingOf(cell)
    return ending && ENDINGS[ending]
  })

  const rows = valueCounts(column)
  const shown = column.values
    .map((cell, code) => ({ cell, rows: rows[code]! }))
    .sort((a, b) => b.rows - a.rows)
    .slice(0, MAX_SHOWN_VALUES)
    .filter(({ cell }) => proposed(cell) !== undefined || privacy.mayQuote(column, cell))
  const clauses = shown.map(({ cell }) => {
    const name = cell === '' ? 'an empty cell' : quoted(cell)
    const phrase = pick<Ending | undefined>(`Meaning of ${name}`, endingOf(cell), WORDS, (meaning) => ({
      outcomes: { [cell]: meaning! },
    }))
    return { cell, words: [name, ' is ', endingOf(cell) ? phrase : { ...phrase, text: 'not understood' }] }
  })
  const isDoubtful = ({ cell }: { cell: string }) =>
    !given.has(keyword(cell)) && (proposed(cell) ?? 'loss') === 'loss'
  const wordsOf = (some: typeof clauses) => listed(some.map(({ words }) => words)).flat()
  const [sure, doubtful] = [clauses.filter((clause) => !isDoubtful(clause)), clauses.filter(isDoubtful)]
  const phrase = fieldPhrase(source, field)
  const effect = values.includes(ENDINGS.quit) ? '' : ', so there are no quits'
  const sentences = [
    sure.length > 0
      ? say`Under ${phrase}, ${wordsOf(sure)}${effect}.`
      : say`${phrase} tells how each attempt ended.`,
  ]
  if (doubtful.length > 0)
    sentences.push(warn`The rules know only completions and quits: ${wordsOf(doubtful)}.`)
  const passedOver = values.filter((value) => value === ENDINGS.nothing).length
  if (passedOver > 0) sentences.push(warn`Left out as no attempt: ${count(passedOver, 'row')}.`)

  const fault =
    field === 'quit'
      ? { column, cause: 'is neither true nor false', fix: 'Write true or false, or say what it means.' }
      : { column, cause: 'is neither a completion nor a quit', fix: 'Say what it means.' }
  return { values, sentences, faultAt: (row) => (Number.isNaN(values[row]) ? fault : undefined) }
}

/** A yes means what the header says. A `loss` was not completed, but may not have been given up. */
function meaningsIn(column: Column, isQuit: boolean): (cell: string) => Meaning | undefined {
  const { verb } = wordingOf(column.header)
  const failure: Meaning = /complet|finish|done/.test(headerWords(column.header)) ? 'quit' : 'loss'
  const [yes, no]: [Meaning, Meaning] =
    isQuit || verb === 'quit' ? ['quit', 'win'] : verb === 'loss' ? ['loss', 'win'] : ['win', failure]
  function written(cell: string): Meaning | undefined {
    const flag = parseBoolean(cell)
    return flag === undefined ? outcomeOf(cell) : flag ? yes : no
  }
  // Spreadsheets often mark one of the two endings, and leave the other empty.
  const marked = new Set(column.values.slice(0, MAX_SHOWN_VALUES).map(written))
  const hasQuits = marked.has('quit') || marked.has('loss')
  const blank = no === 'win' || !marked.has('win') ? 'win' : hasQuits ? undefined : 'loss'
  return (cell) => (isBlank(cell) ? blank : written(cell))
}
