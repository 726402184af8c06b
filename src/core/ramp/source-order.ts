import { groupBy } from '../group'
import type { Model } from '../model'
import type { Slot } from '../track'
import { filledDown, withChapters } from './chapter-edits'
import { chapterAt, chaptersOf, hasChapters, mainWorlds } from './chapters'
import { openRange } from './pins'
import { newSlots } from './slots'
import { keepUnlocks } from './unlocks'

/** An item where its source has it, with the world that the source names. */
export interface SourceEntry {
  id: string
  chapter: string | undefined
}

/** The worlds of a source's items are chapters, unless they are so mixed that they are a kind of level, and no place. */
export function areChapters(worlds: readonly (string | undefined)[]): boolean {
  const named = worlds.flatMap((world) => world?.toLowerCase() ?? [])
  const runs = named.filter((name, at) => name !== named[at - 1]).length
  const names = new Set(named).size
  return runs < 2 * names && names < worlds.length
}

/** Levels that come in worlds nearly always start each one gently, so a model that is proposed for them allows that. */
export function withChapterResets<M extends Model>(model: M, worlds: readonly (string | undefined)[]): M {
  return areChapters(worlds)
    ? { ...model, rampPolicy: { ...model.rampPolicy, resetAtChapters: true } }
    : model
}

/** For slots that hold the source's items, in its order. */
export function inSourceChapters(slots: Slot[], source: readonly SourceEntry[]): Slot[] {
  const worlds = source.map(({ chapter }) => chapter)
  return areChapters(worlds) ? withChapters(slots, worlds) : slots
}

/**
 * Gives each added item a slot after all those that stand above it in the source. In a track with chapters it joins
 * the one that holds its world, inside any pins, and a new world becomes a new chapter.
 */
export function withAddedItems(
  slots: readonly Slot[],
  source: readonly SourceEntry[],
  added: ReadonlySet<string>,
): Slot[] {
  const places = new Map(slots.map(({ itemId }, at) => [itemId, at]))
  const isNew = ({ id }: SourceEntry) => added.has(id) && !places.has(id)
  if (slots.length === 0) {
    const entries = source.filter(isNew)
    return inSourceChapters(
      newSlots(
        slots,
        entries.map(({ id }) => ({ itemId: id })),
      ),
      entries,
    )
  }

  const worlds = filledDown(source.map(({ chapter }) => chapter))
  const homes = homePlaces(slots, new Map(source.map(({ id }, nth) => [id, worlds[nth]])))
  const wanted: { gap: number; itemId: string; chapter: string | undefined }[] = []
  /** By world, the last slot that holds one of its items so far. */
  const reached = new Map<string | undefined, number>()
  let gap = source.reduce((first, { id }) => Math.min(first, places.get(id) ?? first), slots.length)
  source.forEach((entry, nth) => {
    const [at, world] = [places.get(entry.id), worlds[nth]]
    if (isNew(entry)) wanted.push({ itemId: entry.id, ...placeOf(world) })
    if (at === undefined || homes?.get(world)?.has(at) === false) return
    gap = Math.max(gap, at + 1)
    reached.set(world, Math.max(at, reached.get(world) ?? at))
  })

  function placeOf(world: string | undefined) {
    const [opening] = homes?.get(world) ?? []
    const above = homes && reached.get(world)
    const chapter = chapterAt(slots, above ?? opening ?? Math.max(0, gap - 1))
    if (homes && opening === undefined && world !== undefined)
      return { gap: gap === 0 ? 0 : chapter.end, chapter: world }
    const { from, to } = openRange(slots, chapter)
    const near = above === undefined ? (opening ?? gap) : above + 1
    return { gap: Math.max(from, Math.min(to, near)), chapter: chapter.name }
  }

  const fresh = newSlots(
    slots,
    wanted.map(({ itemId, chapter }) => (chapter === undefined ? { itemId } : { itemId, chapter })),
  )
  const byGap = groupBy(fresh.keys(), (nth) => wanted[nth]!.gap)
  const merged = Array.from({ length: slots.length + 1 }, (_, at) => {
    // Where chapters meet, those that close the one come before a new world, and those that open the other after it.
    const turn = ({ chapter }: Slot) =>
      Number(chapter === slots[at]?.chapter) - Number(chapter === slots[at - 1]?.chapter)
    const inserted = (byGap.get(at) ?? []).map((nth) => fresh[nth]!).sort((a, b) => turn(a) - turn(b))
    return [...inserted, ...slots.slice(at, at + 1)]
  })
  return keepUnlocks(slots, merged.flat())
}

/**
 * By world, the positions of its items, in order, but for any that have been moved into another world's chapter.
 * Nothing, if the track's chapters do not follow the worlds.
 */
function homePlaces(
  slots: readonly Slot[],
  worldOf: ReadonlyMap<string | undefined, string | undefined>,
): Map<string | undefined, Set<number>> | undefined {
  const chapters = chaptersOf(slots)
  const worlds = slots.map(({ itemId }) => worldOf.get(itemId))
  const placed = [...slots.keys()].filter((at) => worldOf.has(slots[at]!.itemId))
  const byWorld = groupBy(placed, (at) => worlds[at])
  if (!hasChapters(chapters) || byWorld.size > chapters.length + 1) return undefined
  const hosts = mainWorlds(chapters, worlds).flatMap((world, nth) =>
    slots.slice(chapters[nth]!.start, chapters[nth]!.end).map(() => world),
  )
  return new Map(
    [...byWorld].map(([world, all]) => {
      const atHome = all.filter((at) => hosts[at] === world)
      return [world, new Set(atHome.length > 0 ? atHome : all)]
    }),
  )
}
