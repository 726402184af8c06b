import { useMemo, useState } from 'react'
import type { Track } from '#core/track'
import { fitView, isInView, revealSlot, SHORT_TRACK, zoomView, type View } from './view'

export interface Zoom {
  /** The track is long enough to zoom. */
  enabled: boolean
  length: number
  view: View
  isWhole: boolean
  show: (view: View) => void
  /** Around the cursor if it is in sight, and otherwise the middle. */
  zoomBy: (factor: number) => void
}

const WHOLE: View = { start: 0, span: Infinity }

/**
 * The part of a track in sight. It starts whole, stays so as the track grows, and follows the cursor. When a `closeUp`
 * is first given, it zooms in to that many slots.
 */
export function useZoom(
  { game, id, slots: { length } }: Track,
  cursor: number,
  allowed: boolean,
  closeUp?: number,
): Zoom {
  const enabled = allowed && length > SHORT_TRACK
  const [held, hold] = useState({ game, id, cursor, isClose: false, view: WHOLE })
  const isClose = closeUp !== undefined
  const wanted = enabled && held.game === game && held.id === id ? held.view : WHOLE
  const view = useMemo(() => fitView(wanted, length), [wanted, length])
  const show = (next: View) =>
    hold({ game, id, cursor, isClose, view: next.span >= length ? WHOLE : fitView(next, length) })
  const anchor = cursor >= 0 && isInView(view, cursor) ? cursor + 0.5 : view.start + view.span / 2
  const zoomBy = (factor: number) => show(zoomView(view, factor, anchor, length))
  if (held.isClose !== isClose) zoomBy(Math.max(1, view.span / (closeUp ?? Infinity)))
  else if (held.cursor !== cursor) show(cursor < 0 ? view : revealSlot(view, cursor, length))
  return { enabled, length, view, isWhole: view.span >= length, show, zoomBy }
}
