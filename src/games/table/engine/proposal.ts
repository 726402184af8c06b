import { sameJson } from '#core/json'
import { blankMetricModel, freeId, scoringOf } from '#core/metric-model'
import { scoreOf } from '#core/scoring'
import { evenTiers, groupedIntoAxes, proposeMetric } from '#imports/metric-proposal'
import { headerKey } from '#imports/sheet/columns'
import { cellsUnder, cellUnder, type Rows } from './columns'
import { readMetric, stateOf } from './metric-cell'
import type { ColumnMetric, TableModel } from './model'
import { sentinelsIn } from './no-limit'

/** What a reading says of a metric. The rest follows from the column's values. */
export type MetricChoice = Pick<ColumnMetric, 'column' | 'inverted' | 'noLimit'>

export function columnMetric(
  rows: Rows,
  choice: MetricChoice,
  others: readonly ColumnMetric[],
): ColumnMetric {
  const { column, noLimit } = choice
  const limited = cellsUnder(rows, column).filter((cell) => stateOf(cell, noLimit) !== 'unlimited')
  const values = limited.flatMap(([, , value]) => value ?? [])
  const { id, ...rest } = proposeMetric(freeId(column, others), column, values, limited.length, others)
  return {
    id,
    column,
    ...rest,
    inverted: choice.inverted ?? rest.inverted,
    ...(noLimit && { noLimit }),
  }
}

/** What a column would be as a metric, by its header and its values. */
export function proposeChoice(rows: Rows, column: string): MetricChoice {
  const { sure, isAllowance } = sentinelsIn(column, cellsUnder(rows, column))
  return { column, noLimit: sure.length > 0 ? sure : undefined, inverted: isAllowance || undefined }
}

/** Equal weights for these columns, with ranges and tiers that fit the rows. */
export function proposeModel(rows: Rows, choices: readonly MetricChoice[] = []): TableModel {
  const valid = validRows(rows, choices)
  const metrics: ColumnMetric[] = []
  for (const choice of choices) metrics.push(columnMetric(valid, choice, metrics))
  const sample = valid.slice(0, 2000)
  const grouped = groupedIntoAxes(metrics, (metric) => sample.map((cells) => readMetric(cells, metric).value))
  return withEvenTiers({ ...blankMetricModel(), metrics: grouped }, valid)
}

/** A model with just these metrics. Those that it has keep their weights and ranges. */
export function withChoices(model: TableModel, rows: Rows, choices: readonly MetricChoice[]): TableModel {
  const unused = new Set(choices)
  const metrics = model.metrics.flatMap((metric) => {
    const choice =
      choices.find(({ column }) => column === metric.column) ??
      choices.find(({ column }) => headerKey(column) === headerKey(metric.column))
    if (!choice) return []
    unused.delete(choice)
    const turned =
      Boolean(choice.inverted) === Boolean(metric.inverted)
        ? metric
        : { ...metric, inverted: choice.inverted }
    const { noLimit } = choice
    if (!noLimit || sameJson(noLimit, metric.noLimit)) return turned
    // A range that ends on a sentinel was stretched by it.
    const { min, max, scale, typical } = columnMetric(rows, choice, [])
    const stretched = noLimit.some((text) => [metric.min, metric.max].includes(Number(text || NaN)))
    return { ...turned, ...(stretched && { min, max, scale, typical }), noLimit }
  })
  for (const choice of unused) metrics.push(columnMetric(validRows(rows, choices), choice, metrics))
  return { ...model, metrics }
}

/** A row with an unreadable cell gets no score, so it has no say in the ranges, unless too few others are left. */
function validRows(rows: Rows, choices: readonly MetricChoice[]): Rows {
  const valid = rows.filter((cells) =>
    choices.every(
      ({ column, noLimit }) => stateOf(cellUnder(cells, column) ?? [column, ''], noLimit) !== 'unreadable',
    ),
  )
  return valid.length > 1 ? valid : rows
}

/** The scores of the rows that have one. It is quicker than measuring each. */
export function scoresOf(model: TableModel, rows: Rows): number[] {
  const scoring = scoringOf(model)
  return rows.flatMap((cells) => {
    const read = model.metrics.map((metric) => readMetric(cells, metric))
    if (read.some(({ state }) => state === 'unreadable') || read.every(({ state }) => state === 'empty'))
      return []
    return scoreOf(scoring, Object.fromEntries(model.metrics.map(({ id }, at) => [id, read[at]!.value])))
      .score
  })
}

export function withEvenTiers(model: TableModel, rows: Rows): TableModel {
  return { ...model, tiers: evenTiers(model.tiers, scoresOf(model, rows)) }
}
