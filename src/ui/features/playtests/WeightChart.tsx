import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts'
import type { Part, Scoring } from '#core/scoring'
import { list } from '#core/text'
import { GRID, MARGIN, TOOLTIP, xAxis, yAxis } from '../../kit/charts/axes'
import { ChartFrame } from '../../kit/charts/ChartFrame'
import { ChartTip } from '../../kit/charts/ChartTip'
import { seriesColor } from '../../kit/colors'
import { formatNumber } from '../../kit/format'

const SERIES = [
  { key: 'present', label: 'Present', color: 'var(--line-control)' },
  { key: 'fitted', label: 'Fitted', color: seriesColor(0) },
]

const isEasier = (part?: Part) => part?.metrics[0]?.inverted ?? false

export function WeightChart({ present, fitted }: { present: Scoring; fitted: Scoring }) {
  const data = fitted.parts.map((part) => {
    const before = present.parts.find(({ id }) => id === part.id)
    return {
      label: part.label,
      present: 100 * (before?.weight ?? 0),
      fitted: 100 * part.weight,
      turned: isEasier(part) === isEasier(before) ? '' : isEasier(part) ? 'easier' : 'harder',
    }
  })
  const turns = data
    .filter(({ turned }) => turned)
    .map(({ label, turned }) => `a higher “${label}” is ${turned}`)
  return (
    <ChartFrame
      title="Weights"
      description={turns.length > 0 ? `The fit changes direction: ${list(turns)}.` : undefined}
      height={60 + 36 * data.length}
      legend={SERIES}
      csv={() => [
        ['Part', 'Present weight (%)', 'Fitted weight (%)', 'Higher is now'],
        ...data.map((row) => [row.label, row.present, row.fitted, row.turned]),
      ]}
    >
      <BarChart
        data={data}
        layout="vertical"
        margin={MARGIN}
        barGap={2}
        barSize={9}
        aria-label="Present and fitted weights"
      >
        <CartesianGrid {...GRID} vertical horizontal={false} />
        <XAxis {...xAxis('Weight (%)')} type="number" />
        <YAxis {...yAxis('Part')} type="category" dataKey="label" width={150} interval={0} />
        <Tooltip {...TOOLTIP} content={<ChartTip format={(weight) => `${formatNumber(weight, 1)}%`} />} />
        {SERIES.map(({ key, label, color }) => (
          <Bar key={key} dataKey={key} name={label} fill={color} radius={2} isAnimationActive={false} />
        ))}
      </BarChart>
    </ChartFrame>
  )
}
