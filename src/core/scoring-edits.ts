import type { Part, Range, Scoring } from './scoring'
import { sum } from './statistics/summary'

export function withPart(scoring: Scoring, partId: string, change: (part: Part) => Part): Scoring {
  return { ...scoring, parts: scoring.parts.map((part) => (part.id === partId ? change(part) : part)) }
}

/** Changes a metric's range in every part that uses it. */
export function withRange(scoring: Scoring, metricId: string, range: Partial<Range>): Scoring {
  const parts = scoring.parts.map((part) => ({
    ...part,
    metrics: part.metrics.map((metric) => (metric.id === metricId ? { ...metric, ...range } : metric)),
  }))
  return { ...scoring, parts }
}

export function withWeight<T extends { id: string; weight: number }>(
  terms: readonly T[],
  id: string,
  weight: number,
): T[] {
  return terms.map((term) => (term.id === id ? { ...term, weight } : term))
}

export function totalWeight(terms: readonly { weight: number }[]): number {
  return sum(terms.map(({ weight }) => weight))
}

const WEIGHT_STEPS = 1000

/** The same proportions in thousandths that add up to 1. The heaviest term takes what rounding leaves over. */
export function balanced<T extends { weight: number }>(terms: readonly T[]): T[] {
  const total = totalWeight(terms)
  const steps = terms.map(({ weight }) =>
    Math.round(WEIGHT_STEPS * (total > 0 ? weight / total : 1 / terms.length)),
  )
  const heaviest = steps.indexOf(Math.max(...steps))
  const spare = WEIGHT_STEPS - sum(steps)
  return terms.map((term, at) => ({
    ...term,
    weight: (steps[at]! + (at === heaviest ? spare : 0)) / WEIGHT_STEPS,
  }))
}
