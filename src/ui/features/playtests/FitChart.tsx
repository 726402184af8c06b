import { CartesianGrid, ReferenceLine, Scatter, ScatterChart, Tooltip, XAxis, YAxis } from 'recharts'
import type { Comparison, Point } from '#core/playtest/comparison'
import { leadingFigure } from '#core/playtest/observation'
import { quantiles } from '#core/statistics/summary'
import type { Term } from '#core/term'
import type { ItemPair } from '#project/score-comparison'
import { tierColor } from '../../components/TierBadge'
import { GRID, MARGIN, TOOLTIP, xAxis, yAxis } from '../../kit/charts/axes'
import { ChartFrame } from '../../kit/charts/ChartFrame'
import { TipCard } from '../../kit/charts/ChartTip'
import type { LegendEntry } from '../../kit/charts/Legend'
import { factsOf } from './ObservationFacts'

interface FitChartProps {
  comparison: Comparison<ItemPair>
  ladder: readonly Term[]
  selected: Point<ItemPair> | undefined
  onSelect: (point: Point<ItemPair>) => void
}

interface Dot {
  score: number
  observed: number
  point: Point<ItemPair>
}

const SCALE = { type: 'number' as const, domain: [0, 100], ticks: [0, 25, 50, 75, 100] }
/** More dots than this only slow the page; every outlier is drawn regardless. */
const MAX_DOTS = 1500
const MAX_LABELS = 6

/** The selected point and the worst outliers, but none whose name would run into another's. */
function labelled(points: readonly Point<ItemPair>[], selected?: Point<ItemPair>): Point<ItemPair>[] {
  const named = selected ? [selected] : []
  for (const point of points
    .filter(({ outlier }) => outlier)
    .sort((a, b) => Math.abs(b.gap) - Math.abs(a.gap))) {
    const crowds = ({ score, observation }: Point) =>
      Math.abs(score - point.score) < 25 &&
      Math.abs(observation.difficulty - point.observation.difficulty) < 5
    if (named.length < MAX_LABELS && !named.some(crowds)) named.push(point)
  }
  return named
}

export function FitChart({ comparison, ladder, selected, onSelect }: FitChartProps) {
  const { points, expected, correlation } = comparison
  const stride = Math.ceil(points.length / MAX_DOTS)
  const dots: Dot[] = points
    .filter((point, at) => at % stride === 0 || point.outlier || point === selected)
    .map((point) => ({ score: point.score, observed: point.observation.difficulty, point }))
  const named = labelled(points, selected)
  const [from = 0, to = 100] = quantiles(
    points.map(({ score }) => score),
    [0, 1],
  )
  const byWins = leadingFigure(points.map(({ observation }) => observation)) === 'winRate'
  const observedAxis = byWins
    ? 'Observed difficulty (% of attempts lost)'
    : 'Observed difficulty (time, log scale 0–100)'
  const legend: LegendEntry[] = [
    ...ladder.map(({ label }, rank) => ({
      label,
      color: tierColor(rank, ladder.length),
      shape: 'dot' as const,
    })),
    { label: 'Thin sample', color: 'var(--text-muted)', shape: 'ring' },
    { label: 'Expected', color: 'var(--text-muted)', shape: 'dashed' },
  ]

  function shape({ cx = 0, cy = 0, payload }: { cx?: number; cy?: number; payload?: Dot }) {
    if (!payload) return <g />
    const { point } = payload
    const color = tierColor(point.tierRank, ladder.length)
    const onLeft = point.score > 75
    return (
      <g onClick={() => onSelect(point)} style={{ cursor: 'pointer' }}>
        <circle
          {...{ cx, cy }}
          r={9}
          fill="transparent"
          strokeWidth={1.5}
          stroke={point === selected ? 'var(--text)' : 'none'}
        />
        <circle
          {...{ cx, cy }}
          r={points.length > 200 ? 2.5 : 4.5}
          stroke={color}
          strokeWidth={1.5}
          fill={point.observation.thin ? 'var(--surface)' : color}
        />
        {named.includes(point) && (
          <text
            x={cx + (onLeft ? -13 : 13)}
            y={cy + 4}
            textAnchor={onLeft ? 'end' : 'start'}
            fontSize={11}
            fill="var(--text)"
          >
            {point.item.name}
          </text>
        )}
      </g>
    )
  }
  function tip({ payload }: { payload?: readonly { payload?: Dot }[] }) {
    const point = payload?.[0]?.payload?.point
    return (
      point && (
        <TipCard
          title={point.item.name}
          rows={[{ label: 'Score', value: point.score }, ...factsOf(point.observation)]}
        />
      )
    )
  }

  return (
    <ChartFrame
      title="Measured against observed"
      description={`Rank correlation ${correlation.toFixed(2)}. Above the line, players struggle more than the score says.`}
      height={430}
      legend={legend}
      csv={() => [
        ['Id', 'Name', 'Measured score', observedAxis, 'Gap', 'Outlier'],
        ...points.map(({ item, score, observation, gap, outlier }) => [
          item.id,
          item.name,
          score,
          observation.difficulty,
          gap,
          outlier,
        ]),
      ]}
    >
      <ScatterChart margin={MARGIN} aria-label="Measured against observed">
        <CartesianGrid {...GRID} vertical />
        <XAxis {...xAxis('Measured score (0–100)')} {...SCALE} dataKey="score" />
        <YAxis {...yAxis(observedAxis)} {...SCALE} dataKey="observed" />
        <Tooltip {...TOOLTIP} cursor={false} content={tip} />
        <ReferenceLine
          segment={[
            { x: from, y: expected(from) },
            { x: to, y: expected(to) },
          ]}
          ifOverflow="hidden"
          stroke="var(--text-muted)"
          strokeDasharray="5 4"
        />
        <Scatter data={dots} shape={shape} isAnimationActive={false} />
      </ScatterChart>
    </ChartFrame>
  )
}
