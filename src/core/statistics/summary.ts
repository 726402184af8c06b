export function sum(values: Iterable<number>): number {
  let total = 0
  for (const value of values) total += value
  return total
}

/** NaN for no values. */
export function mean(values: readonly number[]): number {
  return sum(values) / values.length
}

/** Of a sample, so with n − 1. It is 0 for fewer than two values. */
export function standardDeviation(values: readonly number[]): number {
  if (values.length < 2) return 0
  const centre = mean(values)
  return Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1))
}

/** Interpolated between neighbours, as spreadsheets do it. Each share is from 0 to 1. NaN for no values. */
export function quantiles(values: ArrayLike<number>, shares: readonly number[]): number[] {
  const sorted = Float64Array.from(values).sort()
  return shares.map((share) => {
    const position = share * (sorted.length - 1)
    const below = sorted[Math.floor(position)] ?? NaN
    const above = sorted[Math.ceil(position)] ?? NaN
    return below + (above - below) * (position - Math.floor(position))
  })
}

export function quantile(values: ArrayLike<number>, share: number): number {
  return quantiles(values, [share])[0]!
}

export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5)
}

export interface Bin {
  from: number
  to: number
  count: number
}

/** Equal bins from `min` to `max`. The last holds `max` too, and a value outside counts in the nearest. */
export function histogram(values: Iterable<number>, min: number, max: number, binCount: number): Bin[] {
  const edge = (at: number) => min + ((max - min) * at) / binCount
  const bins = Array.from({ length: binCount }, (_, at) => ({ from: edge(at), to: edge(at + 1), count: 0 }))
  for (const value of values) {
    const at = max > min ? Math.floor(((value - min) * binCount) / (max - min)) : 0
    const bin = bins[Math.min(binCount - 1, Math.max(0, at))]
    if (bin) bin.count++
  }
  return bins
}
