// Reads the columns that count attempts, wins, losses and players.
import { describeProblem } from '#core/result'
import { outcomeOf } from '../meanings'
import { pick, say, warn, type Sentence } from '../reading'
import type { Counting } from '../recipe'
import type { Sequence } from '../sequence'
import { isBlank } from '../sheet/cells'
import { numberColumn } from '../sheet/numbers'
import { asSheet, numbersOf } from '../sheet/table'
import { holdsNumbers } from './contents'
import { countingOfAttempts, countingOfPlayers, countingOfTotals, increments } from './counting'
import { START, type Meanings } from './events'
import type { Field } from './fields'
import type { Sources } from './formulas'
import { fieldPhrase, has, isOpen, propose, type Log } from './log'
import { OddRowLog } from './odd-rows'

export const COUNTS = ['attempts', 'wins', 'losses', 'retries', 'count'] as const
const COUNTING_WORDS = [
  ['count', 'adds up over the rows'],
  ['running', 'is a running number'],
  ['total', 'repeats a total'],
] as const

export interface RowContext {
  meanings: Meanings | undefined
  /** For each row, the same player's row before it on that level. */
  earlier: Int32Array
  sequence: Sequence
  levelOfRow: Int32Array
  isWin: (row: number) => boolean
  odd: OddRowLog
}

/** What each row adds to each count. A number that only repeats or numbers the rows adds nothing, and is left out. */
export function readSources(log: Log, context: RowContext) {
  const { meanings, earlier } = context
  const sentences: Sentence[] = []
  const counting: Partial<Record<Field, Counting>> = {}
  const sources: Sources = {}
  const hasStarts = meanings?.ofRow.includes(START) ?? false
  const hasRepeats = earlier.some((row) => row >= 0)
  if (meanings && standsForManyRows(log, meanings, earlier)) {
    propose(log, 'count', ...log.fields.attempts!)
    propose(log, 'attempts')
  }

  for (const field of [...COUNTS, 'players'] as const) {
    const values = readCounts(log, field, sentences)
    if (!values) continue
    const isBesideOutcome = meanings !== undefined && field !== 'count' && field !== 'players'
    const seen = field === 'wins' && !isBesideOutcome ? counting.attempts : countingOf(field, values, context)
    const how = log.settled.counting?.[field] ?? seen ?? 'count'
    if (how !== 'count') counting[field] = how
    const column = fieldPhrase(log, field)
    const phrase = pick<Counting>(`Numbers of the ${field}`, how, COUNTING_WORDS, (chosen) => ({
      counting: { [field]: chosen },
    }))
    if (isBesideOutcome && how !== 'count') {
      sentences.push(say`${column} ${phrase}, so each row is one attempt.`)
    } else if (isBesideOutcome && hasStarts && isOpen(log, field)) {
      propose(log, field)
    } else {
      sources[field] = increments(values, earlier, how)
      if (how === 'count' && !(hasRepeats && (field === 'attempts' || isBesideOutcome))) continue
      const tell = isBesideOutcome && !log.settled.counting?.[field] ? warn : say
      sentences.push(tell`${column} ${phrase} of ${has(log, 'player') ? 'a player on ' : ''}a level.`)
    }
  }
  return { sources, counting, sentences }
}

function countingOf(field: Field, values: Float64Array, context: RowContext): Counting {
  const { meanings, earlier, odd } = context
  if (field === 'players') return countingOfPlayers(values, earlier)
  if (field === 'count') return 'count'
  if (!meanings) return field === 'attempts' ? countingOfTotals(values, context) : 'count'
  return countingOfAttempts(values, {
    ...context,
    isCounted: (row) => odd.counts(row) && meanings.ofRow[row] !== START,
  })
}

/** With no player and one row for each level and outcome, "attempts" says how many ended that way. */
function standsForManyRows(log: Log, { ofRow }: Meanings, earlier: Int32Array): boolean {
  if (
    has(log, 'player', 'count') ||
    !has(log, 'attempts') ||
    !isOpen(log, 'attempts') ||
    !isOpen(log, 'count')
  )
    return false
  const later = [...earlier.keys()].filter((row) => earlier[row]! >= 0)
  const isNew = (row: number) => {
    let at = earlier[row]!
    while (at >= 0 && ofRow[at] !== ofRow[row]) at = earlier[at]!
    return at < 0
  }
  return later.length >= (earlier.length - later.length) / 2 && later.every(isNew)
}

/** The counts of several columns, such as losses and quits, add up. */
function readCounts(log: Log, field: Field, sentences: Sentence[]): Float64Array | undefined {
  const [counts, ...others] = (log.fields[field] ?? []).map((column, at) => {
    const { read, notes } = numberColumn(asSheet(log.table, column), 0, { whole: true })
    sentences.push(...notes.map((note) => warn`${describeProblem(note)}`))
    if (holdsNumbers(log.table, column))
      return numbersOf(column, (cell) => (at > 0 && isBlank(cell) ? 0 : read(cell)))
    return numbersOf(column, (cell) => (outcomeOf(cell) ? Number(outcomeOf(cell) === 'win') : read(cell)))
  })
  return counts && others.reduce((sums, more) => sums.map((sum, row) => sum + more[row]!), counts)
}
