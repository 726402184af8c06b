import type { ReactNode } from 'react'
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceArea,
  Tooltip,
  XAxis,
  YAxis,
  type XAxisProps,
} from 'recharts'
import { clamp } from '#adaptive/hundredths'
import { GRID, MARGIN, TOOLTIP, xAxis, yAxis } from '#ui/kit/charts/axes'
import { ChartFrame } from '#ui/kit/charts/ChartFrame'
import { ChartTip } from '#ui/kit/charts/ChartTip'
import { formatNumber, formatPercent } from '#ui/kit/format'
import { Grid } from '#ui/kit/Layout'
import { SOURCES, type BySource } from '../../engine/fit/comparison'
import type { Fitting } from '../../engine/fit/fit'
import type { Play } from '../../engine/fit/fitted-population'
import { isUnsettled } from '../../engine/fit/unsettled'
import { INK } from '../charts/palette'
import { SERIES } from './series'

const ROUND_SECONDS = [0.1, 1, 10, 100, 1000, 10_000].flatMap((power) => [power, 2 * power, 5 * power])

const percent = (share: number) => formatPercent(share, 1)
const seconds = (value: number) => formatNumber(value, value < 10 ? 1 : 0)

export function FitCharts({ population, comparison }: Pick<Fitting, 'population' | 'comparison'>) {
  const { sweetSpot } = population.heldOut
  const { times, mistakes, bands } = comparison
  const timeRows = times.map(({ from, to, ...shares }) => ({
    ...shares,
    x: Math.log(from * to) / 2,
    from,
    to,
  }))
  const [shortest, longest] = [times[0]!.from, times.at(-1)!.to]
  const onAxis = (time: number) => Math.log(clamp(time, shortest, longest))
  const ticks = ROUND_SECONDS.filter((time) => time >= shortest && time <= longest).map(onAxis)
  const spanAt = (x: number) => {
    const { from, to } = timeRows.find((row) => row.x === x) ?? timeRows[0]!
    return `${seconds(from)} to ${seconds(to)} s`
  }
  const byBand = (measure: (play: Play) => number) =>
    bands.map(({ difficulty, logged, fitted, assumed }) => ({
      x: difficulty,
      logged: measure(logged),
      fitted: measure(fitted),
      assumed: measure(assumed),
    }))
  const counted = (x: number) => (x === mistakes.length - 1 ? `${x}+` : String(x))
  const byDifficulty = {
    xLabel: 'Difficulty',
    tick: (x: number) => x.toFixed(1),
    heading: (x: number) => `Difficulty about ${x.toFixed(1)}`,
  }

  return (
    <Grid min={300} gap={3}>
      <Compared
        title="Solve times"
        rows={timeRows}
        xLabel="Seconds, with the sweet spot shaded"
        yLabel="Completions"
        tick={(x) => seconds(Math.exp(x))}
        axis={{ type: 'number', domain: [shortest, longest].map(onAxis), ticks }}
        heading={spanAt}
      >
        <ReferenceArea
          x1={onAxis(sweetSpot.from)}
          x2={onAxis(sweetSpot.to)}
          fill={INK.sweet}
          fillOpacity={0.12}
        />
      </Compared>
      <Compared
        title="Time by difficulty"
        rows={byBand((play) => play.medianSeconds)}
        yLabel="Median seconds"
        unit="seconds"
        {...byDifficulty}
      />
      {!isUnsettled(population.unsettled, 'mistakeRate') && (
        <Compared
          title="Mistakes"
          rows={mistakes.map(({ count, ...shares }) => ({ ...shares, x: count }))}
          xLabel="Mistakes on a level"
          yLabel="Completions"
          tick={counted}
          heading={(x) => `${counted(x)} ${x === 1 ? 'mistake' : 'mistakes'}`}
        />
      )}
      {!isUnsettled(population.unsettled, 'quitRate') && (
        <Compared
          title="Quits by difficulty"
          rows={byBand((play) => play.quitShare)}
          yLabel="Levels quit"
          {...byDifficulty}
        />
      )}
    </Grid>
  )
}

interface ComparedProps {
  title: string
  rows: ({ x: number } & BySource<number>)[]
  xLabel: string
  yLabel: string
  unit?: 'share' | 'seconds'
  tick: (x: number) => string
  heading: (x: number) => string
  axis?: XAxisProps
  children?: ReactNode
}

/** The log as bars, and each kind of simulated child as a line over them. */
function Compared({
  title,
  rows,
  xLabel,
  yLabel,
  unit = 'share',
  tick,
  heading,
  axis,
  children,
}: ComparedProps) {
  const line = (source: 'fitted' | 'assumed') => ({
    dataKey: source,
    name: SERIES[source].label,
    stroke: SERIES[source].color,
    dot: rows.length < 12 && { r: rows.length === 1 ? 4 : 2.5, fill: SERIES[source].color, strokeWidth: 0 },
    isAnimationActive: false,
  })
  return (
    <ChartFrame
      title={title}
      height={200}
      legend={Object.values(SERIES)}
      csv={() => [
        [xLabel.split(',')[0], ...SOURCES],
        ...rows.map((row) => [tick(row.x), ...SOURCES.map((source) => row[source])]),
      ]}
    >
      <ComposedChart data={rows} margin={MARGIN} barCategoryGap="8%" aria-label={title}>
        <CartesianGrid {...GRID} />
        <XAxis {...xAxis(xLabel)} {...axis} dataKey="x" tickFormatter={tick} />
        <YAxis
          {...yAxis(yLabel)}
          width={58}
          niceTicks="snap125"
          tickFormatter={(value: number) =>
            unit === 'share' ? `${formatNumber(100 * value, 1)}%` : seconds(value)
          }
        />
        <Tooltip
          {...TOOLTIP}
          content={
            <ChartTip
              heading={(x) => heading(Number(x))}
              format={unit === 'share' ? percent : (value) => `${formatNumber(value, 1)} s`}
            />
          }
        />
        {children}
        <Bar
          dataKey="logged"
          name={SERIES.logged.label}
          fill={SERIES.logged.color}
          fillOpacity={0.55}
          maxBarSize={56}
          radius={[2, 2, 0, 0]}
          isAnimationActive={false}
        />
        <Line {...line('assumed')} strokeWidth={1.6} strokeDasharray="4 3" />
        <Line {...line('fitted')} strokeWidth={2.2} />
      </ComposedChart>
    </ChartFrame>
  )
}
