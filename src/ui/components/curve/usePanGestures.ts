import { useEffect, useEffectEvent, useRef, type PointerEvent, type RefObject } from 'react'
import { flushSync } from 'react-dom'
import { mean } from '#core/statistics/summary'
import type { Scale } from './curve'
import type { Zoom } from './useZoom'
import { zoomView, type View } from './view'

/** A press that moves less is a click. */
const SLACK = 4
const LINE_HEIGHT = 30
const WHEEL_RATE = 0.003
/** A trackpad's pinch comes as a wheel with Ctrl, in small steps. */
const PINCH_RATE = 0.012
const MAX_TURN = 0.6

interface Grip {
  view: View
  scale: Scale
  /** By pointer, from the left of the chart. */
  from: Map<number, number>
  now: Map<number, number>
  moved: boolean
}

/**
 * The wheel and a pinch zoom, and a drag or a sideways wheel pans. Unless the chart `ownsWheel`, a plain wheel is left
 * to scroll the page.
 */
export function usePanGestures(
  box: RefObject<HTMLElement | null>,
  zoom: Zoom,
  scale: Scale,
  ownsWheel: boolean,
) {
  const grip = useRef<Grip>(undefined)
  const xOf = ({ clientX }: { clientX: number }) => clientX - (box.current?.getBoundingClientRect().left ?? 0)

  const onWheel = useEffectEvent((event: WheelEvent) => {
    const { view, length } = zoom
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT
    const [across, down] = [event.deltaX * unit, event.deltaY * unit]
    const pans = event.shiftKey || Math.abs(across) > Math.abs(down)
    const pinches = event.ctrlKey || event.metaKey
    const isIdle = zoom.isWhole && (pans || down > 0)
    if (!zoom.enabled || (!pinches && (isIdle || !(pans || ownsWheel)))) return
    event.preventDefault()
    const turn = Math.max(-MAX_TURN, Math.min(MAX_TURN, -down * (pinches ? PINCH_RATE : WHEEL_RATE)))
    const next = pans
      ? { ...view, start: view.start + (across || down) / scale.step }
      : zoomView(view, Math.exp(turn), scale.placeAt(xOf(event)), length)
    // The next turn of the wheel must start from this one.
    flushSync(() => zoom.show(next))
  })
  useEffect(() => {
    const element = box.current
    const listener = (event: WheelEvent) => onWheel(event)
    // React's own listener is passive, and could not keep the page from scrolling.
    element?.addEventListener('wheel', listener, { passive: false })
    return () => element?.removeEventListener('wheel', listener)
  }, [box])

  function regrip(now: Grip['now'], moved: boolean): void {
    grip.current = { view: zoom.view, scale, from: new Map(now), now, moved }
  }

  function release({ pointerId }: PointerEvent): void {
    if (grip.current?.now.delete(pointerId)) regrip(grip.current.now, grip.current.moved)
  }

  const handlers = {
    onPointerDown(event: PointerEvent): void {
      if (event.button !== 0) return
      const others = event.isPrimary ? [] : (grip.current?.now ?? [])
      regrip(new Map([...others, [event.pointerId, xOf(event)]]), !event.isPrimary)
    },
    onPointerMove(event: PointerEvent): void {
      const held = grip.current
      if (!zoom.enabled || !held?.now.has(event.pointerId) || event.buttons === 0) return
      held.now.set(event.pointerId, xOf(event))
      const [from, now] = [[...held.from.values()], [...held.now.values()]]
      held.moved ||= Math.abs(now[0]! - from[0]!) > SLACK
      if (!held.moved) return
      event.currentTarget.setPointerCapture(event.pointerId)
      const spread = (xs: number[]) => Math.max(LINE_HEIGHT, Math.max(...xs) - Math.min(...xs))
      const view = zoomView(
        held.view,
        spread(now) / spread(from),
        held.scale.placeAt(mean(from)),
        zoom.length,
      )
      const step = (held.scale.step * held.view.span) / view.span
      zoom.show({ ...view, start: view.start - (mean(now) - mean(from)) / step })
    },
    onPointerUp: release,
    onPointerCancel: release,
  }
  /** The click that ends a drag selects nothing. */
  const wasDrag = () => grip.current?.moved === true
  return { handlers, wasDrag }
}
