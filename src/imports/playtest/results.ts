// Works out each row's attempts and wins from whichever columns there are.
import { describeProblem } from '#core/result'
import { outcomeOf } from '../meanings'
import { pick, say, warn, type Phrase, type Sentence } from '../reading'
import type { Counting } from '../recipe'
import { isBlank } from '../sheet/cells'
import { numberColumn } from '../sheet/numbers'
import { asSheet, cellAt, numbersOf, sampleCells } from '../sheet/table'
import { holdsNumbers } from './contents'
import { countingOfAttempts, countingOfTotals, increments } from './counting'
import { START, WIN, type Meanings } from './events'
import type { Field } from './fields'
import { columnOf, fieldPhrase, has, isOpen, propose, type Log } from './log'
import type { OddRowLog } from './odd-rows'

/** By row. A sheet of times alone has none of these. */
export interface Results {
  /** For a start event, how many attempts it begins. */
  attempts?: Float64Array
  wins?: Float64Array
  statedWinRate?: Float64Array
  players?: Float64Array
  counting: Partial<Record<Field, Counting>>
  sentences: Sentence[]
}

/** `won` is 1 or 0, from the row's outcome or event. `rate` is any of the three kinds. */
type Source = Field | 'won' | 'rate'

interface Formula {
  from: [Source] | [Source, Source]
  attempts: (a: number, b: number) => number
  wins: (a: number, b: number) => number
  says?: (a: Phrase, b: Phrase) => Sentence
}

const first = (a: number) => a
const second = (_: number, b: number) => b
const both = (a: number, b: number) => a + b
const product = (a: number, b: number) => a * b

/** The first whose columns are there is used. */
const FORMULAS: Formula[] = [
  {
    from: ['attempts', 'wins'],
    attempts: first,
    wins: second,
    says: (a, b) => say`${a} counts the attempts, and ${b} the wins.`,
  },
  {
    from: ['attempts', 'won'],
    attempts: first,
    wins: second,
    says: (a) => say`${a} counts the row’s attempts, of which only the last can be a win.`,
  },
  {
    from: ['attempts', 'losses'],
    attempts: first,
    wins: (a, b) => a - b,
    says: (a, b) => say`${a} counts the attempts, and ${b} those that were lost.`,
  },
  {
    from: ['retries', 'wins'],
    attempts: (a) => a + 1,
    wins: second,
    says: (a, b) => say`${a} counts the attempts after the first, and ${b} the wins.`,
  },
  {
    from: ['retries', 'won'],
    attempts: (a) => a + 1,
    wins: second,
    says: (a) => say`${a} counts the lost attempts before the row’s own.`,
  },
  {
    from: ['count', 'won'],
    attempts: first,
    wins: product,
    says: (a) => say`${a} says how often the row happened.`,
  },
  {
    from: ['losses', 'wins'],
    attempts: both,
    wins: second,
    says: (a, b) => say`${b} counts the wins, and ${a} the losses.`,
  },
  {
    from: ['losses', 'won'],
    attempts: both,
    wins: second,
    says: (a) => say`${a} counts the row’s lost attempts.`,
  },
  {
    from: ['attempts', 'rate'],
    attempts: first,
    wins: (a, b) => Math.round(a * b),
    says: (a, b) => say`${a} counts the attempts, and the wins follow from ${b}.`,
  },
  {
    from: ['players', 'wins'],
    attempts: first,
    wins: second,
    says: (_, b) =>
      warn`${b} counts the wins. No column gives attempts, so each player counts as one attempt.`,
  },
  {
    from: ['players', 'won'],
    attempts: first,
    wins: product,
    says: () => warn`No column gives attempts, so each player counts as one attempt.`,
  },
  { from: ['won'], attempts: () => 1, wins: first },
  {
    from: ['wins'],
    attempts: () => 1,
    wins: first,
    says: (a) => say`${a} says whether the row’s attempt was won.`,
  },
  {
    from: ['losses'],
    attempts: () => 1,
    wins: (a) => 1 - a,
    says: (a) => say`${a} says whether the row’s attempt was lost.`,
  },
]

const RATES = ['winRate', 'failRate', 'attemptsPerWin'] as const
const COUNTS = ['attempts', 'wins', 'losses', 'retries', 'count'] as const
const COUNTING_WORDS = [
  ['count', 'adds up over the rows'],
  ['running', 'is a running number'],
  ['total', 'repeats a total'],
] as const

/** `earlier` gives for each row the same player's row before it on that level. */
export function readResults(
  log: Log,
  meanings: Meanings | undefined,
  earlier: Int32Array,
  odd: OddRowLog,
): Results {
  const sentences: Sentence[] = []
  const counting: Results['counting'] = {}
  const sources: Partial<Record<Source, Float64Array>> = {}
  if (meanings) sources.won = Float64Array.from(meanings.ofRow, (meaning) => Number(meaning === WIN))
  const hasStarts = meanings?.ofRow.includes(START) ?? false
  if (meanings && standsForManyRows(log, meanings, earlier)) {
    propose(log, 'count', ...log.fields.attempts!)
    propose(log, 'attempts')
  }

  for (const field of [...COUNTS, 'players'] as const) {
    const values = readCounts(log, field, sentences)
    if (!values) continue
    const isBesideOutcome = meanings !== undefined && field !== 'count' && field !== 'players'
    const seen = isBesideOutcome
      ? countingOfAttempts(values, earlier, (row) => odd.counts(row) && meanings.ofRow[row] !== START)
      : field === 'wins'
        ? counting.attempts
        : field === 'attempts'
          ? countingOfTotals(values, earlier)
          : field === 'players'
            ? countingOfPlayers(values, earlier)
            : undefined
    const how = log.settled.counting?.[field] ?? seen ?? 'count'
    if (how !== 'count') counting[field] = how
    const phrase = pick<Counting>(`Numbers of the ${field}`, how, COUNTING_WORDS, (chosen) => ({
      counting: { [field]: chosen },
    }))
    const isRepeated = earlier.some((row) => row >= 0)
    if (isBesideOutcome && how !== 'count')
      sentences.push(say`${fieldPhrase(log, field)} ${phrase}, so each row is one attempt.`)
    else if (isBesideOutcome && hasStarts && isOpen(log, field)) propose(log, field)
    else {
      sources[field] = increments(values, earlier, how)
      const isTold = how !== 'count' || (isRepeated && (field === 'attempts' || isBesideOutcome))
      if (isTold)
        sentences.push(
          (isBesideOutcome
            ? warn
            : say)`${fieldPhrase(log, field)} ${phrase} of ${has(log, 'player') ? 'a player on ' : ''}a level.`,
        )
    }
  }

  const rateField = RATES.find((field) => has(log, field))
  const isThere = (source: Source) => (source === 'rate' ? rateField : sources[source]) !== undefined
  const formula = FORMULAS.find(({ from }) => from.every(isThere))
  const used = (formula?.from ?? ['rate']).map((source) => (source === 'rate' ? rateField : source))
  for (const field of [...COUNTS, ...RATES]) {
    if (!has(log, field) || used.includes(field) || counting[field]) continue
    if (isOpen(log, field)) propose(log, field)
    else sentences.push(say`${fieldPhrase(log, field)} is not needed beside the other columns.`)
  }
  if (rateField && used.includes(rateField)) sources.rate = readRates(log, rateField, odd, sentences)
  const shared = { players: sources.players, counting, sentences }
  if (!formula) {
    if (rateField)
      sentences.unshift(
        say`${fieldPhrase(log, rateField)} gives the win rate. ${fieldPhrase(log, 'attempts', 'No column')} counts the attempts.`,
      )
    return { ...shared, statedWinRate: sources.rate }
  }

  const fields = used.map((source) => (source === 'won' ? 'outcome' : source!))
  const [a, b = a] = formula.from.map((source) => sources[source]!) as [Float64Array, Float64Array?]
  for (const [at, source] of formula.from.entries()) {
    if (source === 'won' || source === 'rate') continue
    const column = columnOf(log, source)!
    const values = sources[source]!
    // A pivot table leaves a cell empty where nothing happened.
    if (formula.from.length > 1 && (source === 'wins' || source === 'losses') && !values.includes(0)) {
      const isZero = (row: number) => cellAt(column, row) === '' && (at === 0 ? b : a)[row]! > 0
      if (source === 'wins') odd.mark('blank-wins', column.header, isZero)
      for (let row = 0; row < values.length; row++) if (isZero(row)) values[row] = 0
    }
    odd.mark('bad-count', column.header, (row) => !(values[row]! >= 0))
  }
  const attempts = a.map((value, row) => formula.attempts(value, b[row]!))
  const wins = a.map((value, row) => formula.wins(value, b[row]!))
  odd.mark('bad-count', undefined, (row) => wins[row]! < 0)
  if (formula.says)
    sentences.unshift(formula.says(fieldPhrase(log, fields[0]!), fieldPhrase(log, fields.at(-1)!)))
  return { ...shared, attempts, wins }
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

/** The same count of players on each of a level's rows is that of the level. */
function countingOfPlayers(values: Float64Array, earlier: Int32Array): Counting {
  const later = earlier.filter((row) => row >= 0)
  const isSame = earlier.every((before, row) => before < 0 || values[before] === values[row])
  return later.length > 1 && isSame && new Set(values).size > 1 ? 'total' : 'count'
}

function readCounts(log: Log, field: Field, sentences: Sentence[]): Float64Array | undefined {
  const column = columnOf(log, field)
  if (!column) return undefined
  const { read, notes } = numberColumn(asSheet(log.table, column), 0, { whole: true })
  sentences.push(...notes.map((note) => warn`${describeProblem(note)}`))
  if (holdsNumbers(log.table, column)) return numbersOf(column, read)
  return numbersOf(column, (cell) => (outcomeOf(cell) ? Number(outcomeOf(cell) === 'win') : read(cell)))
}

function readRates(
  log: Log,
  field: (typeof RATES)[number],
  odd: OddRowLog,
  sentences: Sentence[],
): Float64Array {
  const column = columnOf(log, field)!
  const { read, notes, unit } = numberColumn(asSheet(log.table, column), 0)
  sentences.push(...notes.map((note) => warn`${describeProblem(note)}`))
  const values = sampleCells(column).flatMap((cell) => read(cell) ?? [])
  const isPercent = unit === '%' || 2 * values.filter((value) => value > 1).length >= values.length
  if (field !== 'attemptsPerWin' && !isPercent && /%|pct|percent/i.test(column.header)) {
    sentences.push(warn`The values of ${fieldPhrase(log, field)} are read as fractions of 1.`)
  }
  // Attempts over no wins have no value, which programs write in many ways.
  const isEndless = (cell: string) =>
    field === 'attemptsPerWin' && (isBlank(cell) || /^(inf\w*|∞|#DIV\/0!|0)$/i.test(cell))
  const rates = numbersOf(column, (cell) => {
    const value = read(cell) ?? NaN
    const share = isEndless(cell)
      ? 0
      : field === 'attemptsPerWin'
        ? 1 / value
        : isPercent
          ? value / 100
          : value
    return field === 'failRate' ? 1 - share : share
  })
  odd.mark('bad-rate', column.header, (row) => !(rates[row]! >= 0 && rates[row]! <= 1))
  odd.mark('blank-wins', column.header, (row) => isEndless(cellAt(column, row)))
  return rates
}
