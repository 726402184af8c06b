import { useRef, type MouseEvent, type PointerEvent } from 'react'
import type { TargetPoint } from '#core/target-curve'
import { asDifficulty } from '#core/target-departures'
import { movePoint, withPoint } from '#core/target-points'
import type { Scale } from '../../../components/curve/curve'
import { TARGET_COLOR } from '../../../components/curve/target'
import { useShortcut } from '../../../kit/shortcuts'
import styles from './chart.module.css'
import type { Drawing } from './useDrawing'

const RADIUS = 4.5
/** How near to a point a press takes hold of it. */
const REACH = 11
/** A point keeps its slot, and its value, until the pointer has gone this far that way. */
const SLACK = 4

interface Grip {
  index: number
  points: TargetPoint[]
  isNew: boolean
  x: number
  y: number
}

/** The points of a drawn target: a press adds one or takes hold of it, and a double or right click removes it. */
export function TargetHandles({ drawing, scale }: { drawing: Drawing; scale: Scale }) {
  const { points, measure, active, length } = drawing
  const { edge, width } = scale
  const grip = useRef<Grip>(undefined)
  /** The slot of a point that the last click but one added, which a double click must not take away again. */
  const added = useRef<(number | undefined)[]>([])
  const placeOf = ({ at, value }: TargetPoint) => ({
    x: scale.x(at),
    y: scale.y(asDifficulty(measure, value)),
  })
  const valueAt = (y: number) => Math.round(asDifficulty(measure, scale.scoreAt(y)))

  const handles: { index: number; x: number; y: number }[] = []
  points.forEach((point, index) => {
    const { x, y } = placeOf(point)
    const isClear = handles.slice(-12).every((other) => Math.hypot(other.x - x, other.y - y) > 2 * RADIUS)
    if (x >= edge.left && x <= width - edge.right && (isClear || index === active))
      handles.push({ index, x, y })
  })

  function pointOf({ clientX, clientY, currentTarget }: MouseEvent<SVGElement>) {
    const { left, top } = currentTarget.ownerSVGElement!.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }

  function indexUnder(event: MouseEvent<SVGElement>): number | undefined {
    const { x, y } = pointOf(event)
    const near = handles.map(({ index, ...place }) => ({
      index,
      distance: Math.hypot(place.x - x, place.y - y),
    }))
    return near.filter(({ distance }) => distance <= REACH).sort((a, b) => a.distance - b.distance)[0]?.index
  }

  function press(event: PointerEvent<SVGElement>): void {
    event.stopPropagation()
    if (event.button !== 0 || !event.isPrimary || length === 0) return
    event.currentTarget.setPointerCapture(event.pointerId)
    const { x, y } = pointOf(event)
    const [held, fresh] = [indexUnder(event), { at: scale.slotAt(x), value: valueAt(y) }]
    const next = held === undefined ? withPoint(points, fresh) : points
    grip.current = { index: held ?? next.indexOf(fresh), points: next, isNew: held === undefined, x, y }
    added.current = [added.current.at(-1), held === undefined ? fresh.at : undefined]
    drawing.choose(grip.current.index, next)
  }

  function movedBy(event: PointerEvent<SVGElement>, held: Grip): TargetPoint[] {
    const { x, y } = pointOf(event)
    const was = held.points[held.index]!
    const at = Math.abs(x - held.x) > SLACK ? scale.slotAt(x) : was.at
    const value = Math.abs(y - held.y) > SLACK / 2 ? valueAt(y) : was.value
    return movePoint(held.points, held.index, { at, value }, length)
  }

  function release(event: PointerEvent<SVGElement>): void {
    const held = grip.current
    grip.current = undefined
    if (held)
      drawing.save(`${held.isNew ? 'Add' : 'Move'} a point of the target`, movedBy(event, held), held.index)
  }

  function cancel(): void {
    grip.current = undefined
    drawing.choose(active)
  }

  function remove(event: MouseEvent<SVGElement>): void {
    event.preventDefault()
    const index = indexUnder(event)
    const isJustAdded =
      event.type === 'dblclick' && index !== undefined && points[index]?.at === added.current[0]
    if (index !== undefined && !isJustAdded && !grip.current) drawing.remove(index)
  }

  useShortcut('Escape', () => (grip.current ? cancel() : drawing.finish()))
  return (
    <g
      className={styles.handles}
      onPointerDown={press}
      onPointerMove={(event) =>
        grip.current && drawing.choose(grip.current.index, movedBy(event, grip.current))
      }
      onPointerUp={release}
      onPointerCancel={cancel}
      onClick={(event) => event.stopPropagation()}
      onDoubleClick={remove}
      onContextMenu={remove}
    >
      <rect
        x={edge.left - REACH}
        y={edge.top - REACH}
        width={Math.max(0, width - edge.left - edge.right + 2 * REACH)}
        height={scale.y(0) - edge.top + 2 * REACH}
        fill="transparent"
      />
      {handles.map(({ index, x, y }) => (
        <circle
          key={index}
          cx={x}
          cy={y}
          r={index === active ? RADIUS + 1 : RADIUS}
          fill={index === active ? TARGET_COLOR : 'var(--surface)'}
          stroke={TARGET_COLOR}
          strokeWidth={2}
        />
      ))}
    </g>
  )
}
