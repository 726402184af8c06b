import { useId, type ReactNode } from 'react'
import { MAX_METRICS, type Metric } from '#core/metric-model'
import { Checkbox } from '../kit/Choice'
import { DataTable, type Column } from '../kit/DataTable'
import { NumberField, Select, TextField, type Labelled } from '../kit/Field'

export interface MetricLine<M> {
  key: string
  name: string
  /** Present while the line is ticked. */
  metric: M | undefined
  propose: () => M
}

interface MetricTableProps<M> {
  header: string
  lines: MetricLine<M>[]
  metrics: M[]
  /** Weights and ranges too, where no other editor shows them. */
  withNumbers?: boolean
  /** The metrics and their directions are chosen elsewhere. */
  fixed?: boolean
  onChange: (metrics: M[]) => void
}

const DIRECTIONS = [
  { value: 'harder', label: 'Harder' },
  { value: 'easier', label: 'Easier' },
]
const SCALES = [
  { value: 'linear', label: 'Linear' },
  { value: 'log', label: 'Log' },
] as const

/** Everything that could be a metric, of which the ticked ones are. */
export function MetricTable<M extends Metric>({
  header: title,
  lines,
  metrics,
  withNumbers,
  fixed,
  onChange,
}: MetricTableProps<M>) {
  type Line = MetricLine<M>
  const axisList = useId()

  function toggle({ propose, metric }: Line): void {
    onChange(metric ? metrics.filter((other) => other !== metric) : [...metrics, propose()])
  }
  function setting(header: string, width: number, control: Control<M>): Column<Line> {
    return {
      header,
      width,
      cell: ({ name, metric }) =>
        metric &&
        control(metric, { label: `${header}: ${name}`, hideLabel: true }, (fields) =>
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
  const choices: Column<Line>[] = [
    {
      header: title,
      cell: (line) => (
        <Checkbox
          label={line.name}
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
  ]
  const columns: Column<Line>[] = [
    ...(fixed ? [{ header: title, cell: ({ name }: Line) => name }] : choices),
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
        rowKey={({ key }) => key}
        empty="There are no numbers to score."
      />
      <datalist id={axisList}>
        {[...new Set(metrics.flatMap(({ axis }) => axis ?? []))].map((axis) => (
          <option key={axis} value={axis} />
        ))}
      </datalist>
    </>
  )
}

type Control<M> = (metric: M, field: Labelled, set: (fields: Partial<Metric>) => void) => ReactNode
