import * as z from 'zod'
import { isJsonObject, type JsonObject } from '#core/json'
import type { GameRecords } from '#core/loader'
import { MAIN_TRACK } from '#core/track'
import { loadableEntries, originOf } from './entries'
import { entrySchema, objectsIn, trackSchema, unlockOf, type ProgressionFile } from './progression'
import { acceptFields, idBy, restore, returnedIds, withheldSchema, withhold, type Withheld } from './withheld'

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
