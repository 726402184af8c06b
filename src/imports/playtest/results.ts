// Works out each row's attempts and wins from whichever columns there are.
import { say, type Sentence } from '../reading'
import type { Counting } from '../recipe'
import { COUNTS, readSources, type RowContext } from './counts'
import { WIN } from './events'
import type { Field } from './fields'
import { applyFormula, FORMULAS, type Source } from './formulas'
import { fieldPhrase, has, isOpen, propose, type Log } from './log'
import { RATES, readRates } from './rates'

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

export function readResults(log: Log, context: RowContext): Results {
  const { meanings, odd } = context
  const { sources, counting, sentences } = readSources(log, context)
  if (meanings) sources.won = Float64Array.from(meanings.ofRow, (meaning) => Number(meaning === WIN))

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
  if (formula.says)
    sentences.unshift(formula.says(fieldPhrase(log, fields[0]!), fieldPhrase(log, fields.at(-1)!)))
  return { ...shared, ...applyFormula(log, formula, sources, odd) }
}
