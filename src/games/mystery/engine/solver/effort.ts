import type { Card, Crime } from '../case'
import type { Frame } from './frame'
import { canBeGuilty } from './theories'

const KIND_ORDER = { log: 0, statement: 1, item: 2 }

/** Outward from the crime window, logs before statements. Items lie at the scene, so they go with the crime window. */
export function readingOrder(cards: readonly Card[], crime: Crime): Card[] {
  const distance = (card: Card) => (card.kind === 'item' ? 0 : Math.abs(card.window - crime.window))
  return cards.toSorted((a, b) => distance(a) - distance(b) || KIND_ORDER[a.kind] - KIND_ORDER[b.kind])
}

/** How many cards, in reading order, it takes to clear everyone but the culprit. */
export function cardsRead(frame: Frame, ordered: readonly Card[], culprit: number, most: number): number {
  let read = 0
  for (const innocent of frame.people.filter((person) => person !== culprit)) {
    const isCleared = (cards: number) => !canBeGuilty(frame, ordered.slice(0, cards), innocent, most)
    if (!isCleared(read)) read = leastThat(isCleared, read + 1, ordered.length)
  }
  return read
}

/** Bisects for the first number in the range that passes a test, which every later number passes too. */
export function leastThat(passes: (value: number) => boolean, from: number, to: number): number {
  let [low, high] = [from, to]
  while (low < high) {
    const middle = (low + high) >> 1
    if (passes(middle)) high = middle
    else low = middle + 1
  }
  return low
}
