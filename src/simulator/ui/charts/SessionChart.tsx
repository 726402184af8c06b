import type { ReactNode } from 'react'
import { decimal } from '#adaptive/hundredths'
import type { RuleSet } from '#adaptive/rules'
import { TipCard } from '#ui/kit/charts/ChartTip'
import type { LegendEntry } from '#ui/kit/charts/Legend'
import { formatDuration } from '#ui/kit/format'
import { hintLabel, outcomeLabel } from '../../engine/reasons'
import type { Turn } from '../../engine/session'
import type { SweetSpot } from '../../engine/sweet-spot'
import { useSweetSpot } from '../sweet-spot'
import { DifficultyLane, type Curve } from './DifficultyLane'
import { AXIS_HEIGHT, LevelPlot } from './LevelPlot'
import { INK, paceOf } from './palette'
import { longestShown } from './time-axis'
import { HintLane, TimeLane } from './TimeLane'

interface SessionChartProps {
  rules: RuleSet
  turns: readonly Turn[]
  /** Room for this many levels, which may be more than were played. */
  levels: number
  offset?: number
  /** Other curves, drawn behind the session's own. */
  others?: readonly Curve[]
  /** The difficulty of the level that comes next. */
  upcoming?: number
  /** The top of the time axis, for charts that must share one. */
  longest?: number
  height: number
  large?: boolean
  cursor?: number
  onPick?: (at: number) => void
}

/** One session: difficulty above, then hints, then solve times against the sweet spot. */
export function SessionChart({
  rules,
  turns,
  others = [],
  upcoming,
  longest: shared,
  large,
  ...plot
}: SessionChartProps) {
  const sweetSpot = useSweetSpot()
  const longest = shared ?? longestShown(sweetSpot, turns)
  const top = large ? 22 : 18
  const bottom = plot.height - AXIS_HEIGHT
  const timeTop = bottom - Math.max(44, Math.round(bottom / 4))
  const hintMiddle = timeTop - 17
  return (
    <LevelPlot
      {...plot}
      top={top}
      label="Difficulty, hints and solve time for each level"
      gutter={(large ? 46 : 38) + (large ? 8 : 6) * Math.max(2, String(longest).length)}
      tip={(at) => turnTip(sweetSpot, turns[at], others, at, plot.offset)}
    >
      {(frame) => (
        <>
          <DifficultyLane {...{ frame, rules, turns, others, upcoming }} top={top} bottom={hintMiddle - 12} />
          <HintLane {...{ frame, turns }} middle={hintMiddle} />
          <TimeLane {...{ frame, turns, bottom, longest }} top={timeTop} labelHeight={large ? 14 : 11} />
        </>
      )}
    </LevelPlot>
  )
}

function turnTip(
  sweetSpot: SweetSpot,
  turn: Turn | undefined,
  others: readonly Curve[],
  at: number,
  offset = 0,
): ReactNode {
  if (!turn) return undefined
  const { attempt, decision, ability, hints } = turn
  const rows = [
    { label: 'Difficulty', value: decimal(turn.difficulty), color: INK.difficulty },
    ...others.flatMap(({ label, color, values }) =>
      values[at] === undefined ? [] : { label, color, value: decimal(values[at]) },
    ),
    ...(ability === undefined
      ? []
      : [{ label: 'True ability', value: ability.toFixed(2), color: INK.ability }]),
    { ...paceOf(sweetSpot, attempt), value: formatDuration(attempt.duration) },
    { label: 'Mistakes', value: attempt.mistakes },
    ...(decision ? [{ label: outcomeLabel(decision), value: decimal(decision.profile.difficulty) }] : []),
  ]
  return (
    <TipCard title={`Level ${offset + at + 1}`} rows={rows}>
      {[...new Set(hints.map(hintLabel))].map((label) => (
        <span key={label} className="muted">
          {label}
        </span>
      ))}
    </TipCard>
  )
}

/** Whether a chart of these turns marks adjustments with rings. */
export function hasAdjustments(turns: readonly Turn[]): boolean {
  return turns.some(({ decision }) => decision?.method === 'signals')
}

export function sessionLegend(
  sweetSpot: SweetSpot,
  label: string,
  others: readonly Curve[],
  withAbility: boolean,
  withAdjustments: boolean,
): LegendEntry[] {
  return [
    { label, color: INK.difficulty, shape: 'line' },
    ...others.map(({ label, color }) => ({ label, color, shape: 'line' as const })),
    ...(withAbility ? [{ label: 'True ability', color: INK.ability, shape: 'dashed' as const }] : []),
    ...(withAdjustments ? [{ label: 'Adjustment', color: INK.difficulty, shape: 'ring' as const }] : []),
    { label: 'Hint', color: INK.hint, shape: 'box' },
    { label: `Sweet spot, ${sweetSpot.from}–${sweetSpot.to} s`, color: INK.sweet, shape: 'dot' },
    { label: 'Outside', color: INK.outside, shape: 'dot' },
    { label: 'Quit', color: INK.quit, shape: 'cross' },
  ]
}
