import { hashOf } from '../hash'
import type { Slot } from '../track'
import { keepUnlocks } from './unlocks'

type NewSlot = Pick<Slot, 'itemId' | 'target'>

/** Ids come from what is added and to what, so that they need no clock and two branches rarely share one. */
export function newSlots(slots: readonly Slot[], added: readonly NewSlot[]): Slot[] {
  const taken = new Set(slots.map(({ id }) => id))
  return added.map((fields) => {
    let id = hashOf([fields, taken.size, slots.at(-1)?.id]).slice(0, 8)
    while (taken.has(id)) id = hashOf(id).slice(0, 8)
    taken.add(id)
    return { id, ...fields }
  })
}

/** A gap is counted like the slot that follows it: 0 is before the first, and `slots.length` after the last. */
export function insertSlots(slots: readonly Slot[], gap: number, added: readonly NewSlot[]): Slot[] {
  return keepUnlocks(slots, [...slots.slice(0, gap), ...newSlots(slots, added), ...slots.slice(gap)])
}

/** Gathers the chosen slots, in their order, in a gap. */
export function moveSlots(slots: readonly Slot[], ids: ReadonlySet<string>, gap: number): Slot[] {
  const stays = ({ id }: Slot) => !ids.has(id)
  const moved = slots.filter((slot) => !stays(slot))
  return keepUnlocks(slots, [
    ...slots.slice(0, gap).filter(stays),
    ...moved,
    ...slots.slice(gap).filter(stays),
  ])
}

export function swapSlots(slots: readonly Slot[], a: number, b: number): Slot[] {
  return keepUnlocks(slots, slots.with(a, slots[b]!).with(b, slots[a]!))
}

export function removeSlots(slots: readonly Slot[], ids: ReadonlySet<string>): Slot[] {
  return keepUnlocks(
    slots,
    slots.filter(({ id }) => !ids.has(id)),
  )
}

/** The stored label spoke of the item that was there, so it goes. */
export function withItem(slot: Slot, itemId: string | undefined): Slot {
  return { ...slot, itemId, stored: undefined }
}

export function setSlotItem(slots: readonly Slot[], slotId: string, itemId: string | undefined): Slot[] {
  return keepUnlocks(
    slots,
    slots.map((slot) => (slot.id === slotId ? withItem(slot, itemId) : slot)),
  )
}

export function sameOrder(a: readonly Slot[], b: readonly Slot[]): boolean {
  return a.length === b.length && a.every((slot, at) => slot.id === b[at]!.id)
}
