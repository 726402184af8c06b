import * as z from 'zod'
import type { Item } from './item'

/** The id that makes a track the main one, on which a breach of the ramp policy is an error. */
export const MAIN_TRACK = 'main'

export const slotSchema = z.looseObject({
  /** Unique within the track. It tells slots apart while they move, and is not written to the game's files. */
  id: z.string(),
  /** Absent while the slot is only planned. */
  itemId: z.string().optional(),
  title: z.string().optional(),
  /** The tier that the slot is meant to hold. */
  target: z.string().optional(),
  flavour: z.string().optional(),
  tags: z.array(z.string()).optional(),
  /** The name of its chapter. Neighbours with the same name are one chapter. */
  chapter: z.string().optional(),
  /** The id of the item that must be completed first. */
  unlock: z.string().optional(),
  /** Stored wherever the unlocks alone would not tell; see `ramp/unlocks.ts`. */
  unlockKind: z.enum(['order', 'hand', 'side']).optional(),
  /** Other slots move round a pinned one. */
  pinned: z.boolean().optional(),
  /** What a pinned slot keeps. Without it, that is the end of its chapter if it stands at one, and else its position. */
  pinnedAs: z.enum(['first', 'last', 'position']).optional(),
  /** The label as the game's file held it. Once dropped, the file follows the effective tier. */
  stored: z.looseObject({ tier: z.string().optional() }).optional(),
})

export const trackSchema = z.looseObject({
  game: z.string(),
  /** Unique within its game. */
  id: z.string().min(1),
  title: z.string(),
  order: z.number(),
  slots: z.array(slotSchema),
})

export type Slot = z.infer<typeof slotSchema>
export type Track = z.infer<typeof trackSchema>

export function isFilled(slot: Slot): slot is Slot & { itemId: string } {
  return slot.itemId !== undefined
}

/** A slot's stored label lasts only as long as its item's, so that the game's files never disagree after an edit. */
export function storedLabelsOf(slot: Slot, item: Item | undefined): Slot['stored'] {
  if (slot.stored?.tier === undefined) return slot.stored
  return item && !item.stored ? undefined : slot.stored
}

/** The entries whose items are in the track, each once and in its order. With no track, all of them. */
export function inTrackOrder<Entry>(
  entries: Entry[],
  track: Track | undefined,
  itemIdOf: (entry: Entry) => string,
): Entry[] {
  if (!track) return entries
  const byId = new Map(entries.map((entry) => [itemIdOf(entry), entry]))
  return [...new Set(track.slots.filter(isFilled).flatMap(({ itemId }) => byId.get(itemId) ?? []))]
}
