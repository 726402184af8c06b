import { useMemo, useState, type MouseEvent, type ReactNode } from 'react'
import type { Finding } from '#core/finding'
import { chapterTitle, hasChapters } from '#core/ramp/chapters'
import type { Targets } from '#core/target-curve'
import { count } from '#core/text'
import chart from '../../kit/charts/charts.module.css'
import { FloatingTip, TipCard } from '../../kit/charts/ChartTip'
import { useWidth } from '../../kit/charts/useWidth'
import { tint } from '../../kit/colors'
import { scaleOf, type ColouredSeries, type Curve, type Scale } from './curve'
import styles from './curve.module.css'
import { Clipped, CurvePlot } from './CurvePlot'
import { LANE_HEIGHT, laneMarks, MARK_GAP } from './lane'
import { chapterBands, CHAPTERS_HEIGHT } from './names'
import { Overview, OVERVIEW_HEIGHT } from './Overview'
import { SlotTip } from './SlotTip'
import { slotNear, stretchesOf } from './summary'
import { targetLine } from './target'
import { usePanGestures } from './usePanGestures'
import type { Zoom } from './useZoom'
import { viewOfChapter } from './view'

export interface CurveCanvasProps {
  curve: Curve
  zoom: Zoom
  findings: readonly Finding[]
  series: readonly ColouredSeries[]
  /** The track's target curve. */
  targets?: Targets
  /** Ids of slots. */
  selected?: ReadonlySet<string>
  onSelect?: (slot: number, event: MouseEvent) => void
  /** With the overview, if there is one. */
  height: number
  /** Drawn over the plot, where it takes the place of the tooltip. */
  overlay?: (scale: Scale) => ReactNode
}

const MAX_COLUMN = 44

/** The plot, and what the pointer does on it. */
export function CurveCanvas(props: CurveCanvasProps) {
  const { curve, zoom, findings, series, targets, selected, onSelect, height, overlay } = props
  const { ramp } = curve
  const { slots } = ramp.track
  const { enabled, view, length } = zoom
  const [box, width] = useWidth()
  const named = hasChapters(ramp.chapters)
  const scale = useMemo(() => {
    const top = LANE_HEIGHT + (named ? CHAPTERS_HEIGHT : 0)
    const bottom = enabled ? 21 + OVERVIEW_HEIGHT : 34
    return scaleOf(length, view, width, height, { left: 46, right: 78, top, bottom })
  }, [length, view, width, height, named, enabled])
  const chapters = useMemo(() => (named ? chapterBands(ramp.chapters, scale) : []), [named, ramp, scale])
  const lane = useMemo(() => laneMarks(curve, findings, scale), [curve, findings, scale])
  const target = useMemo(() => targets && targetLine(targets), [targets])
  const gestures = usePanGestures(box, zoom, scale, onSelect !== undefined)
  const [pointer, setPointer] = useState<{ x: number; y: number }>()

  function pointOf({ clientX, clientY, currentTarget }: MouseEvent) {
    const { left, top } = currentTarget.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }

  function thingAt({ x, y }: { x: number; y: number }) {
    if (length === 0) return {}
    if (named && y < CHAPTERS_HEIGHT) {
      const holds = (part?: { left: number; right: number }) => part && x >= part.left && x < part.right
      return { chapter: (chapters.find(({ name }) => holds(name)) ?? chapters.find(holds))?.chapter }
    }
    const mark = y < scale.edge.top && lane.find((each) => Math.abs(each.x - x) <= MARK_GAP / 2)
    return mark
      ? { slot: mark.slot, reach: MARK_GAP / scale.step }
      : { slot: slotNear(curve.scoreAt, scale, x, y) }
  }

  function click(event: MouseEvent): void {
    if (gestures.wasDrag()) return
    const { chapter, slot } = thingAt(pointOf(event))
    if (chapter && enabled) zoom.show(viewOfChapter(chapter, length))
    else if (chapter) onSelect?.(chapter.start, event)
    else if (slot !== undefined) onSelect?.(slot, event)
  }

  const { chapter, slot, reach = 0 } = pointer && !overlay ? thingAt(pointer) : {}
  const wide = Math.max(2, Math.min(MAX_COLUMN, scale.step))
  const column = ([from, to]: [number, number]) =>
    `M${from} ${scale.edge.top - LANE_HEIGHT}H${to}V${scale.y(0)}H${from}z`
  const chosen = selected?.size ? stretchesOf((at) => selected.has(slots[at]!.id), scale, wide) : []
  return (
    <div ref={box} className={chart.plot} style={{ height }}>
      <svg
        role="img"
        aria-label={`Score by slot, for ${count(length, 'slot')}`}
        width={width}
        height={height}
        className={styles.canvas}
        style={{
          cursor: chapter && enabled ? 'zoom-in' : onSelect && 'pointer',
          touchAction: overlay ? 'none' : 'pan-y',
        }}
        {...gestures.handlers}
        onPointerMove={(event) => {
          gestures.handlers.onPointerMove(event)
          setPointer(event.buttons > 0 ? undefined : pointOf(event))
        }}
        onPointerLeave={() => setPointer(undefined)}
        onClick={click}
      >
        {width > 0 && (
          <>
            <Clipped scale={scale}>
              <path d={chosen.map(column).join('')} fill={tint('var(--accent)', wide < 6 ? 45 : 14)} />
              {slot !== undefined && (
                <path
                  d={column([scale.x(slot) - wide / 2, scale.x(slot) + wide / 2])}
                  fill={tint('var(--text)', wide < 6 ? 25 : 6)}
                />
              )}
            </Clipped>
            <CurvePlot {...{ curve, scale, chapters, lane, series, target }} overview={enabled} />
            {enabled && (
              <text x={scale.edge.left - 8} y={height - 8} textAnchor="end" fontWeight={500}>
                Slot
              </text>
            )}
            {overlay?.(scale)}
          </>
        )}
      </svg>
      {enabled && width > 0 && <Overview curve={curve} zoom={zoom} scale={scale} />}
      {slot !== undefined && (
        <FloatingTip x={scale.x(slot)} width={width} gap={16}>
          <SlotTip at={slot} {...{ ramp, findings, series, targets, reach }} />
        </FloatingTip>
      )}
      {chapter && pointer && (
        <FloatingTip x={pointer.x} width={width} gap={24}>
          <TipCard
            title={chapterTitle(chapter)}
            rows={[{ label: 'Slots', value: `${chapter.start + 1}–${chapter.end}` }]}
          />
        </FloatingTip>
      )}
    </div>
  )
}
