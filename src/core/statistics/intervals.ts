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
