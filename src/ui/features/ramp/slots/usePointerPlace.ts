import { useEffect, useEffectEvent, type RefObject } from 'react'
import type { Slot } from '#core/track'
import type { SlotDrag } from '../useSlotDrag'
import { placeAt, type SlotLayout } from './layout'

/** A drag this near the list's edge scrolls it. */
const EDGE = 28

/** Slots come and go as the list scrolls, so the place of a drop is worked out from where the pointer is. */
export function usePointerPlace(
  scroller: RefObject<HTMLDivElement | null>,
  slots: readonly Slot[],
  layout: SlotLayout,
  { dragged, moveTo }: SlotDrag,
): void {
  const follow = useEffectEvent(({ clientX, clientY }: PointerEvent) => {
    const list = scroller.current
    if (!list || !dragged) return
    const { left, right, top, bottom } = list.getBoundingClientRect()
    if (clientX < left || clientX > right || clientY < top - EDGE || clientY > bottom + EDGE)
      return moveTo(undefined)
    list.scrollBy(0, (Math.min(0, clientY - top - EDGE / 2) + Math.max(0, clientY - bottom + EDGE / 2)) / 2)
    const { gap, on } = placeAt(layout, clientX - left, clientY - top + list.scrollTop)
    const fills = 'itemIds' in dragged.payload && on !== undefined && slots[on]!.itemId === undefined
    moveTo(fills ? { at: on, onto: true } : gap)
  })
  const dragging = dragged?.by === 'pointer'
  useEffect(() => {
    if (!dragging) return
    let pointer: PointerEvent | undefined
    const onMove = (event: PointerEvent) => follow((pointer = event))
    const timer = setInterval(() => pointer && follow(pointer), 30)
    window.addEventListener('pointermove', onMove)
    return () => {
      clearInterval(timer)
      window.removeEventListener('pointermove', onMove)
    }
  }, [dragging])
}
