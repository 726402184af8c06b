import * as z from 'zod'
import { isJsonObject, type JsonObject } from '#core/json'
import type { GameRecords } from '#core/loader'
import { faultsOf, isBreach, NO_TIER } from '#core/ramp/pace'
import type { Problem } from '#core/result'
import { MAIN_TRACK } from '#core/track'
import { manifestTier } from './manifest'
import { GAME_RULES, rankOfLabel } from './ramp'
import { filledText, refusedFields } from './withheld'

export const COMPLETE_PACK = 'CompletePack'

/** The progression as the game takes it. */
export const entrySchema = z.object({
  packId: filledText,
  title: filledText.optional(),
  difficulty: filledText.optional(),
  difficultyTarget: filledText.optional(),
  difficultyFlavor: filledText.optional(),
  unlock: z.object({ kind: z.literal(COMPLETE_PACK), packId: filledText }).optional(),
  tags: z.array(filledText).optional(),
})
export const trackSchema = z.object({ id: filledText, title: filledText.optional() })

export interface ProgressionFile extends JsonObject {
  defaultTrack?: string
  tracks: unknown[]
}

const BREACHES: Record<string, string> = {
  'ramp/drop-too-deep': 'drops more than one tier',
  'ramp/consecutive-cooldown': 'is a second cooldown in a row',
  'ramp/expert-before-hard': 'is expert before any that is hard',
}

export const objectsIn = (list: unknown) =>
  Array.isArray(list) ? list.map((one) => (isJsonObject(one) ? one : {})) : []

export function unlockOf({ unlock }: JsonObject): string | undefined {
  return isJsonObject(unlock) && typeof unlock.packId === 'string' ? unlock.packId : undefined
}

/** The tier that the game finds for an entry: its own, or else the manifest's. */
export function rankOfEntry(records: GameRecords, { packId, difficulty }: JsonObject): number {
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
  for (const { code, slot } of faultsOf({ ranks, rules: GAME_RULES })) {
    if (!isBreach(code)) continue
    const cause = `By the stored labels and the game's own ramp policy, "${String(entries[slot]!.packId)}" ${BREACHES[code]}`
    yield { place: `${track}.entries[${slot}]`, cause, fix: 'Refresh the labels, or change the order.' }
  }
}
