import { chapterAt } from '#core/ramp/chapters'
import type { Ramp } from '#core/ramp/ramp'
import {
  gapsFor,
  insertSlots,
  moveSlots,
  pinSlots,
  removeSlots,
  sameOrder,
  setPin,
  type Gap,
} from '#core/ramp/slots'
import { count } from '#core/text'
import type { Slot } from '#core/track'
import { editSlots } from '../editSlots'
import type { Selection } from '../useSelection'

/** The gap that the chosen slots reach by `steps` from another, or from where they are. */
export function steppedGap(slots: readonly Slot[], ids: ReadonlySet<string>, steps: number, from?: Gap): Gap {
  const first = slots.findIndex(({ id }) => ids.has(id))
  const { at, beside = at } = from ?? { at: first }
  const { start } = chapterAt(slots, beside)
  const gaps = gapsFor(slots, ids)
  const now = gaps.findIndex((gap) => gap.beside > start || (gap.beside === start && gap.at >= at))
  return gaps[Math.max(0, Math.min(gaps.length - 1, now + steps))]!
}

/** What the list's buttons and keys do to the selected slots. */
export function slotCommands(ramp: Ramp, selection: Selection) {
  const { slots } = ramp.track
  const { ids, cursor } = selection
  const named = count(ids.size, 'slot')

  function nudge(steps: number): void {
    if (ids.size === 0) return
    const moved = moveSlots(slots, ids, steppedGap(slots, ids, steps))
    if (!sameOrder(moved, slots)) editSlots(ramp, `Move ${named}`, moved)
  }

  function togglePin(): void {
    if (slots.some((slot) => ids.has(slot.id) && !slot.pinned))
      editSlots(ramp, `Pin ${named}`, pinSlots(slots, ids))
    else editSlots(ramp, `Unpin ${named}`, setPin(slots, ids, undefined))
  }

  function remove(): void {
    const first = slots.findIndex(({ id }) => ids.has(id))
    const left = removeSlots(slots, ids)
    editSlots(ramp, `Remove ${named}`, left, `Removed ${named}.`)
    const next = left.at(Math.min(first, left.length - 1))
    selection.selectIds(next ? [next.id] : [])
  }

  function addEmpty(): void {
    const grown = insertSlots(slots, { at: cursor < 0 ? slots.length : cursor + 1 }, [{}])
    editSlots(ramp, 'Add an empty slot', grown)
    selection.selectIds([grown.find(({ id }, at) => id !== slots[at]?.id)!.id])
  }

  return { nudge, togglePin, remove, addEmpty }
}
