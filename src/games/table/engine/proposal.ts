import { blankMetricModel, freeId, scoringOf, standIn } from '#core/metric-model'
import { scoreOf } from '#core/scoring'
import {
  evenTiers,
  groupedIntoAxes,
  isBookkeeping,
  proposeMetric,
  thoseThatVary,
} from '#imports/metric-proposal'
import { headerKey, unnamedColumn } from '#imports/sheet/columns'
import { cellUnder, numericColumns, valuesUnder, type Rows } from './columns'
import type { Cell } from './content'
import type { ColumnMetric, Identity, TableModel } from './model'

export function columnMetric(rows: Rows, column: string, others: readonly ColumnMetric[]): ColumnMetric {
  const { id, ...rest } = proposeMetric(
    freeId(column, others),
    column,
    valuesUnder(rows, column),
    rows.length,
    others,
  )
  return { id, column, ...rest }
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
      !isBookkeeping(column, valuesUnder(rows, column)) &&
      !isRating(column) &&
      !isIndex(column),
  )
  const metrics: ColumnMetric[] = []
  for (const column of thoseThatVary(described, (name) => valuesUnder(rows, name))) {
    metrics.push(columnMetric(rows, column, metrics))
  }
  const sample = rows.slice(0, 2000)
  const grouped = groupedIntoAxes(metrics, (metric) => sample.map((cells) => valueOf(cells, metric)))
  const { schemaVersion, modelVersion, ...blank } = blankMetricModel()
  return withEvenTiers({ schemaVersion, modelVersion, identity, ...blank, metrics: grouped }, rows)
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

export function withEvenTiers(model: TableModel, rows: Rows): TableModel {
  return { ...model, tiers: evenTiers(model.tiers, scoresOf(model, rows)) }
}
