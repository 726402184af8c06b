import { hashOf } from '../hash'
import type { Slot } from '../track'
import { chapterAt, chaptersOf, inChapter } from './chapters'
import { keepPositions, openRange, pinAt, pinsOf, type End, type Pin } from './pins'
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
  for (let pinned = from - 1; pinned >= chapter.start; pinned--)
    if (moving.has(slots[pinned]!.id)) from = pinned
  for (let pinned = to; pinned < chapter.end; pinned++) if (moving.has(slots[pinned]!.id)) to = pinned + 1
  return { at: Math.max(from, Math.min(to, at)), beside }
}

/** The gaps to which the chosen slots can move, one for each order that they would give. */
export function gapsFor(slots: readonly Slot[], ids: ReadonlySet<string>): Required<Gap>[] {
  const pins = pinsOf(slots)
  return chaptersOf(slots).flatMap(({ start, end }) => {
    const [first, last] = [start, end].map((at) => allowedGap(slots, { at, beside: start }, ids))
    const gaps = []
    for (let at = first!.at; at < last!.at; at++)
      if (!ids.has(slots[at]!.id) && pins[at] !== 'position') gaps.push({ at, beside: start })
    return [...gaps, last!]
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

/** Pins those of the chosen slots that are free where they stand: as first or last at an end of their chapter. */
export function pinSlots(slots: readonly Slot[], ids: ReadonlySet<string>): Slot[] {
  return chaptersOf(slots).flatMap((chapter) =>
    slots
      .slice(chapter.start, chapter.end)
      .map((slot, offset) =>
        ids.has(slot.id) && !slot.pinned ? withPin(slot, pinAt(chapter.start + offset, chapter)) : slot,
      ),
  )
}

/** Gives the chosen slots this pin, or frees them. To be first or last, they move to that end of their chapters. */
export function setPin(slots: readonly Slot[], ids: ReadonlySet<string>, pin: Pin | undefined): Slot[] {
  if (pin === 'first' || pin === 'last') return pinToEnd(slots, ids, pin)
  return slots.map((slot) => (ids.has(slot.id) ? withPin(slot, pin) : slot))
}

function withPin(slot: Slot, pin: Pin | undefined): Slot {
  return { ...slot, pinned: pin && true, pinnedAs: pin }
}

function pinToEnd(slots: readonly Slot[], ids: ReadonlySet<string>, side: End): Slot[] {
  const pins = pinsOf(slots).map((pin, at) => (ids.has(slots[at]!.id) ? side : pin))
  const sorted = chaptersOf(slots).flatMap(({ start, end }) => {
    const run = slots.slice(start, end)
    const pinnedAs = (wanted: End) =>
      run.flatMap((slot, at) => {
        if (pins[start + at] !== wanted) return []
        return ids.has(slot.id) ? withPin(slot, side) : slot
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
