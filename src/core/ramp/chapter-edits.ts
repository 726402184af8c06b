import { groupBy } from '../group'
import type { Slot } from '../track'
import { chapterAt, chaptersOf, inChapter, type Chapter } from './chapters'
import { pinsOf } from './pins'
import { keepUnlocks } from './unlocks'

/** A name that no chapter of the track has, as two neighbours with one name would be one chapter. */
export function freeChapterName(slots: readonly Slot[]): string {
  const taken = new Set(slots.flatMap(({ chapter }) => chapter ?? []))
  let number = taken.size + 1
  while (taken.has(`Chapter ${number}`)) number++
  return `Chapter ${number}`
}

export function nameChapter(
  slots: readonly Slot[],
  { start, end }: Omit<Chapter, 'name'>,
  name: string | undefined,
): Slot[] {
  return slots.map((slot, at) => (at >= start && at < end ? inChapter(slot, name) : slot))
}

/** The new chapter runs from this slot to the end of the one that held it. */
export function startChapter(slots: readonly Slot[], at: number, name: string): Slot[] {
  return nameChapter(slots, { start: at, end: chapterAt(slots, at).end }, name)
}

/** Its slots join the chapter before it. Those of the first are left in none. */
export function dissolveChapter(slots: readonly Slot[], chapter: Chapter): Slot[] {
  return nameChapter(slots, chapter, slots[chapter.start - 1]?.chapter)
}

/** Swaps a chapter with the one before or after it. */
export function moveChapter(slots: readonly Slot[], { start }: Chapter, by: -1 | 1): Slot[] {
  const chapters = chaptersOf(slots)
  const at = chapters.findIndex((chapter) => chapter.start === start)
  const other = chapters[at + by]
  const order = other ? chapters.with(at, other).with(at + by, chapters[at]!) : chapters
  return keepUnlocks(
    slots,
    order.flatMap((chapter) => slots.slice(chapter.start, chapter.end)),
  )
}

/** Each name as it was first spelled, since letter case does not count. Where there is none, the one before stands. */
export function filledDown(names: readonly (string | undefined)[]): (string | undefined)[] {
  let name: string | undefined
  const spellings = new Map<string, string>()
  return names.map((given) => {
    if (given === undefined) return name
    name = spellings.get(given.toLowerCase()) ?? given
    spellings.set(given.toLowerCase(), name)
    return name
  })
}

/** Puts each slot in the chapter that is named for it. One that has no name stays with the slot before it. */
export function withChapters(slots: readonly Slot[], names: readonly (string | undefined)[]): Slot[] {
  const filled = filledDown(slots.map((_, at) => names[at]))
  return slots.map((slot, at) => inChapter(slot, filled[at]))
}

/** The names that more than one run has. */
export function splitChapters(chapters: readonly Chapter[]): string[] {
  return [...groupBy(chapters, ({ name }) => name)].flatMap(([name, runs]) =>
    runs.length > 1 ? (name ?? []) : [],
  )
}

/** Brings the slots of each name together, where the first of them stands, and inside any that are pinned first or last. */
export function gatherChapters(slots: readonly Slot[]): Slot[] {
  const pins = pinsOf(slots)
  const sideOf = (at: number) => Number(pins[at] === 'last') - Number(pins[at] === 'first')
  const gathered = [...groupBy(slots.keys(), (at) => slots[at]!.chapter).values()].flatMap((places) =>
    places.sort((a, b) => sideOf(a) - sideOf(b)).map((at) => slots[at]!),
  )
  return keepUnlocks(slots, gathered)
}
