import { CartesianGrid, ComposedChart, Area, Line, Tooltip, XAxis, YAxis } from 'recharts'
import type { Observation } from '#core/playtest/observation'
import type { Interval } from '#core/statistics/intervals'
import { GRID, MARGIN, TOOLTIP, xAxis, yAxis } from '../../kit/charts/axes'
import { ChartFrame } from '../../kit/charts/ChartFrame'
import { TipCard } from '../../kit/charts/ChartTip'
import type { LegendEntry } from '../../kit/charts/Legend'
import { seriesColor, tint } from '../../kit/colors'
import { Select } from '../../kit/Field'
import { useQueryParam } from '../../routing/router'
import { factsOf } from './ObservationFacts'
import type { ResultRow } from './results'

interface Measure {
  value: string
  label: string
  axis: string
  of: (observation: Observation) => number | undefined
  band?: (interval: Interval) => [number, number] | undefined
}

const MEASURES: Measure[] = [
  {
    value: 'attempts',
    label: 'Attempts for a win',
    axis: 'Attempts for a win',
    of: ({ attemptsPerWin }) => attemptsPerWin,
    band: ({ low, high }) => (low > 0 ? [1 / high, 1 / low] : undefined),
  },
  {
    value: 'win-rate',
    label: 'Win rate',
    axis: 'Win rate (%)',
    of: ({ winRate }) => winRate && 100 * winRate,
    band: ({ low, high }) => [100 * low, 100 * high],
  },
  { value: 'time', label: 'Median time', axis: 'Median time (s)', of: ({ medianSeconds }) => medianSeconds },
  { value: 'players', label: 'Players', axis: 'Players', of: ({ players }) => players },
]

const COLOR = seriesColor(1)
const SPIKE_COLOR = 'var(--text)'
/** Past this many levels only the spikes get a dot. */
const MAX_DOTS = 150

export function LevelChart({ rows, height }: { rows: readonly ResultRow[]; height: number }) {
  const [chosen, choose] = useQueryParam('measure')
  const offered = MEASURES.filter(({ of }) =>
    rows.some(({ observation }) => observation && of(observation) !== undefined),
  )
  const measure = offered.find(({ value }) => value === chosen) ?? offered[0]
  if (!measure) return null
  const data = rows.map(({ position, observation }) => ({
    position,
    value: observation && measure.of(observation),
    // The interval of a thin sample would dwarf all else.
    band: observation?.interval && !observation.thin ? measure.band?.(observation.interval) : undefined,
  }))
  const ids = rows.map(({ item, observation }) => item?.id ?? observation?.level ?? '')
  const shortIds = ids.every((id) => id.length <= 6)
  const legend: LegendEntry[] = [{ label: measure.label, color: COLOR, shape: 'line' }]
  if (measure.band) legend.push({ label: '95% interval', color: tint(COLOR, 30) })
  if (rows.some(({ spike }) => spike)) legend.push({ label: 'Spike', color: SPIKE_COLOR, shape: 'dot' })
  if (rows.some(({ observation }) => observation?.thin))
    legend.push({ label: 'Thin sample', color: COLOR, shape: 'ring' })

  function dot({ cx, cy, index }: { cx?: number; cy?: number; index: number }) {
    const { spike, observation } = rows[index] ?? {}
    if (data[index]?.value === undefined || (!spike && rows.length > MAX_DOTS)) return <g key={index} />
    const stroke = spike ? SPIKE_COLOR : COLOR
    return (
      <circle
        key={index}
        {...{ cx, cy, stroke }}
        r={spike ? 5 : 3}
        strokeWidth={1.5}
        fill={observation?.thin ? 'var(--surface)' : stroke}
      />
    )
  }
  function tip({ label }: { label?: string | number }) {
    const row = rows[Number(label) - 1]
    return row && <TipCard title={row.name} rows={row.observation && factsOf(row.observation)} />
  }

  return (
    <ChartFrame
      title={`${measure.label} by level`}
      {...{ height, legend }}
      actions={
        <Select
          label="Measure"
          hideLabel
          value={measure.value}
          options={offered.map(({ value, label }) => ({ value, label }))}
          onChange={choose}
        />
      }
      csv={() => [
        ['Level', measure.axis, 'Low', 'High'],
        ...data.map(({ value, band }, at) => [rows[at]!.name, value, band?.[0], band?.[1]]),
      ]}
    >
      <ComposedChart data={data} margin={MARGIN} aria-label={`${measure.label} by level`}>
        <CartesianGrid {...GRID} />
        <XAxis
          {...xAxis(shortIds ? 'Level' : 'Position')}
          dataKey="position"
          interval="equidistantPreserveStart"
          padding={{ left: 14, right: 14 }}
          tickFormatter={(position: number) => (shortIds ? (ids[position - 1] ?? '') : String(position))}
        />
        <YAxis {...yAxis(measure.axis)} niceTicks="snap125" tickCount={7} />
        <Tooltip {...TOOLTIP} content={tip} />
        <Area
          dataKey="band"
          stroke="none"
          fill={COLOR}
          fillOpacity={0.2}
          activeDot={false}
          isAnimationActive={false}
        />
        <Line dataKey="value" stroke={COLOR} strokeWidth={2} dot={dot} isAnimationActive={false} />
      </ComposedChart>
    </ChartFrame>
  )
}
