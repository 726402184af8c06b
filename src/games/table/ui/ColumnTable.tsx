import { useMemo } from 'react'
import { headerKey } from '#imports/sheet/columns'
import { MetricTable } from '#ui/components/MetricTable'
import { numericColumns, type Rows } from '../engine/columns'
import type { ColumnMetric } from '../engine/model'
import { columnMetric, proposeChoice } from '../engine/proposal'

interface ColumnTableProps {
  rows: Rows
  metrics: ColumnMetric[]
  onChange: (metrics: ColumnMetric[]) => void
}

/** Every column of numbers, of which the ticked ones are metrics. */
export function ColumnTable({ rows, metrics, ...table }: ColumnTableProps) {
  const numeric = useMemo(() => numericColumns(rows), [rows])
  const metricOf = (column: string) =>
    metrics.find((metric) => metric.column === column) ??
    metrics.find(
      (metric) => headerKey(metric.column) === headerKey(column) && !numeric.includes(metric.column),
    )
  const lineOf = (column: string, metric: ColumnMetric | undefined) => ({
    key: column,
    name: column,
    metric,
    propose: () => columnMetric(rows, proposeChoice(rows, column), metrics),
  })
  const lines = numeric.map((column) => lineOf(column, metricOf(column)))
  for (const metric of metrics) {
    if (!lines.some((line) => line.metric === metric)) lines.push(lineOf(metric.column, metric))
  }
  return <MetricTable header="Column" {...{ lines, metrics, ...table }} />
}
