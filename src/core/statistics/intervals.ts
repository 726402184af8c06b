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

/** Running sums over clusters of trials, such as each player's attempts, which are not independent of each other. */
export class ClusterSums {
  private clusters = 0
  private successes = 0
  private trials = 0
  private successSquares = 0
  private trialSquares = 0
  private products = 0

  add(successes: number, trials: number): void {
    if (trials <= 0) return
    this.clusters++
    this.successes += successes
    this.trials += trials
    this.successSquares += successes * successes
    this.trialSquares += trials * trials
    this.products += successes * trials
  }

  /** What a trial is worth as evidence of the overall share, from 0 to 1 for an independent one (Korn and Graubard). */
  worth(): number {
    const { clusters, trials, trialSquares } = this
    if (clusters === 0) return 1
    const share = Math.min(1, this.successes / trials)
    // At worst, each cluster counts once.
    const least = trials / trialSquares
    const freedom = clusters - 1
    if (freedom === 0 || share === 0 || share === 1) return Math.min(1, least)
    const scatter = Math.max(0, this.successSquares - 2 * share * this.products + share ** 2 * trialSquares)
    const variance = (scatter * clusters) / freedom / trials ** 2
    const studentT = Z_95 + 2.37 / freedom + 2.82 / freedom ** 2
    const independent = ((share * (1 - share)) / variance) * (Z_95 / studentT) ** 2
    return Math.min(1, Math.max(least, independent / trials))
  }
}
