import { MAX_SCORE, normalise, type Range, type TierBound } from './scoring'
import { median, quantiles } from './statistics/summary'

/** With this share of the items held at one end, a metric no longer tells them apart. */
const SATURATED_SHARE = 0.25
/** Values that span no more of the 0–100 scale than this barely move the score. */
const CRAMPED_SPAN = 20
/** Fewer values say too little about a range. */
export const MIN_VALUES = 5

export type RangeFault =
  | { kind: 'low' | 'high'; share: number }
  | { kind: 'cramped'; span: number }
  | { kind: 'constant' }

/**
 * How a range fails the library's values, if it does. Items that sit exactly on an end with none beyond it are not
 * saturated: a count that is 0 for most levels loses nothing to a range that starts at 0.
 */
export function rangeFault(values: readonly number[], range: Range): RangeFault | undefined {
  if (values.length < MIN_VALUES) return undefined
  let [least, most, low, high] = [Infinity, -Infinity, 0, 0]
  for (const value of values) {
    least = Math.min(least, value)
    most = Math.max(most, value)
    if (value <= range.min) low++
    if (value >= range.max) high++
  }
  if (least === most) return { kind: 'constant' }
  const lowShare = least < range.min ? low / values.length : 0
  const highShare = most > range.max ? high / values.length : 0
  const share = Math.max(lowShare, highShare)
  if (share >= SATURATED_SHARE) return { kind: highShare >= lowShare ? 'high' : 'low', share }
  const span = Math.abs(normalise(most, range) - normalise(least, range))
  return span <= CRAMPED_SPAN ? { kind: 'cramped', span } : undefined
}

/** How many typical steps from the median make a value an outlier. */
const OUTLIER_STEPS = 6

/** The least and greatest of the values that are no outliers. At most a tenth of them, or one, is left out at each end. */
export function inlierSpan(values: readonly number[]): [low: number, high: number] | undefined {
  const sorted = Float64Array.from(values).sort()
  if (sorted.length === 0) return undefined
  const middle = median(sorted)
  // Values at the median are skipped, or in a count that is mostly 0 every other value would be an outlier.
  const steps = sorted
    .map((value) => Math.abs(value - middle))
    .filter(Boolean)
    .sort()
  const reach = OUTLIER_STEPS * (steps[(steps.length - 1) >> 1] ?? 0)
  const spare = Math.max(1, Math.floor(sorted.length / 10))
  let [low, high] = [0, sorted.length - 1]
  while (low < spare && sorted[low]! < middle - reach) low++
  while (sorted.length - 1 - high < spare && sorted[high]! > middle + reach) high--
  return [sorted[low]!, sorted[high]!]
}

/** From the 5th to the 95th percentile, rounded outward, so that one outlier cannot flatten the rest. */
export function proposeRange(values: readonly number[]): Pick<Range, 'min' | 'max'> | undefined {
  if (values.length < MIN_VALUES) return undefined
  const [least = 0, fifth = 0, ninetyFifth = 0, most = 0] = quantiles(values, [0, 0.05, 0.95, 1])
  // Among few values, a percentile lies part of the way to an outlier.
  const [lowest, highest] = inlierSpan(values)!
  const [low, high] = [Math.max(fifth, lowest), Math.min(ninetyFifth, highest)]
  const whole = values.every(Number.isInteger)
  const rounded = (from: number, to: number) => {
    const step = Math.max(whole ? 1 : 0, 10 ** (Math.floor(Math.log10(to - from)) - 1))
    const tidy = (steps: number) => Number((steps * step).toPrecision(15))
    return { min: tidy(Math.floor(from / step + 1e-9)), max: tidy(Math.ceil(to / step - 1e-9)) }
  }
  if (least === most) return undefined
  const trimmed = high > low ? rounded(low, high) : undefined
  // Many equal values at a percentile would be saturated by the few beyond it; then that end takes them all in.
  if (trimmed && !rangeFault(values, trimmed)) return trimmed
  const halfTrimmed = [high > least && rounded(least, high), most > low && rounded(low, most)]
  return (
    halfTrimmed.filter((range) => range !== false).find((range) => !rangeFault(values, range)) ??
    rounded(least, most)
  )
}

/** The same tiers, starting at these scores. Each start is pushed as far as it must be to leave every tier a score. */
export function withStarts(bounds: readonly TierBound[], starts: readonly number[]): TierBound[] {
  const mins = [0]
  for (let rank = 1; rank < bounds.length; rank++) {
    const latest = MAX_SCORE - (bounds.length - 1 - rank)
    mins.push(Math.min(latest, Math.max(mins[rank - 1]! + 1, starts[rank] ?? 0)))
  }
  return bounds.map((bound, rank) => ({
    ...bound,
    min: mins[rank]!,
    max: (mins[rank + 1] ?? MAX_SCORE + 1) - 1,
  }))
}

/** Bounds that give each tier about as many of these scores. */
export function evenBounds(bounds: readonly TierBound[], scores: readonly number[]): TierBound[] {
  const cuts = quantiles(
    scores,
    bounds.map((_, rank) => rank / bounds.length),
  )
  return withStarts(bounds, cuts.map(Math.ceil))
}
