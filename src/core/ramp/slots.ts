import { hashOf } from '../hash'
import type { Slot } from '../track'
import { chapterAt, chaptersOf, inChapter } from './chapters'
import { keepPositions, openRange, pinsOf } from './pins'
import { keepUnlocks } from './unlocks'

type NewSlot = Pick<Slot, 'itemId' | 'target' | 'chapter'>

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

/**
 * A place between slots. `at` is counted like the slot that follows it: 0 is before the first, and `slots.length`
 * after the last. Where two chapters meet it could belong to either, so `beside` names a slot of the one that is meant.
 */
export interface Gap {
  at: number
  beside?: number
}

const NONE: ReadonlySet<string> = new Set()

/** The nearest gap of the same chapter that is inside the slots pinned first and last, unless those are `moving`. */
export function allowedGap(
  slots: readonly Slot[],
  { at, beside = Math.max(0, at - 1) }: Gap,
  moving = NONE,
): Required<Gap> {
  const chapter = chapterAt(slots, beside)
  let { from, to } = openRange(slots, chapter)
  while (from > chapter.start && moving.has(slots[from - 1]!.id)) from--
  while (to < chapter.end && moving.has(slots[to]!.id)) to++
  return { at: Math.max(from, Math.min(to, at)), beside }
}

/** The gaps to which the chosen slots can move, one for each order that they would give. */
export function gapsFor(slots: readonly Slot[], ids: ReadonlySet<string>): Required<Gap>[] {
  return chaptersOf(slots).flatMap(({ start, end }) => {
    const gaps = []
    for (let at = start; at < end; at++)
      if (!ids.has(slots[at]!.id) && !slots[at]!.pinned) gaps.push({ at, beside: start })
    return [...gaps, allowedGap(slots, { at: end, beside: start }, ids)]
  })
}

export function insertSlots(slots: readonly Slot[], gap: Gap, added: readonly NewSlot[]): Slot[] {
  const { at, beside } = allowedGap(slots, gap)
  const fresh = newSlots(slots, added).map((slot) => inChapter(slot, slots[beside]?.chapter))
  return keepUnlocks(slots, [...slots.slice(0, at), ...fresh, ...slots.slice(at)])
}

/** Gathers the chosen slots, in their order, in a gap. The others flow round those that are pinned. */
export function moveSlots(slots: readonly Slot[], ids: ReadonlySet<string>, gap: Gap): Slot[] {
  const { at, beside } = allowedGap(slots, gap, ids)
  const stays = ({ id }: Slot) => !ids.has(id)
  const lifted = slots.filter((slot) => !stays(slot)).map((slot) => inChapter(slot, slots[beside]?.chapter))
  const moved = [...slots.slice(0, at).filter(stays), ...lifted, ...slots.slice(at).filter(stays)]
  return keepUnlocks(slots, keepPositions(slots, moved, ids))
}

/** For two slots of one chapter. */
export function swapSlots(slots: readonly Slot[], a: number, b: number): Slot[] {
  return keepUnlocks(slots, slots.with(a, slots[b]!).with(b, slots[a]!))
}

export function removeSlots(slots: readonly Slot[], ids: ReadonlySet<string>): Slot[] {
  return keepUnlocks(
    slots,
    slots.filter(({ id }) => !ids.has(id)),
  )
}

/** The label, title and flavour text spoke of the item that was there, so they go. A planned slot keeps its own. */
export function withItem(slot: Slot, itemId: string | undefined): Slot {
  if (slot.itemId === itemId) return slot
  const replaced = slot.itemId !== undefined && { title: undefined, flavour: undefined }
  return { ...slot, ...replaced, itemId, stored: undefined }
}

export function setSlotItem(slots: readonly Slot[], slotId: string, itemId: string | undefined): Slot[] {
  return keepUnlocks(
    slots,
    slots.map((slot) => (slot.id === slotId ? withItem(slot, itemId) : slot)),
  )
}

/** Pins the chosen slots where they stand, or frees them. */
export function setPinned(slots: readonly Slot[], ids: ReadonlySet<string>, pinned: boolean): Slot[] {
  return slots.map((slot) =>
    ids.has(slot.id) ? { ...slot, pinned: pinned || undefined, pinnedAs: undefined } : slot,
  )
}

/** Moves the chosen slots to one end of their chapters, and pins them there. */
export function pinToEnd(slots: readonly Slot[], ids: ReadonlySet<string>, side: 'first' | 'last'): Slot[] {
  const pins = pinsOf(slots).map((pin, at) => (ids.has(slots[at]!.id) ? side : pin))
  const sorted = chaptersOf(slots).flatMap(({ start, end }) => {
    const run = slots.slice(start, end)
    const pinnedAs = (wanted: 'first' | 'last') =>
      run.flatMap((slot, at) => {
        if (pins[start + at] !== wanted) return []
        return ids.has(slot.id) ? { ...slot, pinned: true, pinnedAs: side } : slot
      })
    const between = run.filter((_, at) => pins[start + at] !== 'first' && pins[start + at] !== 'last')
    return [...pinnedAs('first'), ...between, ...pinnedAs('last')]
  })
  return keepUnlocks(slots, keepPositions(slots, sorted, ids))
}

/** Whether two lists have the same slots in the same places and chapters. */
export function sameOrder(a: readonly Slot[], b: readonly Slot[]): boolean {
  return (
    a.length === b.length && a.every((slot, at) => slot.id === b[at]!.id && slot.chapter === b[at]!.chapter)
  )
}
