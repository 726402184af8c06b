import { slotName, withSlots, type Ramp } from '../ramp/ramp'
import { count } from '../text'
import type { Arrangement } from './arrange'
import type { fill, Placement } from './fill'
import { placedSlots } from './proposal'

/** What a search found, in words. With `placements`, it can be applied; `changed` are positions in them. */
export interface Proposal {
  summary: string
  failed?: boolean
  placements?: Placement[]
  changed?: number[]
}

const UNDECIDED =
  'The search ran out before it found an order or ruled one out. Unpin some slots, and try again.'
const PINS_AT_FAULT = 'No valid order exists with the pinned slots where they are. Unpin some, and try again.'

export function arrangeProposal(ramp: Ramp, found: Arrangement): Proposal {
  if (found.verdict === 'undecided') return { summary: UNDECIDED, failed: true }
  if (found.verdict === 'none')
    return { summary: found.pinsAtFault ? PINS_AT_FAULT : missingTier(ramp), failed: true }
  if (found.moved.length === 0) return { summary: 'This order is already valid, so nothing needs to move.' }
  const moved = new Set(found.moved)
  const proof = found.fewest ? 'No order takes fewer moves.' : 'The search ran out, so fewer moves may do.'
  return {
    summary: `Moving ${count(moved.size, 'slot')} gives a valid order. ${proof}`,
    placements: found.order.map((from) => ({ from })),
    changed: found.order.flatMap((from, to) => (moved.has(from) ? [to] : [])),
  }
}

/** With nothing pinned, only a gap in the ladder stands in the way of the sorted order. */
function missingTier({ ranks, rubric }: Ramp): string {
  const held = new Set(ranks)
  const gap = rubric.ladder.findLast((_, rank) => !held.has(rank) && held.has(rank + 1))
  return `No valid order exists: the track has no ${gap?.label} slot to climb through. Add one, or use Fill.`
}

/** `length` is how many slots were asked for. */
export function fillProposal(ramp: Ramp, placements: ReturnType<typeof fill>, length: number): Proposal {
  const { slots } = ramp.track
  const { noun } = ramp.rubric
  if (placements === 'undecided') return { summary: UNDECIDED, failed: true }
  if (placements === 'none')
    return { summary: `No valid order exists with these ${noun}s and pins.`, failed: true }
  const changed = placements.flatMap(({ from, itemId }, to) =>
    itemId !== undefined || from !== to ? [to] : [],
  )
  const added = placements.filter(({ itemId }) => itemId !== undefined).length
  const vacant = placements.filter(({ from = -1, itemId }) => !itemId && !slots[from]?.itemId).length
  const short = length - placements.length + vacant
  const lack = short > 0 ? ` The library has nothing that fits ${count(short, 'more slot')}.` : ''
  if (changed.length === 0) return { summary: `There is nothing to add.${lack}` }
  const finale =
    slots.at(-1)?.pinned && placements.length > slots.length
      ? ` “${slotName(ramp, slots.length - 1)}” is pinned to slot ${slots.length}, so it is no longer last.`
      : ''
  return { summary: `Adds ${count(added, noun)}, in a valid order.${lack}${finale}`, placements, changed }
}

/** The ramp itself if there are no placements, or if they were made for a track that has since lost slots. */
export function proposedRamp(ramp: Ramp, placements: readonly Placement[] | undefined): Ramp {
  const { slots } = ramp.track
  const fit = placements?.every(({ from = 0 }) => from < Math.max(1, slots.length))
  return placements && fit ? withSlots(ramp, placedSlots(slots, placements)) : ramp
}
