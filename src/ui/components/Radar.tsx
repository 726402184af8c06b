import { memo } from 'react'
import {
  Bar,
  BarChart,
  CartesianGrid,
  PolarAngleAxis,
  PolarGrid,
  PolarRadiusAxis,
  Radar as Outline,
  RadarChart,
  Text,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts'
import { sameJson } from '#core/json'
import { MAX_SCORE } from '#core/scoring'
import type { Term } from '#core/term'
import { GRID, MARGIN, TOOLTIP, xAxis, yAxis } from '../kit/charts/axes'
import { ChartFrame } from '../kit/charts/ChartFrame'
import { ChartTip } from '../kit/charts/ChartTip'
import type { FigureProps } from '../kit/charts/Figure'
import { seriesColor } from '../kit/colors'
import { formatNumber } from '../kit/format'

export interface RadarSeries {
  label: string
  /** 0–100 by axis id. */
  vector: Record<string, number>
  color?: string
  /** Dashed and unfilled, as for an earlier version or an average. */
  ghost?: boolean
}

interface RadarProps extends Partial<
  Pick<FigureProps, 'title' | 'description' | 'actions' | 'bare' | 'footer'>
> {
  axes: readonly Term[]
  /** The first is the subject, and is drawn on top. */
  series: readonly RadarSeries[]
  /** Even a lone series is named, as where it is not the screen's own item. */
  named?: boolean
  height?: number
}

/** Fewer spokes enclose no area, so they are drawn as bars. */
const MIN_SPOKES = 3
const LABEL_WIDTH = 60
const LABEL_GAP = 12
const LETTER_WIDTH = 6.4
const SMALLEST_RADIUS = 60
const SCALE = { domain: [0, MAX_SCORE], ticks: [0, 25, 50, 75, 100] }

export function Radar({
  axes,
  series,
  named,
  title = 'Difficulty profile',
  height = 230,
  ...figure
}: RadarProps) {
  const hasLegend = named || series.length > 1
  const data = axes.map(({ id, label }) => ({ label, values: series.map(({ vector }) => vector[id] ?? 0) }))
  const drawn = series.map(({ label, ghost, color }, index) => ({
    name: hasLegend ? label : 'Difficulty',
    ghost,
    color: color ?? (ghost ? 'var(--line-control)' : seriesColor(index)),
    dataKey: `values[${index}]`,
  }))
  const summary = `${title}: ${data.map(({ label, values }) => `${label} ${formatNumber(values[0], 0)}`).join(', ')}`
  return (
    <ChartFrame
      {...{ title, height, ...figure }}
      legend={
        hasLegend
          ? drawn.map(({ name, color, ghost }) => ({ label: name, color, shape: ghost ? 'dashed' : 'line' }))
          : undefined
      }
      csv={() => [
        ['Axis', ...series.map(({ label }) => label)],
        ...data.map(({ label, values }) => [label, ...values]),
      ]}
    >
      <Plot {...{ axes, data, drawn, summary }} />
    </ChartFrame>
  )
}

interface PlotProps {
  axes: readonly Term[]
  data: { label: string; values: number[] }[]
  drawn: { name: string; ghost?: boolean; color: string; dataKey: string }[]
  summary: string
}

/** Drawing it takes longer than a keystroke may, so it is drawn only when its values change. */
const Plot = memo(function Plot({ axes, data, drawn, summary }: PlotProps) {
  const tooltip = <Tooltip {...TOOLTIP} content={<ChartTip format={(value) => formatNumber(value, 1)} />} />
  return axes.length < MIN_SPOKES ? (
    <BarChart data={data} margin={MARGIN} aria-label={summary}>
      <CartesianGrid {...GRID} />
      <XAxis {...xAxis('Axis')} dataKey="label" />
      <YAxis {...yAxis('Difficulty (0–100)')} {...SCALE} />
      {tooltip}
      {drawn.map(({ name, color, dataKey }) => (
        <Bar
          key={dataKey}
          {...{ name, dataKey }}
          fill={color}
          radius={[3, 3, 0, 0]}
          maxBarSize={36}
          isAnimationActive={false}
        />
      ))}
    </BarChart>
  ) : (
    <RadarChart
      data={data}
      outerRadius="100%"
      margin={{ top: 26, bottom: 18, left: labelRoom(axes), right: labelRoom(axes) }}
      aria-label={summary}
    >
      <PolarGrid stroke="var(--line-strong)" strokeOpacity={0.75} />
      <PolarAngleAxis dataKey="label" tickSize={10} tick={<SpokeLabel />} />
      <PolarRadiusAxis
        domain={SCALE.domain}
        tickCount={SCALE.ticks.length}
        angle={90 - 180 / axes.length}
        tick={<RingLabel spokes={axes.length} />}
        axisLine={false}
      />
      {tooltip}
      {drawn.toReversed().map(({ name, color, ghost, dataKey }) => (
        <Outline
          key={dataKey}
          {...{ name, dataKey }}
          stroke={color}
          strokeWidth={ghost ? 1.5 : 2}
          strokeLinejoin="round"
          strokeDasharray={ghost ? '4 3' : undefined}
          fill={color}
          fillOpacity={ghost ? 0 : 0.2 / Math.sqrt(drawn.length)}
          dot={!ghost && { r: 2, fillOpacity: 1 }}
          isAnimationActive={false}
        />
      ))}
    </RadarChart>
  )
}, sameJson)

/** The room that labels need beside the web. They wrap between words, and one on a steep spoke lies mostly over it. */
function labelRoom(axes: readonly Term[]): number {
  const needs = axes.map(({ label }, at) => {
    const longestWord = Math.max(...label.split(' ').map((word) => word.length))
    const width = Math.max(longestWord * LETTER_WIDTH, Math.min(LABEL_WIDTH, label.length * LETTER_WIDTH))
    const sideways = Math.abs(Math.sin((2 * Math.PI * at) / axes.length))
    return width + LABEL_GAP - (1 - sideways) * SMALLEST_RADIUS
  })
  return Math.min(100, Math.max(LABEL_GAP, ...needs))
}

interface TickProps {
  x?: number
  y?: number
  cx?: number
  cy?: number
  textAnchor?: 'start' | 'middle' | 'end'
  payload?: { value: string | number }
}

/** Wraps, so that a long name stays inside a narrow inspector. */
function SpokeLabel({ x, y, textAnchor, payload }: TickProps) {
  return (
    <Text
      {...{ x, y, textAnchor }}
      verticalAnchor="middle"
      width={textAnchor === 'middle' ? 160 : LABEL_WIDTH}
      fill="var(--text-soft)"
      style={{ fontSize: 11 }}
    >
      {payload?.value}
    </Text>
  )
}

/** The middle and the rim are enough to give the scale. Between two spokes, a ring's edge lies inside its radius. */
function RingLabel({ x = 0, y = 0, cx = x, cy = y, payload, spokes }: TickProps & { spokes: number }) {
  if (payload?.value !== MAX_SCORE && payload?.value !== MAX_SCORE / 2) return null
  const toEdge = Math.cos(Math.PI / spokes)
  return (
    <text
      x={cx + (x - cx) * toEdge}
      y={cy + (y - cy) * toEdge}
      dx={2}
      dy={-1}
      fill="var(--text-muted)"
      fontSize={9}
    >
      {payload.value}
    </text>
  )
}
