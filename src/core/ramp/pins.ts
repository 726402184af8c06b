import type { Slot } from '../track'
import { chaptersOf, type Chapter } from './chapters'

/** What a pinned slot keeps: an end of its chapter, or its position there. */
export type Pin = 'first' | 'last' | 'position'

/**
 * A chapter opens with its run of slots that are pinned first, and closes with those pinned last. New slots belong
 * between the two, in a gap from `from` to `to`. A plain pin on a chapter's last slot counts as last.
 */
export function openRange(slots: readonly Slot[], { start, end }: Chapter): { from: number; to: number } {
  let [from, to] = [start, end]
  while (from < end && slots[from]!.pinned && slots[from]!.pinnedAs === 'first') from++
  while (to > Math.max(from, start + 1) && slots[to - 1]!.pinned && slots[to - 1]!.pinnedAs !== 'first') to--
  if (to === start + 1 && slots[start]!.pinned && slots[start]!.pinnedAs === 'last') to = start
  return { from, to }
}

/** For each slot, its pin if it has one. */
export function pinsOf(slots: readonly Slot[], chapters = chaptersOf(slots)): (Pin | undefined)[] {
  const pins = slots.map(({ pinned }): Pin | undefined => (pinned ? 'position' : undefined))
  for (const chapter of chapters) {
    const { from, to } = openRange(slots, chapter)
    pins.fill('first', chapter.start, from).fill('last', to, chapter.end)
  }
  return pins
}
