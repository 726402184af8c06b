import { freeId, MAX_METRICS, scoringOf, standIn } from '#core/metric-model'
import { normalise, scoreOf, MAX_SCORE } from '#core/scoring'
import { pearson } from '#core/statistics/correlation'
import { median, quantiles } from '#core/statistics/summary'
import { capitalise, compareText } from '#core/text'
import { headerKey, headerWords, unnamedColumn } from '#imports/sheet/columns'
import { cellUnder, numericColumns, soundsEasier, valuesUnder, type Rows } from './columns'
import type { Cell } from './content'
import { type Identity, type ColumnMetric, type TableModel } from './model'

const TIER_NAMES = ['Easy', 'Normal', 'Hard', 'Expert']
const MAX_AXES = 8

/** Numbers that file a level rather than describe it. */
const BOOKKEEPING =
  /\b(id|index|order|version|seed|year|date|timestamp|created|updated|modified)$|^(#|no|nr|row|slot|position|rank|sequence|build|revision|unnamed 0|(level|stage|world|chapter|episode|zone|act)( (no|nr|num|number|#))?)$|\b(created|updated|modified) (at|on)$/

/** A metric that spans its column. One with a long tail gets a log scale, lest a few levels flatten the rest. */
export function proposeMetric(rows: Rows, column: string, others: readonly ColumnMetric[]): ColumnMetric {
  const values = valuesUnder(rows, column)
  const [least = 0, middle = 0, max = 1] = values.length > 0 ? quantiles(values, [0, 0.5, 1]) : []
  // A count that starts at 1 and is often left empty is one in which nobody types the zeros.
  const gaps = rows.length - values.length
  const gapsAreZero = least === 1 && gaps >= Math.max(2, 0.3 * rows.length) && values.every(Number.isInteger)
  const [min, typical] = gapsAreZero ? [0, 0] : [least, middle]
  const longTail = min >= 0 && max > 20 && typical > min && typical - min < 0.1 * (max - min)
  return {
    id: freeId(column, others),
    column,
    label: /^[a-z][\w-]*$/.test(column) ? capitalise(headerWords(column)) : column,
    weight: others.length > 0 ? median(others.map(({ weight }) => weight)) || 1 : 1,
    min,
    max: max > min ? max : min + Math.max(1, Math.abs(min)),
    scale: longTail ? 'log' : 'linear',
    inverted: soundsEasier(column),
    typical: Number(typical.toPrecision(12)),
  }
}

/** Days as spreadsheets count them, or seconds or milliseconds since 1970, all within about 2015 to 2035. */
function areDates(values: readonly number[]): boolean {
  const spans = [
    [42_000, 49_500],
    [1.42e9, 2.06e9],
    [1.42e12, 2.06e12],
  ] as const
  return spans.some(([from, to]) => values.every((value) => value >= from && value <= to))
}

/** Equal weights for every numeric column that varies and is neither bookkeeping nor in `except`. */
export function proposeModel(
  rows: Rows,
  identity: Identity = {},
  except: readonly string[] = [],
): TableModel {
  const headers = rows[0]?.map(([header]) => header) ?? []
  const has = (key: string) => headers.some((header) => headerKey(header) === key)
  const isRating = (column: string) => headerKey(column) === 'score' && has('tier')
  const isIndex = (column: string) =>
    column === unnamedColumn(0) && valuesUnder(rows, column).every((value, at, all) => value === all[0]! + at)
  const described = numericColumns(rows).filter(
    (column) =>
      !except.includes(column) &&
      !BOOKKEEPING.test(headerWords(column)) &&
      !isRating(column) &&
      !isIndex(column) &&
      !areDates(valuesUnder(rows, column)),
  )
  const varying = described.filter((column) => new Set(valuesUnder(rows, column)).size > 1)
  const metrics: ColumnMetric[] = []
  for (const column of (varying.length > 0 ? varying : described).slice(0, MAX_METRICS)) {
    metrics.push(proposeMetric(rows, column, metrics))
  }
  const model: TableModel = {
    schemaVersion: 1,
    modelVersion: 'v1',
    identity,
    metrics: groupedIntoAxes(metrics, rows),
    tiers: [],
    rampPolicy: {
      allowCooldownInMain: true,
      cooldownMaxTierDrop: 1,
      allowConsecutiveCooldown: false,
      requireHardBeforeExpert: true,
    },
    overridePolicy: { noteRequiredMaxDelta: 1, reviewRequiredAboveDelta: 1, requireEvidenceForReview: true },
  }
  return withEvenTiers(model, rows, TIER_NAMES)
}

function valueOf(cells: readonly Cell[], metric: ColumnMetric): number {
  return cellUnder(cells, metric.column)?.[2] ?? standIn(metric)
}

/** The score of each row, without the checks and warnings of a measurement. */
export function scoresOf(model: TableModel, rows: Rows): number[] {
  const scoring = scoringOf(model)
  return rows.map((cells) => {
    const metrics = Object.fromEntries(model.metrics.map((metric) => [metric.id, valueOf(cells, metric)]))
    return scoreOf(scoring, metrics).score
  })
}

/** Cuts the scores that the rows really have into equal bands, since a mean of metrics seldom nears 0 or 100. */
export function withEvenTiers(model: TableModel, rows: Rows, names?: readonly string[]): TableModel {
  const tiers = names?.map((label) => ({ id: freeId(label, []), label })) ?? model.tiers
  const [low = NaN, high = NaN] = quantiles(scoresOf(model, rows), [0.02, 0.98])
  const [from, to] = high - low >= 2 * tiers.length ? [low, high] : [0, MAX_SCORE]
  const start = (at: number) => (at === 0 ? 0 : Math.round(from + ((to - from) * at) / tiers.length))
  const end = (at: number) => (at === tiers.length - 1 ? MAX_SCORE : start(at + 1) - 1)
  return { ...model, tiers: tiers.map((tier, at) => ({ ...tier, min: start(at), max: end(at) })) }
}

/** A radar of many spokes says nothing, so the metrics that move most alike share one. */
function groupedIntoAxes(metrics: ColumnMetric[], rows: Rows): ColumnMetric[] {
  if (metrics.length <= MAX_AXES) return metrics
  const sample = rows.slice(0, 2000)
  const groups = metrics
    .toSorted((a, b) => compareText(a.id, b.id))
    .map((metric) => ({
      members: [metric],
      values: sample.map((cells) => normalise(valueOf(cells, metric), metric)),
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
