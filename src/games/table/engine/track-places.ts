import { newSlots } from '#core/ramp/slots'
import { keepUnlocks } from '#core/ramp/unlocks'
import type { Slot } from '#core/track'

/** A longer sheet is a pool to pick from, rather than the order of play. */
export const MAX_FIRST_TRACK = 500

interface Identified {
  id: string
}

/** A track that holds every level is the game's order of play, so new levels belong in it. A selection is left alone. */
export function holdsAll(slots: readonly Slot[] | undefined, held: readonly Identified[]): boolean {
  const placed = new Set(slots?.map(({ itemId }) => itemId))
  return held.length > 0 && held.every(({ id }) => placed.has(id))
}

/** Gives each added level a slot after all those that stand above it in the sheet. The other slots stay as they are. */
export function withNewLevels(
  slots: readonly Slot[],
  levels: readonly Identified[],
  added: readonly Identified[],
): Slot[] {
  const places = new Map(slots.map(({ itemId }, at) => [itemId, at]))
  const wanted = added.filter(({ id }) => !places.has(id)).map(({ id }) => ({ itemId: id }))
  const fresh = new Map(newSlots(slots, wanted).map((slot) => [slot.itemId, slot]))
  const gaps = Array.from({ length: slots.length + 1 }, (): Slot[] => [])
  let gap = 0
  for (const { id } of levels) {
    if (fresh.has(id)) gaps[gap]!.push(fresh.get(id)!)
    gap = Math.max(gap, (places.get(id) ?? -1) + 1)
  }
  const merged = gaps.flatMap((inserted, at) => [...inserted, ...slots.slice(at, at + 1)])
  // In a track whose slots open one after another, so do the new ones.
  return keepUnlocks(slots, merged).map((slot, at) => (fresh.has(slot.itemId) ? slot : merged[at]!))
}
