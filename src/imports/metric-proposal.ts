import type { Metric, Tier } from '#core/metric-model'
import { inlierSpan } from '#core/ranges'
import { MAX_SCORE, normalise } from '#core/scoring'
import { pearson } from '#core/statistics/correlation'
import { median, quantiles } from '#core/statistics/summary'
import { capitalise, compareText } from '#core/text'
import { soundsEasier } from './direction'
import { headerWords } from './sheet/columns'

const MAX_AXES = 8
/** A range that leaves an outlier out ends this much further on, so that the outlier still ranks last. */
const HEADROOM = 0.15
const MANY_VALUES = 8

/** Numbers that file a level rather than describe it. */
const BOOKKEEPING =
  /\b(ids?|index|order|version|seed|year|date|timestamp|created|updated|modified)$|^(#|no|nr|row|slot|position|rank|sequence|build|revision|unnamed 0|(level|stage|world|chapter|episode|zone|act)( (no|nr|num|number|#))?)$|\b(created|updated|modified) (at|on)$/

/** Days as spreadsheets count them, or seconds or milliseconds since 1970, all within about 2015 to 2035. */
function areDates(values: readonly number[]): boolean {
  const spans = [
    [42_000, 49_500],
    [1.42e9, 2.06e9],
    [1.42e12, 2.06e12],
  ] as const
  // Amounts are round, and days are not.
  if (values.length > 0 && values.every((value) => value < 1e5 && value % 50 === 0)) return false
  return spans.some(([from, to]) => values.every((value) => value >= from && value <= to))
}

export function isBookkeeping(name: string, values: readonly number[]): boolean {
  return BOOKKEEPING.test(headerWords(name)) || areDates(values)
}

/**
 * The least and greatest values but for outliers. Among few values a wide gap is often chance, so a gap must be one
 * that evenly spread values would leave about once in a hundred sheets.
 */
function spanWithoutOutliers(values: readonly number[]): [low: number, high: number] | undefined {
  const inliers = inlierSpan(values)
  if (!inliers) return undefined
  const [low, high] = inliers
  const [least = low, most = high] = quantiles(values, [0, 1])
  const distinct = new Set(values).size
  const reach = 100 ** (1 / Math.max(1, distinct - 2)) - 1
  // A few values may huddle in the middle, so a gap is held against all the others.
  const [from, to] = distinct < MANY_VALUES ? [least, most] : inliers
  return [low - least > reach * (to - low) ? low : least, most - high > reach * (high - from) ? high : most]
}

/** A range for these values that no outlier can stretch. A long tail gets a log scale. */
function rangeFor(values: readonly number[]): Pick<Metric, 'min' | 'max' | 'scale'> {
  const [least = 0, middle = 0, most = 1] = values.length > 0 ? quantiles(values, [0, 0.5, 1]) : []
  const fitted = (warp: (value: number) => number, unwarp: (value: number) => number) => {
    const [low, high] = spanWithoutOutliers(values.map(warp)) ?? [warp(least), warp(most)]
    const room = HEADROOM * (high - low)
    const tidy = (value: number) => Number(unwarp(value).toPrecision(12))
    const whole = values.every(Number.isInteger)
    const [from, to] = [tidy(low - room), tidy(high + room)]
    return {
      min: low > warp(least) ? Math.max(least, whole ? Math.floor(from) : from) : least,
      max: high < warp(most) ? Math.min(most, whole ? Math.ceil(to) : to) : most,
    }
  }
  if (least >= 0) {
    const { min, max } = fitted(Math.log1p, Math.expm1)
    if (max > 20 && middle > min && middle - min < 0.1 * (max - min)) return { min, max, scale: 'log' }
  }
  const { min, max } = fitted(Number, Number)
  return { min, max: max > min ? max : min + Math.max(1, Math.abs(min)), scale: 'linear' }
}

/** A programmer's name, such as `timeLimit` or `limits.time`, becomes words. */
export function metricLabel(name: string): string {
  return /^[a-z][\w.-]*$/.test(name) ? capitalise(headerWords(name)) : name
}

/** A metric for the values that `levelCount` levels have under one name. Some levels may have none. */
export function proposeMetric(
  id: string,
  name: string,
  values: readonly number[],
  levelCount: number,
  others: readonly Metric[],
): Metric {
  const [least = 0, middle = 0] = values.length > 0 ? quantiles(values, [0, 0.5]) : []
  // A count that starts at 1 and is often left empty is one in which nobody types the zeros.
  const gaps = levelCount - values.length
  const gapsAreZero = least === 1 && gaps >= Math.max(2, 0.3 * levelCount) && values.every(Number.isInteger)
  return {
    id,
    label: metricLabel(name),
    weight: others.length > 0 ? median(others.map(({ weight }) => weight)) || 1 : 1,
    ...rangeFor(gapsAreZero ? Array.from({ length: levelCount }, (_, at) => values[at] ?? 0) : values),
    inverted: soundsEasier(name),
    typical: gapsAreZero ? 0 : Number(middle.toPrecision(12)),
  }
}

/** Cuts the scores that the levels really have into equal bands, since a mean of metrics seldom nears 0 or 100. */
export function evenTiers(tiers: readonly Tier[], scores: readonly number[]): Tier[] {
  const [least, most] = spanWithoutOutliers(scores) ?? [0, 0]
  const [low = NaN, high = NaN] = quantiles(
    scores.map((score) => Math.min(most, Math.max(least, score))),
    [0.02, 0.98],
  )
  const [from, to] = high - low >= 2 * tiers.length ? [low, high] : [0, MAX_SCORE]
  const start = (at: number) => (at === 0 ? 0 : Math.round(from + ((to - from) * at) / tiers.length))
  const end = (at: number) => (at === tiers.length - 1 ? MAX_SCORE : start(at + 1) - 1)
  return tiers.map((tier, at) => ({ ...tier, min: start(at), max: end(at) }))
}

/** A radar of many spokes says nothing, so the metrics that move most alike share one. */
export function groupedIntoAxes<M extends Metric>(metrics: M[], valuesOf: (metric: M) => number[]): M[] {
  if (metrics.length <= MAX_AXES) return metrics
  const groups = metrics
    .toSorted((a, b) => compareText(a.id, b.id))
    .map((metric) => ({
      members: [metric],
      values: valuesOf(metric).map((value) => normalise(value, metric)),
    }))
  const pairs = groups.flatMap((a, at) =>
    groups.slice(at + 1).map((b) => ({ a, b, correlation: pearson(a.values, b.values) })),
  )
  let axes = groups.length
  for (const { a, b } of pairs.sort((x, y) => y.correlation - x.correlation)) {
    if (axes <= MAX_AXES) break
    if (a.members.length === 0 || b.members.length === 0) continue
    a.members.push(...b.members.splice(0))
    axes--
  }
  return metrics.map((metric) => {
    const { members } = groups.find((group) => group.members.includes(metric))!
    return members.length > 1 ? { ...metric, axis: `${members[0]!.label} and related` } : metric
  })
}
