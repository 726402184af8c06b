/** The chance that a standard normal value lies this far from 0, or further (Abramowitz and Stegun, 26.2.17). */
export function twoSidedP(z: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(z))
  const series = [0.31938153, -0.356563782, 1.781477937, -1.821255978, 1.330274429].reduceRight(
    (rest, factor) => t * (factor + rest),
    0,
  )
  return Math.min(1, Math.sqrt(2 / Math.PI) * Math.exp((-z * z) / 2) * series)
}

/** Which of many tests to believe, so that about `rate` of those at most are false (Benjamini and Hochberg). */
export function discoveries(pValues: readonly (number | undefined)[], rate: number): boolean[] {
  const sorted = pValues.filter((p) => p !== undefined).sort((a, b) => a - b)
  const largest = sorted.findLast((p, at) => p <= (rate * (at + 1)) / sorted.length) ?? -1
  return pValues.map((p) => p !== undefined && p <= largest)
}
