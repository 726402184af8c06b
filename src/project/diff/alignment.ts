import { groupBy } from '#core/group'
import type { Slot } from '#core/track'
import type { Sides } from './sides'

/** A slot that kept its place among the others has a position on both sides, and any other on one. */
export type Step = Partial<Sides<number>>

export interface Alignment {
  /** Every slot of both sides, in an order that is the order of each. */
  steps: Step[]
  /** By a slot's position after, its position before. This has the moved slots too. */
  origins: Map<number, number>
  /** The positions, after, of the fewest slots whose moves explain the new order. */
  moved: Set<number>
}

/** A slot is known by its item, since a game's own files keep no slot ids and an import makes new ones. */
function identityOf({ itemId, target }: Slot): string {
  return itemId === undefined ? `empty ${target}` : `item ${itemId}`
}

export function alignSlots(slots: Sides<readonly Slot[]>): Alignment {
  const [before, after] = [slots.before.map(identityOf), slots.after.map(identityOf)]
  const kept = commonSubsequence(before, after)
  const steps: Step[] = []
  let [from, to] = [0, 0]
  for (const pair of [...kept, { before: before.length, after: after.length }]) {
    while (from < pair.before) steps.push({ before: from++ })
    while (to < pair.after) steps.push({ after: to++ })
    if (from < before.length) steps.push({ before: from++, after: to++ })
  }

  const origins = new Map(kept.map((pair) => [pair.after, pair.before]))
  const staying = new Set(origins.values())
  const lifted = groupBy(
    [...before.keys()].filter((at) => !staying.has(at)),
    (at) => before[at],
  )
  const moved = new Set<number>()
  after.forEach((identity, at) => {
    const origin = origins.has(at) ? undefined : lifted.get(identity)?.shift()
    if (origin === undefined) return
    origins.set(at, origin)
    moved.add(at)
  })
  return { steps, origins, moved }
}

/** A longest one, by Hunt and Szymanski's method, which is quick where few values repeat. */
function commonSubsequence(before: readonly string[], after: readonly string[]): Sides<number>[] {
  type Link = Sides<number> & { previous: Link | undefined }
  const places = groupBy([...before.keys()].reverse(), (at) => before[at])
  /** For each length, the subsequence that ends earliest in `before`. */
  const best: Link[] = []
  after.forEach((value, to) => {
    for (const from of places.get(value) ?? []) {
      let [low, high] = [0, best.length]
      while (low < high) {
        const middle = (low + high) >> 1
        if (best[middle]!.before < from) low = middle + 1
        else high = middle
      }
      if (best[low]?.before !== from) best[low] = { before: from, after: to, previous: best[low - 1] }
    }
  })
  const pairs: Sides<number>[] = []
  for (let link = best.at(-1); link; link = link.previous) pairs.push(link)
  return pairs.reverse()
}
