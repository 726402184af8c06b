import type { Slot } from '../track'
import { chaptersOf, type Chapter } from './chapters'

/** What a pinned slot keeps: an end of its chapter, or its position there. */
export type Pin = NonNullable<Slot['pinnedAs']>

export type End = Exclude<Pin, 'position'>

/** The pin that a slot gets by standing here. */
export function pinAt(at: number, { start, end }: Chapter): Pin {
  if (at === start) return 'first'
  return at === end - 1 ? 'last' : 'position'
}

/**
 * A chapter opens with its run of slots that are pinned first, and closes with those pinned last. New slots belong
 * between the two, in a gap from `from` to `to`.
 */
export function openRange(slots: readonly Slot[], chapter: Chapter): { from: number; to: number } {
  let { start: from, end: to } = chapter
  const holds = (at: number, side: Pin) =>
    slots[at]!.pinned && (slots[at]!.pinnedAs ?? pinAt(at, chapter)) === side
  while (to > from && holds(to - 1, 'last')) to--
  while (from < to && holds(from, 'first')) from++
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

/** Where a pinned slot stands, in the terms of its pin. */
export interface PinnedPlace {
  pin: Pin
  chapter: string | undefined
  /** From the start of its chapter, or for a slot pinned last from the end. */
  offset: number
  at: number
}

/** By slot id. */
export function pinnedPlaces(slots: readonly Slot[], chapters = chaptersOf(slots)): Map<string, PinnedPlace> {
  const places = new Map<string, PinnedPlace>()
  const pins = pinsOf(slots, chapters)
  for (const { name: chapter, start, end } of chapters) {
    for (let at = start; at < end; at++) {
      const pin = pins[at]
      if (pin)
        places.set(slots[at]!.id, { pin, chapter, offset: pin === 'last' ? end - 1 - at : at - start, at })
    }
  }
  return places
}

/** Puts each slot that was pinned to a position back there, but for those in `moved`. The others flow round them. */
export function keepPositions(before: readonly Slot[], after: Slot[], moved: ReadonlySet<string>): Slot[] {
  const held = pinnedPlaces(before)
  for (const [id, { pin }] of held) if (pin !== 'position' || moved.has(id)) held.delete(id)
  if (held.size === 0) return after
  return chaptersOf(after).flatMap(({ start, end }) => {
    const run = after.slice(start, end)
    const flowing = run.filter(({ id }) => !held.has(id))
    const closing = run.length - 1 - run.findLastIndex((slot) => !slot.pinned || held.has(slot.id))
    for (const slot of run.filter(({ id }) => held.has(id)))
      flowing.splice(Math.min(held.get(slot.id)!.offset, flowing.length - closing), 0, slot)
    return flowing
  })
}
