// The difficulty at which each attempt was played. A replay does not need it, so its faults leave out no row.
import type { Problem } from '#core/result'
import { count } from '#core/text'
import { pick, say, type Sentence } from '#imports/reading'
import { isBlank } from '#imports/sheet/cells'
import { describeColumns, headerWords, quoted } from '#imports/sheet/columns'
import { numberColumn } from '#imports/sheet/numbers'
import { asSheet, cellAt, numbersOf, shareOf, type Column, type Table } from '#imports/sheet/table'
import { cellProblem, MAX_LISTED, type LoggedAttempt } from './attempts'
import { columnOf, fieldPhrase, unusedColumns, type FieldReading, type LogSource } from './fields'
import type { Privacy } from './privacy'

const DIFFICULTY = /\b(difficult\w*|dificultad|schwierigkeit\w*)|^diff$/
const BEFORE = /\b(before|played|vorher)\b/
const AFTER = /\b(after|next|new|end|final|nachher|danach|neue?)\b/
const DERIVED =
  /\b(mean|avg|average|min|max|change|delta|step|adjust\w*|target|perceived|rated|id|code|no|nr)\b/
const PER_CENT = /%|\b(pct|per ?cent\w*|prozent|hundredths)\b/

export interface AttemptAtDifficulty extends LoggedAttempt {
  difficulty: number
}

export function hasDifficulty(attempt: LoggedAttempt): attempt is AttemptAtDifficulty {
  return attempt.difficulty !== undefined
}

/** The unused columns whose header could mean the difficulty of play, the likeliest first. */
function candidates(source: LogSource): Column[] {
  const says = ({ header }: Column, words: RegExp) => words.test(headerWords(header))
  const fit = (column: Column) =>
    4 * Number(shareOf(column, (cell) => /^0?[.,]\d|%$/.test(cell)) > 0.5) +
    2 * Number(holdsNumbers(column)) +
    Number(says(column, BEFORE))
  return unusedColumns(source)
    .filter((column) => says(column, DIFFICULTY) && !says(column, AFTER) && !says(column, DERIVED))
    .sort((a, b) => fit(b) - fit(a) || a.header.length - b.header.length)
}

function holdsNumbers(column: Column): boolean {
  return shareOf(column, (cell) => /^[-+]?[.,]?\d[\d.,]*(e[-+]?\d+)? ?[%f]?$/i.test(cell)) > 0.5
}

/** A column of words stays unused, so that rows can be chosen by it. */
export function proposeDifficulty(source: LogSource): Column | undefined {
  return candidates(source).find(holdsNumbers)
}

export interface Difficulties extends FieldReading {
  /** From 0 to 1, or NaN. */
  values?: Float64Array
  /** Why these rows, which are attempts, have none. */
  explain: (rows: readonly number[]) => Problem[]
}

export function readDifficulties(source: LogSource, privacy: Privacy): Difficulties {
  const { table, recipe } = source
  const column = columnOf(source, 'difficulty')
  if (!column) return { sentences: [], explain: () => [missingColumn(source, privacy)] }

  const { read, unit } = numberColumn(asSheet(table, column), 0)
  const bare = column.values.flatMap((cell) => (cell.endsWith('%') ? [] : (read(cell) ?? []))).map(denoised)
  const large = bare.filter((value) => value > 1)
  const isOtherScale = large.length > bare.filter((value) => value > 0 && value < 1).length
  const saysPerCent = unit === '%' || PER_CENT.test(headerWords(column.header))
  const outOf = recipe.outOf?.difficulty ?? (!isOtherScale ? 1 : saysPerCent ? 100 : undefined)
  const sentences = [scaleSentence(source, unit === '%' && bare.length === 0 ? 100 : outOf)]
  if (outOf === undefined) return { sentences, explain: () => [unknownScale(table, column, read)] }

  const written = numbersOf(column, (cell) =>
    denoised((read(cell) ?? NaN) / (cell.endsWith('%') ? 100 : outOf)),
  )
  function explain(rows: readonly number[]): Problem[] {
    const problems = rows.slice(0, MAX_LISTED).map((row) => {
      const cause = Number.isNaN(written[row]) ? 'is not a number' : `is not from 0 to ${outOf}`
      const fix = 'Give the difficulty at which the attempt was played.'
      return cellProblem(table, row, { column: column!, cause, fix }, privacy)
    })
    const more = rows.length - problems.length
    return more > 0
      ? [...problems, { cause: `The difficulty is also wanting on ${count(more, 'more row')}` }]
      : problems
  }
  return { sentences, explain, values: written.map((value) => (value >= 0 && value <= 1 ? value : NaN)) }
}

/** A 32-bit float prints 0.3 as 0.30000001. */
function denoised(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0
}

function scaleSentence(source: LogSource, outOf: number | undefined): Sentence {
  const scales = [...new Set([1, 10, 100, outOf ?? 1])].map((top) => [top, `from 0 to ${top}`] as const)
  const scale = pick<number | undefined>('Scale of the difficulty', outOf, scales, (top) => ({
    outOf: { difficulty: top! },
  }))
  const words = outOf === undefined ? { ...scale, text: 'on an unknown scale' } : scale
  return say`${fieldPhrase(source, 'difficulty')} gives the difficulty at which it was played, ${words}.`
}

function unknownScale(table: Table, column: Column, read: (cell: string) => number | undefined): Problem {
  const numbers = numbersOf(column, read)
  const top = numbers.reduce((most, value) => (value > most ? value : most), 0)
  return {
    place: `line ${table.lines[numbers.indexOf(top)]}, column ${quoted(column.header)}`,
    cause: `The difficulty goes up to ${top}, so it is no fraction from 0 to 1, and could be per cent or a level’s number`,
    fix: `Choose its scale in the reading, or name the number that stands for 1, as in --set outOf.difficulty=${10 ** Math.ceil(Math.log10(top))}.`,
  }
}

function missingColumn(source: LogSource, privacy: Privacy): Problem {
  const { table } = source
  const fix = 'Log the difficulty at which each attempt was played, as a number from 0 to 1.'
  const [worded] = source.columns.difficulty ? [] : candidates(source)
  if (worded) {
    const row = worded.codes.findIndex((_, at) => !/^[\d.,]+$/.test(cellAt(worded, at)))
    if (worded.values.every(isBlank)) return { cause: `The column ${quoted(worded.header)} is empty`, fix }
    return cellProblem(table, row, { column: worded, cause: 'is not a number', fix }, privacy)
  }
  const headers = table.columns.map(({ header }) => header)
  const after = headers.find((header) =>
    [DIFFICULTY, AFTER].every((words) => words.test(headerWords(header))),
  )
  return after === undefined
    ? { cause: 'The column "difficulty" is missing', fix: `${fix} ${describeColumns(headers)}` }
    : { cause: `The column ${quoted(after)} holds the difficulty after each attempt, not before it`, fix }
}
