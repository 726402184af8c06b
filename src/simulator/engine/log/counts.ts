import { list } from '#core/text'
import { say, warn, type Sentence } from '#imports/reading'
import type { Sequence } from '#imports/sequence'
import { isBlank, parseBoolean } from '#imports/sheet/cells'
import { headerWords, quoted } from '#imports/sheet/columns'
import { numberColumn } from '#imports/sheet/numbers'
import { asSheet, numbersOf, shareOf, type Column } from '#imports/sheet/table'
import { FRACTION } from './columns'
import {
  columnOf,
  fieldPhrase,
  unusedColumns,
  type FieldReading,
  type LogSource,
  type RowValues,
} from './fields'
import { OTHER_THINGS } from './players'
import { countingPhrase, increments, isStandardLog, saysRunning, stepsOfGrowth } from './running'

const MAX_COUNT = 10_000
/** Counts that rise this often and never fall are worth a question, or can be no accident. */
const RISES = { doubtful: 3, sure: 8 }

type Counts = RowValues & FieldReading

export function readMistakes(source: LogSource, sequence: Sequence): Counts {
  const [column, correct] = [columnOf(source, 'mistakes'), columnOf(source, 'correct')]
  if (column) return readCounts(source, 'mistakes', column, sequence)
  if (correct) return wrongAnswers(source, correct)
  const rivals = source.columns.mistakes ? [] : unusedColumns(source).filter(couldCountMistakes)
  if (rivals.length === 0) return noCounts(source, 'mistakes', ', and every completion counts as flawless')
  const phrase = fieldPhrase(source, 'mistakes', 'none were counted')
  const headers = list(
    rivals.map(({ header }) => quoted(header)),
    'or',
  )
  const fix = `Choose its column, which could be ${headers}, or say that the log has none.`
  return {
    ...noCounts(source, 'mistakes'),
    sentences: [warn`The mistakes are in ${phrase}.`],
    problems: [{ cause: 'The column "mistakes" is missing', fix }],
  }
}

export function readPauses(source: LogSource, sequence: Sequence): Counts {
  const column = columnOf(source, 'longPauses')
  return column ? readCounts(source, 'longPauses', column, sequence) : noCounts(source, 'longPauses')
}

function couldCountMistakes(column: Column): boolean {
  const isSmall = shareOf(column, (cell) => /^\d\d?$/.test(cell)) > 0.9
  return isSmall && column.values.includes('0') && !OTHER_THINGS.test(headerWords(column.header))
}

const NOUNS = { mistakes: 'mistakes', longPauses: 'long pauses' }

function noCounts(source: LogSource, field: keyof typeof NOUNS, effect = ''): Counts {
  const isChosen = source.columns[field] !== undefined
  const subject = isChosen || unusedColumns(source).length > 0 ? fieldPhrase(source, field) : 'no column'
  return {
    values: new Float64Array(source.table.lines.length),
    faultAt: () => undefined,
    sentences: [(isChosen ? say : warn)`With ${subject} for ${NOUNS[field]}, none are assumed${effect}.`],
  }
}

function readCounts(
  source: LogSource,
  field: keyof typeof NOUNS,
  column: Column,
  sequence: Sequence,
): Counts {
  const { read } = numberColumn(asSheet(source.table, column), 0)
  const written = numbersOf(column, read)
  const given = source.recipe.counting?.[field]
  const rises = stepsOfGrowth(written, sequence)
  const isRunning = given
    ? given === 'running'
    : !isStandardLog(source) && rises >= (saysRunning(column) ? 2 : RISES.sure)
  const values = isRunning ? increments(written, sequence) : written
  const [phrase, counting] = [fieldPhrase(source, field), countingPhrase(field, isRunning)]
  const sentences: Sentence[] = [
    !given && (isRunning || rises >= RISES.doubtful)
      ? warn`The ${NOUNS[field]} only grow, and are read ${counting} from ${phrase}.`
      : say`${phrase} gives the ${NOUNS[field]} ${counting}.`,
  ]
  const blanks = column.values.map(isBlank)
  if (field === 'longPauses' && blanks.includes(true)) {
    column.codes.forEach((code, row) => blanks[code] && (values[row] = 0))
    sentences.push(say`An empty cell under ${quoted(column.header)} counts as 0.`)
  }
  const settings = isRunning ? { counting: { [field]: 'running' as const } } : {}
  return { ...checked(column, values), sentences, settings }
}

function checked(column: Column, values: Float64Array): RowValues {
  function faultAt(row: number) {
    const cause = faultOf(values[row]!)
    return cause === undefined ? undefined : { column, cause, fix: 'Give a whole number, from 0 up.' }
  }
  return { values, faultAt }
}

function faultOf(value: number): string | undefined {
  if (Number.isNaN(value)) return 'is not a number'
  if (value < 0) return 'is negative'
  if (!Number.isInteger(value)) return 'is not a whole number'
  return value > MAX_COUNT ? `is over the limit of ${MAX_COUNT}` : undefined
}

/** From right answers beside their total, from "7/10", or from whether the row's one answer was right. */
function wrongAnswers(source: LogSource, column: Column): Counts {
  const total = columnOf(source, 'total')
  const [phrase, totalPhrase] = [fieldPhrase(source, 'correct'), fieldPhrase(source, 'total')]
  if (!total) {
    const values = numbersOf(column, missedIn)
    const fault = {
      column,
      cause: 'does not say how many answers were wrong',
      fix: 'Write true, false or 7/10.',
    }
    const faultAt = (row: number) => (faultOf(values[row]!) ? fault : undefined)
    if (shareOf(column, (cell) => missedIn(cell) !== undefined) > 0.9)
      return {
        values,
        faultAt,
        sentences: [say`Each answer that ${phrase} does not give as right is a mistake.`],
      }
    const fix = `${quoted(column.header)} gives the mistakes only beside the number of all answers.`
    const sentences = [warn`The mistakes are the answers in ${totalPhrase} less the right ones in ${phrase}.`]
    return { values, faultAt, sentences, problems: [{ cause: 'The column "total" is missing', fix }] }
  }
  const countsIn = (each: Column) =>
    checked(each, numbersOf(each, numberColumn(asSheet(source.table, each), 0).read))
  const [right, all] = [countsIn(column), countsIn(total)]
  const values = all.values.map((answers, row) => answers - right.values[row]!)
  const tooMany = { column, cause: 'is more than all the answers', fix: 'Check both columns.' }
  return {
    values,
    faultAt: (row) => right.faultAt(row) ?? all.faultAt(row) ?? (values[row]! < 0 ? tooMany : undefined),
    sentences: [say`The mistakes are the answers in ${totalPhrase} less the right ones in ${phrase}.`],
  }
}

function missedIn(cell: string): number | undefined {
  const [, right, all] = FRACTION.exec(cell) ?? []
  if (all) return Number(all) - Number(right)
  const isRight = parseBoolean(cell)
  return isRight === undefined ? undefined : Number(!isRight)
}
