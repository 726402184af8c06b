import type { Chapter } from '#core/ramp/chapters'
import { formatNumber } from '../../kit/format'

/** The part of a track that is in sight, in slots. Neither number need be whole. */
export interface View {
  start: number
  span: number
}

/** A track of no more slots than this is always shown whole. */
export const SHORT_TRACK = 40
export const MIN_SPAN = 8

/** The nearest view that lies within a track of this length. */
export function fitView({ start, span }: View, length: number): View {
  const fitted = Math.max(1, Math.min(length, Math.max(MIN_SPAN, span)))
  return { start: Math.max(0, Math.min(length - fitted, start)), span: fitted }
}

/** `anchor` is the place on the track that stays where it is on screen. */
export function zoomView(view: View, factor: number, anchor: number, length: number): View {
  const { span } = fitView({ start: 0, span: view.span / factor }, length)
  return fitView({ start: anchor - ((anchor - view.start) * span) / view.span, span }, length)
}

export function isInView({ start, span }: View, slot: number): boolean {
  return slot + 0.5 >= start && slot + 0.5 <= start + span
}

/** A slot just beyond an edge is brought a little way in, and one that is far off to the middle. */
export function revealSlot(view: View, slot: number, length: number): View {
  if (isInView(view, slot)) return view
  const { start, span } = view
  const isNear = slot > start - span / 2 && slot < start + 1.5 * span
  const share = !isNear ? 0.5 : slot < start ? 0.15 : 0.85
  return fitView({ start: slot + 0.5 - share * span, span }, length)
}

export function viewOfChapter({ start, end }: Chapter, length: number): View {
  const span = Math.max(MIN_SPAN, end - start)
  return fitView({ start: (start + end - span) / 2, span }, length)
}

/** "Slots 21–40 of 200". */
export function describeView({ start, span }: View, length: number): string {
  return `Slots ${formatNumber(start + 1, 0)}–${formatNumber(start + span, 0)} of ${formatNumber(length)}`
}
