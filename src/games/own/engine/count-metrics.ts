import { scoringOf, standIn, type Metric } from '#core/metric-model'
import { scoreOf } from '#core/scoring'
import { capitalise } from '#core/text'
import {
  evenTiers,
  groupedIntoAxes,
  isBookkeeping,
  metricLabel,
  proposeMetric,
  thoseThatVary,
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

/** Equal weights for whatever varies, as for a spreadsheet. */
export function scoredByCounts(model: OwnModel, levels: readonly Level[]): OwnModel {
  const { rows, ids, valuesOf, isCount, metricFor } = countsIn(levels, model.symbolNames)
  // The author's label is what the score is held against, so it is no part of the score.
  const label =
    model.recipe?.label ?? guessFields(levels.flatMap(({ map }) => map?.fields ?? [])).guessed.label
  const isLabel = (id: string) => label !== undefined && [label, fieldMetric(label)].includes(id)
  const described = ids.filter((id) => isCount(id) || (!isLabel(id) && !isBookkeeping(id, valuesOf(id))))
  const valueOf = (row: Map<string, number>, metric: Metric) => row.get(metric.id) ?? standIn(metric)
  const metrics = groupedIntoAxes(
    thoseThatVary(described, valuesOf).map((id) => metricFor(id, [])),
    (metric) => rows.map((row) => valueOf(row, metric)),
  )
  const scoring = scoringOf({ metrics, tiers: model.tiers })
  const scores = rows.map(
    (row) =>
      scoreOf(scoring, Object.fromEntries(metrics.map((metric) => [metric.id, valueOf(row, metric)]))).score,
  )
  return { ...model, metrics, tiers: evenTiers(model.tiers, scores) }
}
