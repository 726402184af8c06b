import { useState, type PointerEvent, type ReactNode } from 'react'
import { clamp } from '#adaptive/hundredths'
import { ticksBetween } from '#ui/kit/charts/ticks'
import { useWidth } from '#ui/kit/charts/useWidth'
import type { Turn } from '../../engine/session'
import styles from './charts.module.css'
import { linear, type Scale } from './scale'

export const AXIS_HEIGHT = 24

export interface Frame {
  x: Scale
  left: number
  right: number
}

/** A strip of a session's chart. */
export interface LaneProps {
  frame: Frame
  turns: readonly Turn[]
  top: number
  bottom: number
}

interface LevelPlotProps {
  label: string
  levels: number
  /** How many levels lie before the first one shown. */
  offset?: number
  height: number
  /** Where the plot begins, from the left and from above. */
  gutter: number
  top: number
  cursor?: number
  onPick?: (at: number) => void
  tip: (at: number) => ReactNode
  children: (frame: Frame) => ReactNode
}

/** A chart with levels along the bottom, a cursor and a tooltip. Its child draws everything else. */
export function LevelPlot({
  label,
  levels,
  offset = 0,
  height,
  gutter,
  top,
  cursor,
  onPick,
  tip,
  children,
}: LevelPlotProps) {
  const [box, width] = useWidth()
  const [hover, setHover] = useState<number>()
  const [left, right, bottom] = [gutter, width - 6, height - AXIS_HEIGHT]
  const x = linear(0, levels, left, right)
  const ticks = ticksBetween(offset + 1, offset + levels, Math.max(3, (right - left) / 55), 1)

  function point(event: PointerEvent): void {
    const along = event.clientX - event.currentTarget.getBoundingClientRect().left - left
    const at = clamp(Math.floor((along / (right - left)) * levels), 0, levels - 1)
    setHover(at)
    if (event.buttons === 1) onPick?.(at)
  }

  const column = (at: number) => ({
    x: x(at),
    width: Math.max(2, x(at + 1) - x(at)),
    y: top,
    height: bottom - top,
    rx: 3,
  })
  const card = hover !== undefined && hover < levels ? tip(hover) : undefined
  return (
    <div ref={box} className={styles.plot} style={{ height }}>
      {width > gutter && (
        <svg
          role="img"
          aria-label={label}
          {...{ width, height }}
          style={{ cursor: onPick ? 'pointer' : undefined }}
          onPointerDown={point}
          onPointerMove={point}
          onPointerLeave={() => setHover(undefined)}
        >
          {hover !== undefined && card && <rect {...column(hover)} fill="var(--hover)" />}
          {children({ x, left, right })}
          {cursor !== undefined && <rect {...column(cursor)} className={styles.cursor} />}
          <text x={0} y={height - 6}>
            Level
          </text>
          {ticks.map((tick) => {
            const at = x(tick - offset - 0.5)
            return (
              at > 50 && (
                <text
                  key={tick}
                  x={Math.min(at, width - 4 * String(tick).length)}
                  y={height - 6}
                  textAnchor="middle"
                >
                  {tick}
                </text>
              )
            )
          })}
        </svg>
      )}
      {hover !== undefined && card && (
        <div
          className={styles.tip}
          style={x(hover) < width / 2 ? { left: x(hover + 1) + 10 } : { right: width - x(hover) + 10 }}
        >
          {card}
        </div>
      )}
    </div>
  )
}

interface GridLinesProps extends Pick<Frame, 'left' | 'right'> {
  y: Scale
  ticks: readonly number[]
  format: (tick: number) => string
}

export function GridLines({ left, right, y, ticks, format }: GridLinesProps) {
  return ticks.map((tick) => (
    <g key={tick}>
      <line x1={left} x2={right} y1={y(tick)} y2={y(tick)} stroke="var(--line)" />
      <text x={left - 7} y={y(tick)} textAnchor="end" dominantBaseline="central">
        {format(tick)}
      </text>
    </g>
  ))
}

export function AxisTitle({ top, bottom, children }: { top: number; bottom: number; children: string }) {
  return (
    <text
      transform={`translate(0 ${(top + bottom) / 2}) rotate(-90)`}
      y="0.9em"
      textAnchor="middle"
      className={styles.heading}
    >
      {children}
    </text>
  )
}
