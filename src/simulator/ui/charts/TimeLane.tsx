import { useSweetSpot } from '../sweet-spot'
import styles from './charts.module.css'
import { AxisTitle, GridLines, type LaneProps } from './LevelPlot'
import { INK, paceOf } from './palette'
import { linear } from './scale'
import { timeTicks } from './time-axis'

interface TimeLaneProps extends LaneProps {
  /** Longer times stand at the top edge, as arrows. */
  longest: number
  /** In pixels. */
  labelHeight: number
}

export function TimeLane({ frame, turns, top, bottom, longest, labelHeight }: TimeLaneProps) {
  const { x, left, right } = frame
  const sweetSpot = useSweetSpot()
  const y = linear(0, longest, bottom, top)
  const size = Math.min(4.5, Math.max(1.8, (x(1) - x(0)) * 0.3))
  return (
    <g>
      <AxisTitle {...{ top, bottom }}>{bottom - top > 5 * labelHeight ? 'Solve time' : 'Time'}</AxisTitle>
      <rect
        x={left}
        width={right - left}
        y={y(sweetSpot.to)}
        height={y(sweetSpot.from) - y(sweetSpot.to)}
        fill={INK.sweet}
        opacity={0.13}
      />
      <GridLines
        {...{ left, right, y }}
        ticks={timeTicks(sweetSpot, longest, (longest * labelHeight) / (bottom - top))}
        format={(tick) => `${tick} s`}
      />
      <line x1={left} x2={right} y1={bottom} y2={bottom} stroke="var(--line-strong)" />
      {turns.map(({ attempt }, at) => {
        const { color } = paceOf(sweetSpot, attempt)
        const height = y(attempt.duration)
        return (
          <g key={at} transform={`translate(${x(at + 0.5)} ${height})`} stroke={color} fill={color}>
            <line y2={bottom - height} opacity={0.3} />
            {attempt.quit ? (
              <path d="M-4,-4L4,4M4,-4L-4,4" strokeWidth={2.4} strokeLinecap="round" />
            ) : attempt.duration > longest ? (
              <path d={`M0,${-size}L${size},${size}H${-size}Z`} stroke="none" />
            ) : (
              <circle r={size} stroke="none" />
            )}
          </g>
        )
      })}
    </g>
  )
}

const HINT_HEIGHTS = { gentle: 5, specific: 10, 'very-specific': 15 }

/** The more specific a level's strongest hint, the taller its mark. */
export function HintLane({ frame, turns, middle }: Pick<LaneProps, 'frame' | 'turns'> & { middle: number }) {
  const { x, left } = frame
  const width = Math.min(8, Math.max(1.5, (x(1) - x(0)) * 0.55))
  return (
    <g>
      <text x={left - 7} y={middle} textAnchor="end" dominantBaseline="central" className={styles.heading}>
        Hints
      </text>
      {turns.map(({ hints }, at) => {
        const height = Math.max(0, ...hints.map(({ level }) => HINT_HEIGHTS[level]))
        return (
          height > 0 && (
            <rect
              key={at}
              x={x(at + 0.5) - width / 2}
              y={middle + 7 - height}
              {...{ width, height }}
              rx={1.5}
              fill={INK.hint}
            />
          )
        )
      })}
    </g>
  )
}
