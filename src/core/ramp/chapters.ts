import { groupBy } from '../group'
import type { Slot } from '../track'

/** A run of slots, from `start` up to but not including `end`. Slots in no chapter make a run with no name. */
export interface Chapter {
  name: string | undefined
  start: number
  end: number
}

/** The runs that make up a track. One with no chapters is a single run. */
export function chaptersOf(slots: readonly Slot[]): Chapter[] {
  const chapters: Chapter[] = []
  let current: Chapter | undefined
  slots.forEach(({ chapter: name }, at) => {
    if (current && current.name === name) current.end++
    else chapters.push((current = { name, start: at, end: at + 1 }))
  })
  return chapters
}

/** The run that holds a slot. */
export function chapterAt(slots: readonly Slot[], at: number): Chapter {
  const name = slots[at]?.chapter
  let [start, end] = [at, at]
  while (start > 0 && slots[start - 1]!.chapter === name) start--
  while (end < slots.length && slots[end]!.chapter === name) end++
  return { name, start, end }
}

/** For each chapter, the world that the most of its slots' items come from, if any has one. */
export function mainWorlds(
  chapters: readonly Chapter[],
  worlds: readonly (string | undefined)[],
): (string | undefined)[] {
  return chapters.map(({ start, end }) => {
    const named = worlds.slice(start, end).filter((world) => world !== undefined)
    return [...groupBy(named, (world) => world).values()].sort((a, b) => b.length - a.length)[0]?.[0]
  })
}

export function hasChapters(chapters: readonly Chapter[]): boolean {
  return chapters.some(({ name }) => name !== undefined)
}

export function chapterTitle({ name }: Pick<Chapter, 'name'>): string {
  return name ?? 'No chapter'
}

export function inChapter(slot: Slot, chapter: string | undefined): Slot {
  return slot.chapter === chapter ? slot : { ...slot, chapter }
}
