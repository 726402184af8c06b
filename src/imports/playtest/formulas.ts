// The ways in which two columns give a row's attempts and wins.
import { say, warn, type Phrase, type Sentence } from '../reading'
import { cellAt } from '../sheet/table'
import type { Field } from './fields'
import { columnOf, type Log } from './log'
import { OddRowLog } from './odd-rows'

/** `won` is 1 or 0, from the row's outcome or event. `rate` is any of the three kinds. */
export type Source = Field | 'won' | 'rate'

export type Sources = Partial<Record<Source, Float64Array>>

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
export const FORMULAS: Formula[] = [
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

export function applyFormula(log: Log, formula: Formula, sources: Sources, odd: OddRowLog) {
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
  return { attempts, wins }
}
