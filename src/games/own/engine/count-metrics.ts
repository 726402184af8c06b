import { MAX_METRICS, scoringOf, standIn, type Metric } from '#core/metric-model'
import type { Problem } from '#core/result'
import { scoreOf } from '#core/scoring'
import { capitalise, count, list } from '#core/text'
import {
  evenTiers,
  groupedIntoAxes,
  isBookkeeping,
  metricLabel,
  proposeMetric,
} from '#imports/metric-proposal'
import { countsOf, symbolCounts, type Level } from './level'
import type { OwnModel } from './model'
import { guessFields } from './sources/json/fields'
import { parsePath, valueAt } from './sources/json/path'
import { fieldMetric } from './sources/maps/counts'

/** What the levels have without rules, and how to make a metric of each. */
export function countsIn(levels: readonly Level[], symbolNames: OwnModel['symbolNames'] = {}) {
  const rows = levels.map((level) => new Map(Object.entries(countsOf(level))))
  const symbols = new Set(
    levels.flatMap(({ rows: board, map }) => (map ? [] : [...symbolCounts(board).keys()])),
  )
  const ids = new Set(rows.flatMap((row) => [...row.keys()]))
  const names = new Map(Object.entries(symbolNames))
  const counts = new Set([...ids].filter((id) => symbols.has(id) || countsThings(id, levels, ids)))
  /** A level that lacks a symbol, an object or a list has none of it, but one that lacks a number just does not say. */
  const isCount = (id: string) => counts.has(id)
  const valuesOf = (id: string) => rows.flatMap((row) => row.get(id) ?? (isCount(id) ? 0 : []))
  function labelOf(id: string): string {
    if (!symbols.has(id)) return metricLabel(id)
    return capitalise(names.get(id) ?? (id === ' ' ? 'spaces' : `symbol ${id}`))
  }
  return {
    rows,
    labelOf,
    valuesOf,
    isCount,
    ids: [...ids].filter((id) => id !== '' && id !== '__proto__'),
    metricFor: (id: string, others: readonly Metric[]): Metric => {
      const metric = proposeMetric(id, id, valuesOf(id), levels.length, others)
      return { ...metric, label: labelOf(id), ...(isCount(id) && { typical: 0 }) }
    },
  }
}

/** Whether a metric counts a map's objects or cells, or a list's entries, rather than repeat a number of the source's. */
function countsThings(id: string, levels: readonly Level[], ids: ReadonlySet<string>): boolean {
  const { map, record } = levels.find(({ numbers = {} }) => Object.hasOwn(numbers, id)) ?? {}
  if (!map) return Array.isArray(valueAt(record, parsePath(id)))
  const isField = [[id], id.split('.')].some((path) => typeof valueAt(map.fields, path) === 'number')
  return ids.has(fieldMetric(id)) || !(isField || id.endsWith(fieldMetric('')))
}

/** What tells the levels apart, or failing that all that describes them. */
function worthScoring(
  model: OwnModel,
  levels: readonly Level[],
  { ids, valuesOf, isCount }: ReturnType<typeof countsIn>,
): string[] {
  // The author's label is what the score is held against, so it is no part of the score.
  const label =
    model.recipe?.label ?? guessFields(levels.flatMap(({ map }) => map?.fields ?? [])).guessed.label
  const isLabel = (id: string) => label !== undefined && [label, fieldMetric(label)].includes(id)
  const described = ids.filter((id) => isCount(id) || (!isLabel(id) && !isBookkeeping(id, valuesOf(id))))
  const varying = described.filter((id) => new Set(valuesOf(id)).size > 1)
  return varying.length > 0 ? varying : described
}

/** Says what a proposed model had no room for. */
export function metricLimitWarnings(model: OwnModel, levels: readonly Level[]): Problem[] {
  if (model.metrics.length < MAX_METRICS) return []
  const counts = countsIn(levels, model.symbolNames)
  const left = worthScoring(model, levels, counts).filter(
    (id) => !model.metrics.some((metric) => metric.id === id),
  )
  if (left.length === 0) return []
  const examples = list(left.slice(0, 3).map((id) => `"${counts.labelOf(id)}"`))
  const cause = `A model is limited to ${MAX_METRICS} metrics, so it leaves out ${count(left.length, 'count')}, such as ${examples}`
  return [{ cause, fix: 'To score one of them, remove another from the model.' }]
}

/** Equal weights for whatever varies, as for a spreadsheet. */
export function scoredByCounts(model: OwnModel, levels: readonly Level[]): OwnModel {
  const counts = countsIn(levels, model.symbolNames)
  const { rows, metricFor } = counts
  const valueOf = (row: Map<string, number>, metric: Metric) => row.get(metric.id) ?? standIn(metric)
  const metrics = groupedIntoAxes(
    worthScoring(model, levels, counts)
      .slice(0, MAX_METRICS)
      .map((id) => metricFor(id, [])),
    (metric) => rows.map((row) => valueOf(row, metric)),
  )
  const scoring = scoringOf({ metrics, tiers: model.tiers })
  const scores = rows.map(
    (row) =>
      scoreOf(scoring, Object.fromEntries(metrics.map((metric) => [metric.id, valueOf(row, metric)]))).score,
  )
  return { ...model, metrics, tiers: evenTiers(model.tiers, scores) }
}
