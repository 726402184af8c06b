import type { Finding } from '../finding'
import { isPromotable } from '../promotion'
import { compareRamps, type RampChange } from '../ramp/change'
import type { Candidate } from '../ramp/fixes'
import { isBreach } from '../ramp/pace'
import { rankOfStanding, withSlots, type Ramp } from '../ramp/ramp'
import { keepUnlocks } from '../ramp/unlocks'
import type { Standing } from '../standing'
import { count } from '../text'
import type { Slot } from '../track'

/** A slot of the proposed track that has moved, or holds an item from the library, or both. */
export interface SlotChange {
  to: number
  /** Where it was, if it has moved. */
  from?: number
  isNew?: boolean
}

/** A changed track, with all that the change would do. It holds only for the ramp that it was made from. */
export interface Outcome extends RampChange {
  before: Ramp
  /** `before` itself, if nothing would change. */
  after: Ramp
  changes: SlotChange[]
  /** It has no error, and no breach of the policy, though on a side track that is only a warning. */
  isValid: boolean
}

/** An outcome in words. */
export interface Proposal extends Outcome {
  summary: string
  /** A sentence on each thing that was asked for and could not be done. */
  obstacles: string[]
}

const invalidates = ({ severity, code }: Finding) => severity === 'error' || isBreach(code)

export function outcomeOf(before: Ramp, slots: Slot[], changes: SlotChange[]): Outcome {
  const after = changes.length > 0 ? withSlots(before, keepUnlocks(before.track.slots, slots)) : before
  const change = compareRamps(before, after)
  return { ...change, before, after, changes, isValid: !change.findings.some(invalidates) }
}

/** What keeps an outcome from being valid, as a sentence, if anything does. */
export function remainder({ findings, before, after }: Outcome): string[] {
  const left = findings.filter(invalidates)
  if (left.length === 0) return []
  const problems = left.every(({ code }) => isBreach(code))
    ? `${count(left.length, 'breach', 'breaches')} of the ramp policy`
    : count(left.length, after.isMain ? 'error' : 'problem')
  return [`The track ${after === before ? 'has' : 'would have'} ${problems}.`]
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
