import { standIn } from '#core/metric-model'
import { isBlank } from '#imports/sheet/cells'
import { cellUnder } from './columns'
import type { Cell } from './content'
import type { ColumnMetric } from './model'
import { isNoLimit } from './no-limit'

export type CellState = 'number' | 'unlimited' | 'empty' | 'unreadable'

export interface MetricCell {
  state: CellState
  text: string
  /** The number, or what stands in for it. */
  value: number
}

export function stateOf(cell: Cell, noLimit?: readonly string[]): CellState {
  if (noLimit && isNoLimit(cell, noLimit)) return 'unlimited'
  return cell[2] !== undefined ? 'number' : isBlank(cell[1]) ? 'empty' : 'unreadable'
}

/** What a row gives a metric. */
export function readMetric(cells: readonly Cell[], metric: ColumnMetric): MetricCell {
  const cell = cellUnder(cells, metric.column) ?? [metric.column, '']
  const state = stateOf(cell, metric.noLimit)
  return { state, text: cell[1], value: state === 'unlimited' ? metric.max : (cell[2] ?? standIn(metric)) }
}
