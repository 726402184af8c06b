import { groupBy } from '../group'
import type { Model } from '../model'
import type { Slot } from '../track'
import { withChapters } from './chapter-edits'
import { chapterAt, chaptersOf } from './chapters'
import { openRange } from './pins'
import { newSlots } from './slots'
import { keepUnlocks } from './unlocks'

/** An item where its source has it, with the world that the source names. */
export interface SourceEntry {
  id: string
  chapter: string | undefined
}

/** The worlds of a source's items are chapters, unless they are so mixed that they are a kind of level, and no place. */
function areChapters(worlds: readonly (string | undefined)[]): boolean {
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
  return areChapters(worlds) ? withChapters(slots, (_, at) => worlds[at]) : slots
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

  const placed = source.filter(({ id }) => places.has(id))
  const byWorld = groupBy(placed, ({ chapter }) => chapter)
  const followsWorlds =
    slots.some(({ chapter }) => chapter !== undefined) && byWorld.size <= chaptersOf(slots).length + 1
  const wanted: { gap: number; itemId: string; chapter: string | undefined }[] = []
  /** By world, the last slot that holds one of its items so far. */
  const reached = new Map<string | undefined, number>()
  let gap = placed.reduce((first, { id }) => Math.min(first, places.get(id)!), slots.length)
  for (const entry of source) {
    const at = places.get(entry.id)
    if (at !== undefined) {
      gap = Math.max(gap, at + 1)
      reached.set(entry.chapter, Math.max(at, reached.get(entry.chapter) ?? at))
    } else if (isNew(entry)) wanted.push({ itemId: entry.id, ...placeOf(entry.chapter) })
  }

  function placeOf(world: string | undefined) {
    const sibling = followsWorlds
      ? (reached.get(world) ?? places.get(byWorld.get(world)?.[0]?.id ?? ''))
      : undefined
    const chapter = chapterAt(slots, sibling ?? Math.max(0, gap - 1))
    if (followsWorlds && sibling === undefined && world !== undefined)
      return { gap: gap === 0 ? 0 : chapter.end, chapter: world }
    const { from, to } = openRange(slots, chapter)
    return { gap: Math.max(from, Math.min(to, gap)), chapter: chapter.name }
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
