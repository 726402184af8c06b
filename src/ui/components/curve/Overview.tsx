import { memo, useMemo, useRef, type KeyboardEvent, type PointerEvent } from 'react'
import { tint } from '../../kit/colors'
import { scaleOf, type Curve, type Edge, type Scale } from './curve'
import styles from './curve.module.css'
import { columnSize, columnsOf, linePath } from './summary'
import type { Zoom } from './useZoom'
import { describeView, MIN_SPAN, type View } from './view'

export const OVERVIEW_HEIGHT = 24
const INSET: Edge = { top: 3, bottom: 3, left: 0, right: 0 }
/** How near to a side of the window a press takes hold of it. */
const REACH = 7

type Part = 'start' | 'end' | 'window'

interface OverviewProps {
  curve: Curve
  zoom: Zoom
  /** Of the chart above. */
  scale: Scale
}

/** The whole track in small, with the part in sight as a window to move and resize. */
export function Overview({ curve, zoom, scale: { edge, width: chartWidth } }: OverviewProps) {
  const { view, length } = zoom
  const width = Math.max(1, chartWidth - edge.left - edge.right)
  const scale = useMemo(
    () => scaleOf(length, { start: 0, span: length }, width, OVERVIEW_HEIGHT, INSET),
    [length, width],
  )
  const [left, right] = [view.start * scale.step, (view.start + view.span) * scale.step]
  const grip = useRef<{ part: Part | 'new'; place: number; view: View }>(undefined)
  const xOf = (event: PointerEvent) => event.clientX - event.currentTarget.getBoundingClientRect().left

  function partAt(x: number): Part | undefined {
    // A narrow window keeps its inside for moving it.
    const inside = Math.min(REACH, (right - left) / 4)
    if (x < left - REACH || x > right + REACH) return undefined
    return x < left + inside ? 'start' : x > right - inside ? 'end' : 'window'
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return
    event.currentTarget.setPointerCapture(event.pointerId)
    const [part, place] = [partAt(xOf(event)), scale.placeAt(xOf(event))]
    const start = part ? view.start : place - view.span / 2
    // With the whole track in sight there is nowhere to move to, so a drag marks out a window.
    grip.current = {
      part: part === 'window' && zoom.isWhole ? 'new' : (part ?? 'window'),
      place,
      view: { ...view, start },
    }
    zoom.show(grip.current.view)
  }

  function move(event: PointerEvent<HTMLElement>): void {
    if (!grip.current) {
      event.currentTarget.dataset.part = partAt(xOf(event)) ?? ''
      return
    }
    const { part, place, view: was } = grip.current
    const now = Math.max(0, Math.min(length, scale.placeAt(xOf(event))))
    const [shift, end] = [now - place, was.start + was.span]
    if (part === 'window') zoom.show({ ...was, start: was.start + shift })
    else if (part === 'end') zoom.show({ ...was, span: Math.min(length - was.start, was.span + shift) })
    else if (part === 'start') {
      const start = Math.max(0, Math.min(end - MIN_SPAN, was.start + shift))
      zoom.show({ start, span: end - start })
    } else if (Math.abs(shift) * scale.step > REACH)
      zoom.show({ start: Math.min(place, now), span: Math.abs(shift) })
  }

  function steer(event: KeyboardEvent): void {
    const { start, span } = view
    const [nudge, page] = [Math.max(1, span / 10), span]
    const shifts: Record<string, number> = {
      ArrowLeft: -nudge,
      ArrowDown: -nudge,
      ArrowRight: nudge,
      ArrowUp: nudge,
      PageUp: -page,
      PageDown: page,
      Home: -length,
      End: length,
    }
    const shift = shifts[event.key]
    if (shift === undefined || event.altKey) return
    event.preventDefault()
    zoom.show({ start: start + shift, span })
  }

  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label="Slots in sight"
      aria-valuemin={1}
      aria-valuemax={Math.round(length - view.span) + 1}
      aria-valuenow={Math.round(view.start) + 1}
      aria-valuetext={describeView(view, length)}
      className={styles.overview}
      style={{ left: edge.left, width, height: OVERVIEW_HEIGHT }}
      onPointerDown={press}
      onPointerMove={move}
      onLostPointerCapture={() => (grip.current = undefined)}
      onKeyDown={steer}
    >
      <svg width={width} height={OVERVIEW_HEIGHT} aria-hidden>
        <rect width={width} height={OVERVIEW_HEIGHT} rx={4} fill="var(--sunken)" />
        <Outline curve={curve} scale={scale} />
        <rect
          x={left + 0.5}
          y={0.5}
          width={Math.max(2, right - left - 1)}
          height={OVERVIEW_HEIGHT - 1}
          rx={3}
          fill={zoom.isWhole ? 'none' : tint('var(--accent)', 14)}
          stroke={zoom.isWhole ? 'var(--line-strong)' : 'var(--accent)'}
        />
        <path
          d={`M${left + 1.5} 8v8M${right - 1.5} 8v8`}
          stroke={zoom.isWhole ? 'var(--line-control)' : 'var(--accent)'}
          strokeWidth={3}
          strokeLinecap="round"
        />
      </svg>
    </div>
  )
}

/** The highest score of each column, so that spikes show. */
const Outline = memo(function Outline({ curve, scale }: { curve: Curve; scale: Scale }) {
  const columns = columnsOf(
    curve.scoreAt,
    scale,
    columnSize(curve.scoreAt, scale, curve.ramp.chapters.length),
  )
  if (!columns[0]) return null
  const ground = `V${OVERVIEW_HEIGHT}H${scale.x(columns[0].at)}z`
  return <path d={linePath(columns, scale, 'max') + ground} fill={tint('var(--text-muted)', 45)} />
})
