import * as z from 'zod'
import { parseWith } from '#core/schema'
import { isFilled, slotSchema, type Slot, type Track } from '#core/track'
import { within, type Output, type FolderReader } from '#project/files/folder'
import { recordsOf } from '#project/loader'
import { keyOf, type Project, type Ratings } from '#project/project'
import { LEVELS } from '../game'
import { carriedIn, carry, noteAsRead, putById, putIndex } from './as-read'
import { COMPLETE_PACK, progressionFaults } from './loader/progression'
import { countedIds } from './loader/withheld'
import {
  restoreProgression,
  withheldProgressionSchema,
  withholdProgression,
} from './loader/withheld-progression'
import { lowerCaseName } from './manifest'
import { PLANS_FILE, PROGRESSION, WITHHELD_PROGRESSION } from './paths'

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

/** What the game's file has no room for, by track id: empty slots at their positions, pins, chapters and kinds of unlock. */
const planSchema = z.object({
  empty: z.array(slotSchema.omit({ id: true }).extend({ at: z.int().min(0) })),
  pinned: z.array(z.string()),
  /** The filled slots that have any of these fields, and in a track with chapters all of them. */
  slots: z.array(slotSchema.pick({ id: true, chapter: true, pinnedAs: true, unlockKind: true })).optional(),
})
export const plansSchema = z.record(z.string(), planSchema)

type Entry = z.infer<typeof entrySchema>
type Plan = z.infer<typeof planSchema>

export function readProgression(reader: FolderReader): void {
  const given = reader.optional(PROGRESSION, progressionSchema.extend({ tracks: z.array(z.unknown()) }))
  if (!given && reader.has(PROGRESSION)) return
  if (!given) reportOtherCase(reader)
  const withheld = reader.optional(WITHHELD_PROGRESSION, withheldProgressionSchema)
  const file = withheld ? restoreProgression(given, withheld) : given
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
  const isKnown = (id: string) => reader.draft.project.tracks.has(keyOf(LEVELS, id))
  carry(reader, PLANS_FILE, plans, isKnown)
  const byTrack = new Map(withheld?.entries.map((part) => [part.track, part.withheld]))
  carry(reader, WITHHELD_PROGRESSION, byTrack, isKnown)
  const asRead = { [PROGRESSION]: given, [WITHHELD_PROGRESSION]: withheld }
  noteAsRead(reader, PROGRESSION, asRead, withheld !== undefined, (records) =>
    given ? progressionFaults(records, given) : [],
  )
}

/** A disk that ignores letter case gives the game such a file, whose ramp would otherwise pass unjudged. */
function reportOtherCase(reader: FolderReader): void {
  const problem = {
    cause: 'The name has capitals, so the file is not read',
    fix: `Rename it to ${PROGRESSION}.`,
  }
  for (const path of reader.paths()) if (path.toLowerCase() === PROGRESSION) reader.report(path, [problem])
}

function slotsOf(entries: Entry[], plan: Plan | undefined): Slot[] {
  const ids = countedIds(entries.map((entry) => entry.packId))
  const pinned = new Set(plan?.pinned)
  const planned = new Map(plan?.slots?.map((slot) => [slot.id, slot]))
  let chapter = plan?.slots?.[0]?.chapter
  const slots = entries.map((entry, at): Slot => ({
    // An entry that someone has added to the game's file joins the chapter that it stands in.
    chapter: (chapter = planned.has(ids[at]!) ? planned.get(ids[at]!)!.chapter : chapter),
    ...planned.get(ids[at]!),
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

export function makeProgression(output: Output, project: Project, ratings: Ratings): void {
  const records = recordsOf(project, ratings, LEVELS)
  putIndex(output, records, PROGRESSION, () => {
    const { file, withheld } = withholdProgression(records, carriedIn(project, WITHHELD_PROGRESSION))
    return { [PROGRESSION]: file, [WITHHELD_PROGRESSION]: withheld }
  })
  const plans = records.tracks.map((track) => [track.id, planOf(track)] as const)
  putById(
    output,
    project,
    PLANS_FILE,
    plans.filter(([, { empty, pinned, slots }]) => empty.length + pinned.length > 0 || slots),
  )
}

function planOf({ slots }: Track): Plan {
  const filled = slots.filter(isFilled)
  const ids = countedIds(filled.map((slot) => slot.itemId))
  const hasChapters = slots.some(({ chapter }) => chapter !== undefined)
  const planned = filled.flatMap(({ chapter, pinnedAs, unlockKind }, at) =>
    hasChapters || pinnedAs || unlockKind ? { id: ids[at]!, chapter, pinnedAs, unlockKind } : [],
  )
  return {
    empty: slots.flatMap((slot, at) => {
      const { title, target, flavour, tags, chapter, unlock, unlockKind, pinned, pinnedAs } = slot
      return isFilled(slot)
        ? []
        : [{ at, title, target, flavour, tags, chapter, unlock, unlockKind, pinned, pinnedAs }]
    }),
    pinned: ids.filter((_, at) => filled[at]?.pinned),
    slots: planned.length > 0 ? planned : undefined,
  }
}
