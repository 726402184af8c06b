import { Area, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts'
import type { Estimate } from '#core/playtest/observation'
import type { PlaytestChanges } from '#project/playtest-changes'
import { GRID, TOOLTIP } from '../../kit/charts/axes'
import { ChartFrame } from '../../kit/charts/ChartFrame'
import { TipCard } from '../../kit/charts/ChartTip'
import type { LegendEntry } from '../../kit/charts/Legend'
import { seriesColor, tint } from '../../kit/colors'
import { changeRecords, formatChange, VERDICTS } from './changeWords'
import { levelAxis, LevelMarks, marginFor, valueAxis, type LevelMark } from './LevelMarks'
import { figureName, formatEstimate } from './ObservationFacts'

const [BEFORE, AFTER] = ['var(--text-muted)', seriesColor(1)]
const MAX_DOTS = 150

export function ChangeChart({
  changes,
  names,
}: {
  changes: PlaytestChanges
  names: [before: string, after: string]
}) {
  const { levels, figure, adjusted } = changes
  const [scale, unit] = figure === 'winRate' ? [100, '%'] : [1, 's']
  const valueOf = (estimate?: Estimate) => estimate && scale * estimate.value
  const data = levels.map(({ before, after }, at) => ({
    position: at + 1,
    before: valueOf(before),
    after: valueOf(after),
    band: after?.interval && [scale * after.interval.low, scale * after.interval.high],
  }))
  const marks = [...levels.entries()]
    .filter(([, { verdict }]) => verdict === 'harder' || verdict === 'easier')
    .sort(([, a], [, b]) => Math.abs(b.change ?? 0) - Math.abs(a.change ?? 0))
    .map(([at, { name, verdict }]): LevelMark => ({
      at,
      name,
      note: `(${verdict})`,
      color: verdict === 'harder' ? 'var(--danger)' : 'var(--success)',
    }))
  const legend: LegendEntry[] = [
    { label: `Before: ${names[0]}`, color: BEFORE, shape: 'dashed' },
    { label: `After: ${names[1]}`, color: AFTER, shape: 'line' },
  ]
  if (data.some(({ band }) => band)) legend.push({ label: '95% interval after', color: tint(AFTER, 30) })
  const dot = (color: string) => levels.length <= MAX_DOTS && { r: 2.5, fill: color, strokeWidth: 0 }

  function tip({ label }: { label?: string | number }) {
    const level = levels[Number(label) - 1]
    if (!level) return null
    const rows = [
      { label: 'Before', color: BEFORE, value: formatEstimate(figure, level.before) },
      { label: 'After', color: AFTER, value: formatEstimate(figure, level.after) },
      { label: VERDICTS[level.verdict].label, value: formatChange(figure, level.change) },
    ]
    return <TipCard title={level.name} rows={rows} />
  }

  const name = figureName(figure, adjusted)
  const title = `${name}, before and after`
  return (
    <ChartFrame
      title={title}
      description="Levels that changed beyond noise are named."
      height={360}
      legend={legend}
      csv={() => changeRecords(changes)}
    >
      <ComposedChart data={data} margin={marginFor(marks)} aria-label={title}>
        <CartesianGrid {...GRID} />
        <XAxis {...levelAxis(levels.map(({ level }) => level))} />
        <YAxis
          {...valueAxis(
            `${name} (${unit})`,
            data.flatMap(({ before, after, band }) => [before, after, band?.[1]]),
          )}
        />
        <Tooltip {...TOOLTIP} content={tip} />
        <LevelMarks marks={marks} levels={levels.length} />
        <Area
          dataKey="band"
          stroke="none"
          fill={AFTER}
          fillOpacity={0.2}
          activeDot={false}
          isAnimationActive={false}
        />
        <Line
          dataKey="before"
          stroke={BEFORE}
          strokeWidth={1.5}
          strokeDasharray="4 3"
          dot={dot(BEFORE)}
          isAnimationActive={false}
        />
        <Line dataKey="after" stroke={AFTER} strokeWidth={2} dot={dot(AFTER)} isAnimationActive={false} />
      </ComposedChart>
    </ChartFrame>
  )
}
