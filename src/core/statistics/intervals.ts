import { mean, standardDeviation } from './summary'

/** A 95% confidence interval. */
export interface Interval {
  low: number
  high: number
}

export const Z_95 = 1.959964

/** For a share of successes. Unlike the normal approximation, it holds for few trials and near 0 and 1. */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials <= 0) return { low: 0, high: 1 }
  const share = Math.min(1, Math.max(0, successes / trials))
  const pull = Z_95 ** 2 / trials
  const centre = (share + pull / 2) / (1 + pull)
  const reach = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
  return { low: share === 0 ? 0 : centre - reach, high: share === 1 ? 1 : centre + reach }
}

const T_95 = [12.706, 4.303, 3.182, 2.776, 2.571]

/** Student's t: from a table for few degrees of freedom, then by its series around the normal. */
function t95(freedom: number): number {
  return T_95[freedom - 1] ?? Z_95 + 2.3723 / freedom + 2.8227 / freedom ** 2 + 2.556 / freedom ** 3
}

/** For a mean. One value gives no spread, so the interval is that value. */
export function meanInterval(values: readonly number[]): Interval & { mean: number } {
  const centre = mean(values)
  const n = values.length
  const reach = n < 2 ? 0 : (t95(n - 1) * standardDeviation(values)) / Math.sqrt(n)
  return { mean: centre, low: centre - reach, high: centre + reach }
}
