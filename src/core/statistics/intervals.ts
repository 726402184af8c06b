import { sum } from './summary'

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

/** The trials of one source, such as one player's attempts, which are not independent of each other. */
export interface Cluster {
  successes: number
  trials: number
}

/** How many independent trials would tell as much about the overall share as these do (Korn and Graubard). */
export function effectiveTrials(clusters: readonly Cluster[]): number {
  const trials = sum(clusters.map((cluster) => cluster.trials))
  const share = Math.min(1, sum(clusters.map((cluster) => cluster.successes)) / trials)
  const squares = sum(clusters.map((cluster) => cluster.trials ** 2))
  // At worst, each cluster counts once.
  const least = trials ** 2 / squares
  const freedom = clusters.length - 1
  if (freedom === 0 || share === 0 || share === 1) return Math.min(trials, least)
  const scatter = sum(clusters.map((cluster) => (cluster.successes - share * cluster.trials) ** 2))
  const variance = (scatter * clusters.length) / freedom / trials ** 2
  const studentT = Z_95 + 2.37 / freedom + 2.82 / freedom ** 2
  return Math.min(trials, Math.max(least, ((share * (1 - share)) / variance) * (Z_95 / studentT) ** 2))
}
