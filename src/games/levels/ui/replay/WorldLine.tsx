import clsx from 'clsx'
import { memo } from 'react'
import { count } from '#core/text'
import { useWidth } from '#ui/kit/charts/useWidth'
import { RangeInput } from '#ui/kit/Slider'
import type { Beat } from '../../engine/drawing/scene'
import palette from '../board/Board.module.css'
import styles from './WorldLine.module.css'

interface WorldLineProps {
  /** The start, then one beat an action. */
  beats: readonly Beat[]
  timeDepth: number
  time: number
  onTime: (time: number) => void
  /** The beat that the board shows. Those after it are faint. */
  at?: number
  onBeat?: (index: number) => void
  /** Shown where there is no line to draw. */
  empty?: string
}

const HEIGHT = 62
const AXIS = 14
/** Half a slider's thumb, so that the thumb lies under its time. */
const INSET = 7
const MAX_LANE_GAP = 18

/** The player's way through time, over the scrubber that picks the time shown. Each jump starts a new lane. */
export const WorldLine = memo(function WorldLine({
  beats,
  timeDepth,
  time,
  onTime,
  at = beats.length,
  onBeat,
  empty,
}: WorldLineProps) {
  const [box, width] = useWidth()
  const unit = Math.max(0, width - 2 * INSET) / Math.max(1, timeDepth - 1)
  const xOf = (t: number) => INSET + t * unit
  const jumps = beats.filter(({ jump }) => jump).length
  const gap = Math.min(MAX_LANE_GAP, (HEIGHT - 16) / Math.max(1, jumps))
  const points = beats.map((beat, index) => {
    const lane = beats.slice(0, index + 1).filter(({ jump }) => jump).length
    return { ...beat, x: xOf(beat.t), y: HEIGHT / 2 + (lane - jumps / 2) * gap }
  })
  const every = [1, 2, 5, 10, 20, 50].find((step) => step * unit >= 22) ?? 100
  const ticks = Array.from({ length: Math.ceil(timeDepth / every) }, (_, n) => n * every)
  const summary = `World line: ${count(Math.max(0, beats.length - 1), 'action')} with ${count(jumps, 'time jump')}`

  return (
    <div className={clsx(styles.worldLine, palette.palette)}>
      <div className={styles.name}>World line</div>
      <div ref={box} className={styles.plot}>
        <svg width={width} height={HEIGHT + AXIS} role="img" aria-label={summary}>
          <path className={styles.grid} d={ticks.map((t) => `M${xOf(t)} 0v${HEIGHT}`).join('')} />
          <rect className={styles.now} x={xOf(time) - INSET} width={2 * INSET} height={HEIGHT} rx="5" />
          {ticks.map((t) => (
            <text key={t} x={xOf(t)} y={HEIGHT + AXIS - 2}>
              {t}
            </text>
          ))}
          {points.map(({ x, y, jump }, index) => {
            const from = points[index - 1]
            return (
              from && (
                <path
                  key={index}
                  className={clsx(jump ? styles.jump : styles.stride, index > at && styles.ahead)}
                  d={`M${from.x} ${from.y}C${from.x} ${y} ${x} ${from.y} ${x} ${y}`}
                />
              )
            )
          })}
          {points.map(({ x, y, t, label, shifts }, index) => (
            <g
              key={index}
              transform={`translate(${x} ${y})`}
              className={clsx(styles.beat, index > at && styles.ahead)}
              onClick={() => (onBeat ? onBeat(index) : onTime(t))}
            >
              <title>{`${index > 0 ? `${index}. ` : ''}${label}, time ${t}`}</title>
              <circle className={index === at ? styles.current : styles.reach} r="6.5" />
              {shifts ? <rect x="-3.5" y="-3.5" width="7" height="7" rx="1.5" /> : <circle r="3" />}
            </g>
          ))}
        </svg>
        {beats.length === 0 && empty && <span className={styles.empty}>{empty}</span>}
      </div>
      <div className={styles.name}>
        Time <strong>{time}</strong>
      </div>
      <RangeInput aria-label="Time" min={0} max={timeDepth - 1} value={time} onChange={onTime} />
    </div>
  )
})
