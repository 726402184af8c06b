import { isPromotable } from '../promotion'
import type { Candidate } from '../ramp/fixes'
import { rankOfStanding, type Ramp } from '../ramp/ramp'
import { newSlots, withItem } from '../ramp/slots'
import { keepUnlocks } from '../ramp/unlocks'
import { rankOf } from '../rating'
import type { Standing } from '../standing'
import type { Slot } from '../track'
import type { FillRequest, Placement, Shape } from './fill'
import type { Layout } from './puzzle'

export function layoutOf({ track, ranks, rules }: Ramp): Layout {
  return { ranks, rules, pinned: track.slots.map(({ pinned }) => pinned === true) }
}

/** The library's items that could join this track with no question asked. */
export function spareItems({ track, rubric }: Ramp, library: readonly Standing[]): Candidate[] {
  const used = new Set(track.slots.map(({ itemId }) => itemId))
  return library.flatMap((standing) => {
    const { item, rating, override } = standing
    // The main track would suspend an override that was made on a generated item, and so change its tier.
    const doubtful =
      item.class === 'experimental' || (override && (item.class === 'generated' || override.onGenerated))
    if (used.has(item.id) || doubtful || !isPromotable(item.class, rating, rubric)) return []
    return [{ itemId: item.id, rank: rankOfStanding(standing), score: rating?.score ?? 0 }]
  })
}

export function fillRequest(
  ramp: Ramp,
  candidates: readonly Candidate[],
  length: number,
  shape: Shape,
): FillRequest {
  const scores = ramp.standings.map((standing) => standing?.rating?.score ?? 0)
  const vacancies = ramp.track.slots.map(({ itemId, target }) =>
    itemId === undefined ? rankOf(ramp.rubric.ladder, target) : undefined,
  )
  return { ...layoutOf(ramp), scores, vacancies, candidates, length, shape }
}

export function placedSlots(slots: readonly Slot[], placements: readonly Placement[]): Slot[] {
  const fresh = placements.filter(({ from }) => from === undefined).map(({ itemId }) => ({ itemId }))
  const added = newSlots(slots, fresh).reverse()
  const placed = placements.map(({ from, itemId }) => {
    if (from === undefined) return added.pop()!
    return itemId === undefined ? slots[from]! : withItem(slots[from]!, itemId)
  })
  return keepUnlocks(slots, placed)
}
