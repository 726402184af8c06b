import { useId, useMemo, type ReactNode } from 'react'
import { MAX_METRICS } from '#core/metric-model'
import { headerKey } from '#imports/sheet/columns'
import { Checkbox } from '#ui/kit/Choice'
import { DataTable, type Column } from '#ui/kit/DataTable'
import { NumberField, Select, TextField, type Labelled } from '#ui/kit/Field'
import { numericColumns } from '../engine/columns'
import type { Cell } from '../engine/content'
import { type ColumnMetric } from '../engine/model'
import { proposeMetric } from '../engine/proposal'

interface MetricTableProps {
  rows: readonly (readonly Cell[])[]
  metrics: ColumnMetric[]
  /** Weights and ranges too, where no other editor shows them. */
  withNumbers?: boolean
  onChange: (metrics: ColumnMetric[]) => void
}

interface Line {
  column: string
  metric?: ColumnMetric
}

const DIRECTIONS = [
  { value: 'harder', label: 'Harder' },
  { value: 'easier', label: 'Easier' },
]
const SCALES = [
  { value: 'linear', label: 'Linear' },
  { value: 'log', label: 'Log' },
] as const

/** Every column of numbers, of which the ticked ones are metrics. */
export function MetricTable({ rows, metrics, withNumbers, onChange }: MetricTableProps) {
  const axisList = useId()
  const numeric = useMemo(() => numericColumns(rows), [rows])
  const metricOf = (column: string) =>
    metrics.find((metric) => metric.column === column) ??
    metrics.find(
      (metric) => headerKey(metric.column) === headerKey(column) && !numeric.includes(metric.column),
    )
  const lines: Line[] = numeric.map((column) => ({ column, metric: metricOf(column) }))
  for (const metric of metrics) {
    if (!lines.some((line) => line.metric === metric)) lines.push({ column: metric.column, metric })
  }

  function toggle({ column, metric }: Line): void {
    onChange(
      metric
        ? metrics.filter((other) => other !== metric)
        : [...metrics, proposeMetric(rows, column, metrics)],
    )
  }
  function setting(header: string, width: number, control: Control): Column<Line> {
    return {
      header,
      width,
      cell: ({ column, metric }) =>
        metric &&
        control(metric, { label: `${header}: ${column}`, hideLabel: true }, (fields) =>
          onChange(metrics.map((other) => (other === metric ? { ...metric, ...fields } : other))),
        ),
    }
  }

  const numbers = [
    setting('From', 92, ({ min }, field, set) => (
      <NumberField {...field} value={min} onChange={(to) => set({ min: to })} />
    )),
    setting('To', 92, ({ min, max }, field, set) => (
      <NumberField
        {...field}
        value={max}
        error={max <= min && 'Too low'}
        onChange={(to) => set({ max: to })}
      />
    )),
    setting('Scale', 100, ({ scale = 'linear' }, field, set) => (
      <Select {...field} value={scale} options={SCALES} onChange={(to) => set({ scale: to })} />
    )),
    setting('Weight', 80, ({ weight }, field, set) => (
      <NumberField {...field} min={0} value={weight} onChange={(to) => set({ weight: to })} />
    )),
  ]
  const columns: Column<Line>[] = [
    {
      header: 'Column',
      cell: (line) => (
        <Checkbox
          label={line.column}
          checked={line.metric !== undefined}
          disabled={line.metric ? !withNumbers && metrics.length === 1 : metrics.length >= MAX_METRICS}
          onChange={() => toggle(line)}
        />
      ),
    },
    setting('Higher is', 104, ({ inverted }, field, set) => (
      <Select
        {...field}
        value={inverted ? 'easier' : 'harder'}
        options={DIRECTIONS}
        onChange={(to) => set({ inverted: to === 'easier' })}
      />
    )),
    ...(withNumbers ? numbers : []),
    setting('Radar axis', 136, ({ axis = '', label }, field, set) => (
      <TextField
        {...field}
        list={axisList}
        placeholder={label}
        value={axis}
        onChange={(to) => set({ axis: to || undefined })}
      />
    )),
  ]
  return (
    <>
      <DataTable
        label="Metrics"
        columns={columns}
        rows={lines}
        rowKey={({ column }) => column}
        empty="No column holds numbers."
      />
      <datalist id={axisList}>
        {[...new Set(metrics.flatMap(({ axis }) => axis ?? []))].map((axis) => (
          <option key={axis} value={axis} />
        ))}
      </datalist>
    </>
  )
}

type Control = (
  metric: ColumnMetric,
  field: Labelled,
  set: (fields: Partial<ColumnMetric>) => void,
) => ReactNode
