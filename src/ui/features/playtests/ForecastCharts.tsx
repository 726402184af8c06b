import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts'
import type { SlotForecast } from '#core/cohort'
import type { NamedWinRate } from '#project/orderings'
import { GRID, MARGIN, TOOLTIP, xAxis, yAxis } from '../../kit/charts/axes'
import { ChartFrame } from '../../kit/charts/ChartFrame'
import { TipCard } from '../../kit/charts/ChartTip'
import { seriesColor } from '../../kit/colors'
import { DataTable, type Column } from '../../kit/DataTable'
import { formatNumber } from '../../kit/format'
import { Grid, Panel } from '../../kit/Layout'

type ForecastSlot = SlotForecast & NamedWinRate

/** One ordering, with what the cohort did at each of its slots. */
export interface Run {
  label: string
  slots: ForecastSlot[]
}

const MAX_LISTED_SLOTS = 300

export function ForecastCharts({ runs, players }: { runs: readonly Run[]; players: number }) {
  const remaining = (slot: ForecastSlot) => (100 * slot.remaining) / players
  const columns: Column<ForecastSlot>[] = [
    { header: 'Slot', numeric: true, width: 44, cell: (_, at) => at + 1 },
    { header: 'Level', cell: ({ name, observed }) => (observed ? name : `${name} (estimated)`) },
    { header: 'Attempts', numeric: true, cell: ({ attempts }) => attempts?.toFixed(1) ?? '–' },
    { header: 'Remain', numeric: true, cell: (slot) => `${remaining(slot).toFixed(1)}%` },
  ]
  return (
    <>
      <RunChart title="Who remains after each slot" axis="Players left (%)" runs={runs} valueOf={remaining} />
      <RunChart
        title="Expected attempts at each slot"
        axis="Attempts a player"
        runs={runs}
        valueOf={({ attempts }) => attempts}
      />
      <Grid min={300}>
        {runs.map(({ label, slots }) => (
          <Panel
            key={label}
            flush
            title={label}
            description={
              slots.length > MAX_LISTED_SLOTS && `The first ${MAX_LISTED_SLOTS} slots. The charts export all.`
            }
          >
            <DataTable
              label={`Forecast: ${label}`}
              columns={columns}
              rows={slots.slice(0, MAX_LISTED_SLOTS)}
              maxHeight={420}
            />
          </Panel>
        ))}
      </Grid>
    </>
  )
}

interface RunChartProps {
  title: string
  axis: string
  runs: readonly Run[]
  valueOf: (slot: ForecastSlot) => number | undefined
}

function RunChart({ title, axis, runs, valueOf }: RunChartProps) {
  const length = Math.max(...runs.map(({ slots }) => slots.length))
  const data = Array.from({ length }, (_, at) => ({
    slot: at + 1,
    values: runs.map(({ slots }) => slots[at] && valueOf(slots[at])),
  }))
  function tip({ label }: { label?: string | number }) {
    const rows = runs.flatMap(({ slots }, run) => {
      const slot = slots[Number(label) - 1]
      return slot ? { label: slot.name, value: formatNumber(valueOf(slot), 1), color: seriesColor(run) } : []
    })
    return <TipCard title={`Slot ${label}`} rows={rows} />
  }
  return (
    <ChartFrame
      title={title}
      height={200}
      legend={runs.map(({ label }, run) => ({
        label,
        color: seriesColor(run),
        shape: run === 0 ? 'line' : 'dashed',
      }))}
      csv={() => [
        ['Slot', ...runs.flatMap(({ label }) => [`${label}: level`, `${label}: ${axis}`])],
        ...data.map(({ slot, values }) => [
          slot,
          ...runs.flatMap(({ slots }, run) => [slots[slot - 1]?.name, values[run]]),
        ]),
      ]}
    >
      <LineChart data={data} margin={MARGIN} aria-label={title}>
        <CartesianGrid {...GRID} />
        <XAxis {...xAxis('Slot')} dataKey="slot" interval="equidistantPreserveStart" />
        <YAxis {...yAxis(axis)} allowDecimals={false} />
        <Tooltip {...TOOLTIP} content={tip} />
        {runs.map(({ label }, run) => (
          <Line
            key={label}
            dataKey={`values[${run}]`}
            stroke={seriesColor(run)}
            strokeWidth={2}
            strokeDasharray={run === 0 ? undefined : '5 3'}
            dot={false}
            isAnimationActive={false}
          />
        ))}
      </LineChart>
    </ChartFrame>
  )
}
