import * as z from 'zod'
import { hashOf } from '#core/hash'
import { isJsonObject, type JsonObject } from '#core/json'
import type { GameRecords } from '#core/loader'
import { faultsOf, isBreach, NO_TIER } from '#core/ramp/pace'
import type { Problem } from '#core/result'
import { MAIN_TRACK, storedLabelsOf, type Slot, type Track } from '#core/track'
import { manifestTier } from './manifest'
import { GAME_RULES, loadableSlots, rankOfLabel } from './ramp'
import {
  acceptFields,
  filledText,
  idBy,
  refusedFields,
  restore,
  returnedIds,
  withheldSchema,
  withhold,
  type Withheld,
} from './withheld'

export const COMPLETE_PACK = 'CompletePack'

/** The progression as the game takes it. */
const entrySchema = z.object({
  packId: filledText,
  title: filledText.optional(),
  difficulty: filledText.optional(),
  difficultyTarget: filledText.optional(),
  difficultyFlavor: filledText.optional(),
  unlock: z.object({ kind: z.literal(COMPLETE_PACK), packId: filledText }).optional(),
  tags: z.array(filledText).optional(),
})
const trackSchema = z.object({ id: filledText, title: filledText.optional() })

export interface ProgressionFile extends JsonObject {
  defaultTrack?: string
  tracks: unknown[]
}

const BREACHES: Record<string, string> = {
  'ramp/drop-too-deep': 'drops more than one tier',
  'ramp/consecutive-cooldown': 'is a second cooldown in a row',
  'ramp/expert-before-hard': 'is expert before any that is hard',
}

const objectsIn = (list: unknown) =>
  Array.isArray(list) ? list.map((one) => (isJsonObject(one) ? one : {})) : []

function unlockOf({ unlock }: JsonObject): string | undefined {
  return isJsonObject(unlock) && typeof unlock.packId === 'string' ? unlock.packId : undefined
}

/** The tier that the game finds for an entry: its own, or else the manifest's. */
function rankOfEntry(records: GameRecords, { packId, difficulty }: JsonObject): number {
  const item = records.itemOf(String(packId))
  return item ? rankOfLabel(difficulty ?? manifestTier(records, item)) : NO_TIER
}

/** What the game refuses in a progression file, as it lies on disk. */
export function* progressionFaults(records: GameRecords, file: ProgressionFile): Generator<Problem> {
  const tracks = objectsIn(file.tracks)
  const ids = tracks.map(({ id }) => id)
  if (tracks.length === 0)
    yield { place: 'tracks', cause: 'There is no track', fix: 'Add one, or remove the file.' }
  if (file.defaultTrack !== undefined && !ids.includes(file.defaultTrack)) {
    yield {
      place: 'defaultTrack',
      cause: `No track has the id "${file.defaultTrack}"`,
      fix: 'Name one, or remove the field.',
    }
  }
  for (const [nth, track] of tracks.entries()) {
    const place = `tracks[${nth}]`
    const entries = objectsIn(track.entries)
    yield* fieldFaults(place, trackSchema, track)
    if (ids.indexOf(track.id) < nth)
      yield { place: `${place}.id`, cause: 'Another track has this id', fix: 'Rename one of them.' }
    if (entries.length === 0)
      yield { place: `${place}.entries`, cause: 'The track has no entry', fix: 'Fill or remove the track.' }
    for (const [at, entry] of entries.entries()) {
      yield* fieldFaults(`${place}.entries[${at}]`, entrySchema, entry)
      for (const [field, id] of Object.entries({ packId: entry.packId, 'unlock.packId': unlockOf(entry) })) {
        if (typeof id !== 'string' || id === '' || records.itemOf(id)) continue
        yield {
          place: `${place}.entries[${at}].${field}`,
          cause: `The manifest lists no pack "${id}"`,
          fix: 'List it, or name another.',
        }
      }
    }
    if (track.id === MAIN_TRACK) yield* rampFaults(records, place, entries)
  }
}

function fieldFaults(record: string, schema: z.ZodType, json: JsonObject): Problem[] {
  return refusedFields(schema, json).map(({ place, cause }) => ({
    place: `${record}.${place}`,
    cause,
    fix: 'Correct the field, or remove it.',
  }))
}

function* rampFaults(records: GameRecords, track: string, entries: JsonObject[]): Generator<Problem> {
  const ranks = entries.map((entry) => rankOfEntry(records, entry))
  for (const [at, { packId }] of entries.entries()) {
    if (ranks[at] !== NO_TIER || !records.itemOf(String(packId))) continue
    const cause = `"${String(packId)}" has no tier on the main track, here or in the manifest`
    yield {
      place: `${track}.entries[${at}]`,
      cause,
      fix: 'Set "difficulty" to easy, normal, hard or expert.',
    }
  }
  for (const { code, slot } of faultsOf(ranks, GAME_RULES)) {
    if (!isBreach(code)) continue
    const cause = `By the stored labels and the game's own ramp policy, "${String(entries[slot]!.packId)}" ${BREACHES[code]}`
    yield { place: `${track}.entries[${slot}]`, cause, fix: 'Refresh the labels, or change the order.' }
  }
}

export function isFilled(slot: Slot): slot is Slot & { itemId: string } {
  return slot.itemId !== undefined
}

/** A track or slot as the file held it, so that unknown fields are written back. */
function originOf(record: Track | Slot): JsonObject {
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

export const withheldProgressionSchema = z.object({
  /** The fields of the file itself: all of them if the game has no file, since it refuses one with no track. */
  header: z.record(z.string(), z.unknown()).optional(),
  tracks: withheldSchema,
  entries: z.array(z.object({ track: z.string(), withheld: withheldSchema })),
})

type WithheldProgression = z.infer<typeof withheldProgressionSchema>

const [trackIdOf, packIdOf] = [idBy('id'), idBy('packId')]

/** The progression in two parts: what the game loads, and the rest. Either may be nothing. */
export function withholdProgression(
  records: GameRecords,
  carried: [string, unknown][],
): {
  file?: ProgressionFile
  withheld?: WithheldProgression
} {
  const judged = records.tracks.map((track) => ({ track, ...loadableEntries(records, track) }))
  const leftOut = new Map(
    judged.flatMap(({ entries, loadable }) =>
      entries.flatMap((entry, at) => (loadable.has(at) ? [] : [[entry.packId, entry] as const])),
    ),
  )
  const parts = judged.map(({ track, entries, loadable }) => {
    const given = new Set([...loadable].map((at) => entries[at]!.packId))
    const own = new Map(entries.map((entry) => [entry.packId, entry]))
    const waitsInVain = (id: string) =>
      !records.itemOf(id) || (leftOut.has(id) && !given.has(id) && (own.has(id) || !isGiven(id)))
    const accept = (entry: JsonObject) =>
      acceptFields(
        entrySchema,
        bridged(entry, waitsInVain, (id) => own.get(id) ?? leftOut.get(id)),
      )
    const { written, withheld } = withhold(
      entries,
      entries.map((entry, at) => (loadable.has(at) ? accept(entry) : undefined)),
      packIdOf,
    )
    const record = { ...originOf(track), id: track.id, title: track.title, entries: written }
    return { record, accepted: written.length > 0 ? acceptFields(trackSchema, record) : undefined, withheld }
  })
  function isGiven(id: string): boolean {
    return judged.some(({ entries, loadable }) =>
      entries.some(({ packId }, at) => packId === id && loadable.has(at)),
    )
  }
  const tracks = withhold(
    parts.map(({ record }) => record),
    parts.map(({ accepted }) => accepted),
    trackIdOf,
  )
  const entries = [
    ...parts.flatMap(({ record, withheld }) => (withheld.length > 0 ? [{ track: record.id, withheld }] : [])),
    ...carried
      .filter(([track]) => !records.tracks.some(({ id }) => id === track))
      .map(([track, withheld]) => ({ track, withheld: withheld as Withheld })),
  ]

  const read = records.headers.get('progression')
  const { tracks: unreadable, schemaVersion: _, defaultTrack: named, ...unknown } = read ?? {}
  const all: unknown[] = [...tracks.written, ...(Array.isArray(unreadable) ? unreadable : [])]
  const ids = objectsIn(all).map(({ id }) => id)
  const wanted = records.tracks.find(({ id }) => id === named)?.id
  const defaultTrack = [named, MAIN_TRACK].find(
    (id): id is string => typeof id === 'string' && ids.includes(id),
  )
  const known = { schemaVersion: 1, defaultTrack, tracks: all }
  const header = {
    ...(all.length === 0 && unknown),
    ...(wanted !== undefined && wanted !== defaultTrack && { defaultTrack: wanted }),
  }
  const hasHeader = Object.keys(header).length > 0
  return {
    ...(all.length > 0 && { file: { ...known, ...read, ...known } }),
    ...((hasHeader || tracks.withheld.length + entries.length > 0) && {
      withheld: { ...(hasHeader && { header }), tracks: tracks.withheld, entries },
    }),
  }
}

/** An entry that waits for a level which no player can reach waits for what that level did, or for nothing. */
function bridged(
  entry: JsonObject,
  waitsInVain: (id: string) => boolean,
  entryOf: (id: string) => JsonObject | undefined,
): JsonObject {
  const passed = new Set([entry.packId])
  let id = unlockOf(entry)
  if (id === undefined || !waitsInVain(id)) return entry
  while (id !== undefined && waitsInVain(id) && !passed.has(id)) {
    passed.add(id)
    id = unlockOf(entryOf(id) ?? {})
  }
  return {
    ...entry,
    unlock: id === undefined || passed.has(id) ? undefined : { ...(entry.unlock as JsonObject), packId: id },
  }
}

/** The unlocks around a slot that someone has put back stay as the file has them. */
function restoreEntries(entries: unknown[], withheld: Withheld): unknown[] {
  const returned = returnedIds(entries, withheld, packIdOf)
  const isBridge = (part: Withheld[number]) =>
    'id' in part && returned.has(unlockOf({ [part.field]: part.value }) ?? '')
  return restore(
    entries,
    withheld.filter((part) => !isBridge(part)),
    packIdOf,
  )
}

/** The whole progression again. A withheld track that someone has since added to the file gives it its entries. */
export function restoreProgression(
  file: ProgressionFile | undefined,
  withheld: WithheldProgression,
): ProgressionFile {
  const tracks = restore(file?.tracks ?? [], withheld.tracks, trackIdOf).map((track) => {
    if (!isJsonObject(track) || !Array.isArray(track.entries)) return track
    const held = withheld.entries.find((part) => part.track === track.id)
    return held ? { ...track, entries: restoreEntries(track.entries, held.withheld) } : track
  })
  // `main` only stands in for a default track that the game could not be given.
  const named = file?.defaultTrack === MAIN_TRACK ? undefined : file?.defaultTrack
  return {
    schemaVersion: 1,
    ...file,
    ...withheld.header,
    ...(named !== undefined && { defaultTrack: named }),
    tracks,
  }
}
