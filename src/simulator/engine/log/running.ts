// Some games log a total so far, where a replay needs each attempt's own share.
import { pick, type Phrase } from '#imports/reading'
import type { Counting } from '#imports/recipe'
import { eachStep, type Sequence } from '#imports/sequence'
import { headerWords } from '#imports/sheet/columns'
import type { Column } from '#imports/sheet/table'
import { growthOf } from '#imports/times'
import { FIELD_LABELS, type Field, type LogSource } from './fields'

/**
 * How often the numbers rise from one of a child's rows to the next, if they all but never fall. One rise for each
 * child says no more than that the second level is harder than the first, so those count once in all.
 */
export function stepsOfGrowth(values: Float64Array, sequence: Sequence): number {
  const { steps, share } = growthOf(values, sequence)
  if (share < 1 && (share < 0.85 || steps < 20)) return 0
  const { rows, bounds } = sequence
  const risers = bounds.filter((from, child) => {
    const own = rows.subarray(from, bounds[child + 1] ?? from)
    return own.some((row) => values[row]! > values[own[0]!]!)
  })
  return steps - Math.max(0, risers.length - 1)
}

/** The manual defines these columns as each attempt's own, so growth alone does not overrule it. */
export function isStandardLog({ table }: LogSource): boolean {
  const headers = table.columns.map(({ header }) => header)
  return ['startedAt', 'duration', 'mistakes', 'longPauses', 'quit'].every((field) => headers.includes(field))
}

export function saysRunning({ header }: Column): boolean {
  return /\b(total|cum|cumul\w*|running|so far|sum|elapsed)\b/.test(headerWords(header))
}

/** What each row added. A total that falls has started again. */
export function increments(totals: Float64Array, sequence: Sequence): Float64Array {
  const added = totals.slice()
  eachStep(
    sequence,
    (before, row) => {
      if (totals[row]! >= totals[before]!) added[row] = Number((totals[row]! - totals[before]!).toFixed(6))
    },
    (row) => totals[row]! >= 0,
  )
  return added
}

export function countingPhrase(field: Field, isRunning: boolean): Phrase {
  const words = [
    ['count', 'for each attempt'],
    ['running', 'as a running total'],
  ] as const
  return pick<Counting>(
    `Counting of the ${FIELD_LABELS[field].toLowerCase()}`,
    isRunning ? 'running' : 'count',
    words,
    (counting) => ({
      counting: { [field]: counting },
    }),
  )
}
