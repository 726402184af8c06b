import { CartesianGrid, ComposedChart, Area, Line, Tooltip, XAxis, YAxis } from 'recharts'
import type { Figure, Observation } from '#core/playtest/observation'
import type { Interval } from '#core/statistics/intervals'
import type { Observed } from '#project/observed'
import { GRID, TOOLTIP } from '../../kit/charts/axes'
import { ChartFrame } from '../../kit/charts/ChartFrame'
import { TipCard } from '../../kit/charts/ChartTip'
import type { LegendEntry } from '../../kit/charts/Legend'
import { seriesColor, tint } from '../../kit/colors'
import { Select } from '../../kit/Field'
import { useQueryParam } from '../../routing/router'
import { levelAxis, LevelMarks, marginFor, valueAxis, type LevelMark } from './LevelMarks'
import { attemptsForWin, factsOf } from './ObservationFacts'

interface Measure {
  value: string
  label: string
  axis: string
  figure?: Figure
  of: (observation: Observation) => number | undefined
  band?: (interval: Interval) => [number, number] | undefined
}

const MEASURES: Measure[] = [
  {
    value: 'attempts',
    label: 'Attempts for a win',
    axis: 'Attempts for a win',
    figure: 'winRate',
    of: attemptsForWin,
    band: ({ low, high }) => (low > 0 ? [1 / high, 1 / low] : undefined),
  },
  {
    value: 'win-rate',
    label: 'Win rate',
    axis: 'Win rate (%)',
    figure: 'winRate',
    of: ({ estimates }) => estimates.winRate && 100 * estimates.winRate.value,
    band: ({ low, high }) => [100 * low, 100 * high],
  },
  {
    value: 'time',
    label: 'Time',
    axis: 'Time (s)',
    figure: 'seconds',
    of: ({ estimates }) => estimates.seconds?.value,
    band: ({ low, high }) => [low, high],
  },
  { value: 'players', label: 'Players', axis: 'Players', of: ({ players }) => players },
]

const COLOR = seriesColor(1)
const SPIKE_COLOR = 'var(--text)'
const UNWON_COLOR = 'var(--danger)'
/** Past this many levels only the spikes get a dot. */
const MAX_DOTS = 150

export function LevelChart({ observed: { levels, figure }, height }: { observed: Observed; height: number }) {
  const [chosen, choose] = useQueryParam('measure')
  const offered = MEASURES.filter(({ of }) => levels.some(({ observation }) => of(observation) !== undefined))
  const measure =
    offered.find(({ value }) => value === chosen) ??
    offered.find((each) => each.figure === figure) ??
    offered[0]
  if (!measure) return null
  const estimates = levels.map(({ observation }) => measure.figure && observation.estimates[measure.figure])
  const data = levels.map(({ observation }, at) => {
    const [value, interval] = [measure.of(observation), estimates[at]?.interval]
    // The interval of a thin sample would dwarf all else.
    const band = interval && value !== undefined && !observation.thin ? measure.band?.(interval) : undefined
    return { position: at + 1, value, band }
  })
  const marks = marksOf(levels)
  const legend: LegendEntry[] = [{ label: measure.label, color: COLOR, shape: 'line' }]
  if (data.some(({ band }) => band)) legend.push({ label: '95% interval', color: tint(COLOR, 30) })
  if (marks.some(({ offScale }) => !offScale))
    legend.push({ label: 'Spike', color: SPIKE_COLOR, shape: 'dot' })
  if (marks.some(({ offScale }) => offScale))
    legend.push({ label: 'Nobody wins', color: UNWON_COLOR, shape: 'cross' })
  if (levels.some(({ observation }) => observation.thin))
    legend.push({ label: 'Thin sample', color: COLOR, shape: 'ring' })

  function dot({ cx, cy, index }: { cx?: number; cy?: number; index: number }) {
    const { spike, observation } = levels[index] ?? {}
    if (data[index]?.value === undefined || (!spike && levels.length > MAX_DOTS)) return <g key={index} />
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
    const level = levels[Number(label) - 1]
    return level && <TipCard title={level.name} rows={factsOf(level.observation)} />
  }

  const isAdjusted = estimates.some((estimate) => estimate?.adjusted)
  return (
    <ChartFrame
      title={`${measure.label} by level`}
      description={
        measure.figure &&
        (isAdjusted
          ? 'Adjusted: for the typical player of the whole playtest.'
          : 'Raw: for the players who reached each level.')
      }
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
        ...data.map(({ value, band }, at) => [levels[at]!.name, value, band?.[0], band?.[1]]),
      ]}
    >
      <ComposedChart data={data} margin={marginFor(marks)} aria-label={`${measure.label} by level`}>
        <CartesianGrid {...GRID} />
        <XAxis {...levelAxis(levels.map(({ item, observation }) => item?.id ?? observation.level))} />
        <YAxis
          {...valueAxis(
            measure.axis,
            data.flatMap(({ value, band }) => [value, band?.[1]]),
          )}
        />
        <Tooltip {...TOOLTIP} filterNull={false} content={tip} />
        <LevelMarks marks={marks} levels={levels.length} />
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

/** The worst spikes first, and then the other levels that nobody wins. */
function marksOf(levels: Observed['levels']): LevelMark[] {
  return [...levels.entries()]
    .sort(([, a], [, b]) => (b.spike ?? 0) - (a.spike ?? 0) || 0)
    .flatMap(([at, { name, spike, observation }]): LevelMark | [] => {
      if (observation.winRate === 0)
        return { at, name, note: '(nobody wins)', color: UNWON_COLOR, offScale: true }
      return spike ? { at, name, note: `×${spike.toFixed(1)}`, color: SPIKE_COLOR } : []
    })
}
