import * as z from 'zod'
import { isJsonObject, type JsonObject } from '#core/json'
import { parseWith } from '#core/schema'
import { MAIN_TRACK, slotSchema, type Slot, type Track } from '#core/track'
import { putJson, within, type Output, type FolderReader } from '#project/files/folder'
import { keyOf, tracksOf, type Project, type Ratings } from '#project/project'
import { standingsIn } from '#project/standing'
import { LEVELS } from '../game'
import { lowerCaseName } from './manifest'
import { PLANS_FILE, PROGRESSION } from './paths'

const COMPLETE_PACK = 'CompletePack'

const entrySchema = z.looseObject({
  packId: z.string(),
  title: z.string().optional(),
  difficulty: lowerCaseName.optional(),
  difficultyTarget: lowerCaseName.optional(),
  difficultyFlavor: z.string().optional(),
  unlock: z.looseObject({ kind: z.string(), packId: z.string().optional() }).optional(),
  tags: z.array(z.string()).optional(),
})

const gameTrackSchema = z.looseObject({
  id: z.string().min(1),
  title: z.string().optional(),
  entries: z.array(entrySchema),
})

export const progressionSchema = z.looseObject({
  schemaVersion: z.literal(1),
  defaultTrack: z.string().optional(),
  tracks: z.array(gameTrackSchema),
})

/** What the game's file has no room for, by track id: empty slots at their positions, and pins. */
const planSchema = z.object({
  empty: z.array(slotSchema.omit({ id: true }).extend({ at: z.int().min(0) })),
  pinned: z.array(z.string()),
})
export const plansSchema = z.record(z.string(), planSchema)

type Entry = z.infer<typeof entrySchema>
type Plan = z.infer<typeof planSchema>

export function readProgression(reader: FolderReader): void {
  const file = reader.optional(PROGRESSION, progressionSchema.extend({ tracks: z.array(z.unknown()) }))
  if (!file) return
  const plans = reader.byId(PLANS_FILE, plansSchema)
  const unlisted: unknown[] = []
  for (const [order, raw] of file.tracks.entries()) {
    const parsed = parseWith(gameTrackSchema, raw)
    if (parsed.ok && !reader.draft.project.tracks.has(keyOf(LEVELS, parsed.value.id))) {
      const { id, title = id, entries } = parsed.value
      const origin = { ...parsed.value, entries: [] }
      const slots = slotsOf(entries, plans.get(id))
      reader.draft.put('tracks', keyOf(LEVELS, id), { game: LEVELS, id, title, order, slots, origin })
      continue
    }
    unlisted.push(raw)
    const problems = parsed.ok ? [{ place: 'id', cause: 'Another track has this id' }] : parsed.problems
    reader.report(PROGRESSION, within(`tracks[${order}]`, problems))
  }
  reader.draft.put('headers', 'progression', { ...file, tracks: unlisted })
}

function slotsOf(entries: Entry[], plan: Plan | undefined): Slot[] {
  const ids = slotIds(entries.map((entry) => entry.packId))
  const pinned = new Set(plan?.pinned)
  const slots = entries.map((entry, at): Slot => ({
    id: ids[at]!,
    itemId: entry.packId,
    title: entry.title,
    target: entry.difficultyTarget,
    flavour: entry.difficultyFlavor,
    tags: entry.tags,
    unlock: entry.unlock?.kind === COMPLETE_PACK ? entry.unlock.packId : undefined,
    pinned: pinned.has(ids[at]!) || undefined,
    stored: { tier: entry.difficulty },
    origin: entry,
  }))
  for (const [nth, { at, ...empty }] of (plan?.empty ?? []).entries())
    slots.splice(at, 0, { ...empty, id: `#${nth}` })
  return slots
}

/** A filled slot is known by its pack, and by a count if the track repeats the pack. */
function slotIds(packIds: string[]): string[] {
  const seen = new Map<string, number>()
  return packIds.map((packId) => {
    const nth = (seen.get(packId) ?? 0) + 1
    seen.set(packId, nth)
    return nth === 1 ? packId : `${packId}#${nth}`
  })
}

export function makeProgression(output: Output, project: Project, ratings: Ratings): void {
  const header = project.headers.get('progression')
  const tracks = tracksOf(project, LEVELS)
  if (!header && tracks.length === 0) return
  const standingOfId = standingsIn(project, ratings, LEVELS)
  const listed = tracks.map((track) => ({
    ...originOf(track),
    id: track.id,
    title: track.title,
    entries: track.slots
      .filter(isFilled)
      .map((slot) => makeEntry(slot, standingOfId(slot.itemId)?.effectiveTier)),
  }))
  const unlisted: unknown[] = Array.isArray(header?.tracks) ? header.tracks : []
  const ids = [...listed, ...unlisted].map((track) => isJsonObject(track) && track.id)
  const defaultTrack = [header?.defaultTrack, MAIN_TRACK, ids[0]].find((id) => ids.includes(id)) ?? MAIN_TRACK
  const known = { schemaVersion: 1, defaultTrack, tracks: [...listed, ...unlisted] }
  putJson(output, PROGRESSION, { ...known, ...header, ...known })

  const plans = tracks.map((track) => [track.id, planOf(track)] as const)
  const needed = plans.filter(([, { empty, pinned }]) => empty.length + pinned.length > 0)
  if (needed.length > 0) putJson(output, PLANS_FILE, Object.fromEntries(needed))
}

function makeEntry(slot: Slot & { itemId: string }, effectiveTier: string | undefined): JsonObject {
  const origin = originOf(slot)
  const held = isJsonObject(origin.unlock) ? origin.unlock : undefined
  const otherKind = held?.kind === COMPLETE_PACK ? undefined : held
  return {
    ...origin,
    packId: slot.itemId,
    title: slot.title,
    difficulty: slot.stored ? slot.stored.tier : effectiveTier,
    difficultyTarget: slot.target,
    difficultyFlavor: slot.flavour,
    unlock: slot.unlock === undefined ? otherKind : { ...held, kind: COMPLETE_PACK, packId: slot.unlock },
    tags: slot.tags,
  }
}

function planOf({ slots }: Track): Plan {
  const filled = slots.filter(isFilled)
  const ids = slotIds(filled.map((slot) => slot.itemId))
  return {
    empty: slots.flatMap((slot, at) => {
      const { title, target, flavour, tags, unlock, pinned } = slot
      return isFilled(slot) ? [] : [{ at, title, target, flavour, tags, unlock, pinned }]
    }),
    pinned: ids.filter((_, at) => filled[at]?.pinned),
  }
}

function isFilled(slot: Slot): slot is Slot & { itemId: string } {
  return slot.itemId !== undefined
}

/** A track or slot as the file held it, so that unknown fields are written back. */
function originOf(record: Track | Slot): JsonObject {
  return isJsonObject(record.origin) ? record.origin : {}
}
