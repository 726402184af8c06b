import { rankOf, type Rubric } from '../rating'
import type { Standing } from '../standing'
import { MAIN_TRACK, type Slot, type Track } from '../track'
import { chaptersOf, type Chapter } from './chapters'
import { NO_TIER, rulesOf, UNMEASURED, type RampRules } from './pace'

/** A track with its items looked up. The lists run in step with the track's slots. */
export interface Ramp {
  track: Track
  isMain: boolean
  rubric: Rubric
  rules: RampRules
  /** Absent for an empty slot, and for one that names no known item. */
  standings: (Standing | undefined)[]
  /** Of the effective tiers. */
  ranks: number[]
  chapters: Chapter[]
  /** Where chapters start, if the policy resets at each. */
  resets: ReadonlySet<number>
  lookUp: (itemId: string) => Standing | undefined
}

export function rampOf(
  track: Track,
  rubric: Rubric,
  lookUp: Ramp['lookUp'],
  isMain = track.id === MAIN_TRACK,
): Ramp {
  const standings = track.slots.map(({ itemId }) => (itemId === undefined ? undefined : lookUp(itemId)))
  const ranks = standings.map(rankOfStanding)
  const chapters = chaptersOf(track.slots)
  const resets = new Set(rubric.model.rampPolicy.resetAtChapters ? chapters.map(({ start }) => start) : [])
  return { track, isMain, rubric, rules: rulesOf(rubric, isMain), standings, ranks, chapters, resets, lookUp }
}

/** The ramp that these slots would make in place of the present ones. */
export function withSlots({ track, rubric, lookUp, isMain }: Ramp, slots: Slot[]): Ramp {
  return rampOf({ ...track, slots }, rubric, lookUp, isMain)
}

export function rankOfStanding(standing: Standing | undefined): number {
  if (!standing) return NO_TIER
  return standing.rating ? rankOf(standing.rubric.ladder, standing.effectiveTier) : UNMEASURED
}

/** The ranks that the track will have once its empty slots meet their targets; with no such slot, its own. */
export function plannedRanks({ track: { slots }, ranks, rubric }: Ramp): number[] {
  const isPlanned = ({ itemId, target }: Slot) => itemId === undefined && target !== undefined
  if (!slots.some(isPlanned)) return ranks
  return slots.map((slot, at) => (isPlanned(slot) ? rankOf(rubric.ladder, slot.target) : ranks[at]!))
}

export function slotName({ track, standings }: Ramp, at: number): string {
  const slot = track.slots[at]
  return slot?.title || standings[at]?.item.name || slot?.itemId || 'Empty slot'
}
