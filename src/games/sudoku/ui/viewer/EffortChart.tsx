import { useMemo } from 'react'
import { Bar, BarChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts'
import type { Term } from '#core/term'
import { tierColor } from '#ui/components/TierBadge'
import { GRID, MARGIN, TOOLTIP, xAxis, yAxis } from '#ui/kit/charts/axes'
import { ChartFrame } from '#ui/kit/charts/ChartFrame'
import { ChartTip } from '#ui/kit/charts/ChartTip'
import { techniqueLabel } from '../../engine/techniques'
import type { Step } from '../../engine/walkthrough'
import styles from './Viewer.module.css'

interface EffortChartProps {
  steps: readonly Step[]
  at: number
  ladder: readonly Term[]
  onPick: (position: number) => void
}

export function EffortChart({ steps, at, ladder, onPick }: EffortChartProps) {
  const bars = useMemo(
    () =>
      steps.map(({ effort, rank }, index) => ({
        step: index + 1,
        effort,
        fill: tierColor(rank, ladder.length),
      })),
    [steps, ladder],
  )
  const legend = ladder
    .map(({ label }, rank) => ({ label, color: tierColor(rank, ladder.length) }))
    .filter((_, rank) => steps.some((step) => step.rank === rank))
  const csv = () => [
    ['step', 'technique', 'inference_links', 'effort'],
    ...steps.map(({ technique, links, effort }, index) => [index + 1, technique, links, effort]),
  ]
  const heading = (step: string | number) =>
    `Step ${step}: ${techniqueLabel(steps[Number(step) - 1]!.technique)}`
  return (
    <ChartFrame title="Effort by step" bare className={styles.chart} height={112} legend={legend} csv={csv}>
      <BarChart data={bars} margin={MARGIN} barCategoryGap={1} aria-label="Effort by step">
        <CartesianGrid {...GRID} />
        <XAxis
          {...xAxis('Step')}
          dataKey="step"
          ticks={bars.map(({ step }) => step).filter((step) => step === 1 || step % 10 === 0)}
        />
        <YAxis {...yAxis('Points')} tickCount={3} />
        <Tooltip {...TOOLTIP} content={<ChartTip heading={heading} />} />
        {/* The background makes a whole column clickable, however short its bar. */}
        <Bar
          background={{ fill: 'transparent' }}
          onClick={(_, index) => onPick(index + 1)}
          dataKey="effort"
          name="Effort"
          radius={[2, 2, 0, 0]}
          isAnimationActive={false}
        />
        {at > 0 && <ReferenceLine x={at} stroke="var(--text)" strokeWidth={1.5} strokeDasharray="3 2" />}
      </BarChart>
    </ChartFrame>
  )
}
