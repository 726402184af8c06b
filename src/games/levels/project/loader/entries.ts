import { hashOf } from '#core/hash'
import { isJsonObject, type JsonObject } from '#core/json'
import type { GameRecords } from '#core/loader'
import { isFilled, MAIN_TRACK, storedLabelsOf, type Slot, type Track } from '#core/track'
import { manifestTier } from './manifest'
import { COMPLETE_PACK, objectsIn, rankOfEntry, unlockOf } from './progression'
import { loadableSlots } from './ramp'

/** A track or slot as the file held it, so that unknown fields are written back. */
export function originOf(record: Track | Slot): JsonObject {
  return isJsonObject(record.origin) ? record.origin : {}
}

function makeEntry(records: GameRecords, slot: Slot & { itemId: string }): JsonObject {
  const item = records.itemOf(slot.itemId)
  const stored = storedLabelsOf(slot, item)
  const origin = originOf(slot)
  const held = isJsonObject(origin.unlock) ? origin.unlock : undefined
  const otherKind = held?.kind === COMPLETE_PACK ? undefined : held
  return {
    ...origin,
    packId: slot.itemId,
    title: slot.title,
    difficulty: stored ? stored.tier : item && records.effectiveTierOf(item),
    difficultyTarget: slot.target,
    difficultyFlavor: slot.flavour,
    unlock: slot.unlock === undefined ? otherKind : { ...held, kind: COMPLETE_PACK, packId: slot.unlock },
    tags: slot.tags,
  }
}

function entriesOf(records: GameRecords, { slots }: Track): JsonObject[] {
  return slots.filter(isFilled).map((slot) => makeEntry(records, slot))
}

/** It changes with any edit that changes the progression, or what the game makes of it. */
export function progressionFingerprint(records: GameRecords): string {
  const listed = (id: unknown) => {
    const item = records.itemOf(String(id))
    return item ? [manifestTier(records, item)] : []
  }
  const facts = (entry: JsonObject) => [entry, listed(entry.packId), listed(unlockOf(entry)).length]
  return hashOf(records.tracks.map((track) => [track.id, track.title, entriesOf(records, track).map(facts)]))
}

/** A track's filled slots as entries, and the positions of those among them that the game can load. */
export function loadableEntries(records: GameRecords, track: Track) {
  const entries = entriesOf(records, track)
  if (track.id !== MAIN_TRACK) {
    return {
      entries,
      loadable: new Set([...entries.keys()].filter((at) => records.itemOf(String(entries[at]!.packId)))),
    }
  }
  const judged = (list: JsonObject[]) => ({
    entries: list,
    loadable: loadableSlots(list.map((entry) => rankOfEntry(records, entry))),
  })
  const labelled = judged(entries)
  if (labelled.loadable.size === entries.length) return labelled
  // Stale labels are no reason to leave a level out.
  const effective = judged(
    entries.map((entry) => {
      const item = records.itemOf(String(entry.packId))
      return { ...entry, difficulty: (item && records.effectiveTierOf(item)) ?? entry.difficulty }
    }),
  )
  return effective.loadable.size > labelled.loadable.size ? effective : labelled
}

/** The `packId` of each entry that a file gives a track. */
export function givenIds(file: unknown, track: Track): unknown[] {
  const given = objectsIn(isJsonObject(file) && file.tracks).find(({ id }) => id === track.id)
  return objectsIn(given?.entries).map(({ packId }) => packId)
}
