import type { Random } from '#core/random'
import type { Digits } from '../grid'
import type { Goal } from './goal'

/** How a best-first search moves among puzzles, and what it prefers. */
export interface Strategy {
  neighboursOf(parent: Digits, goal: Goal, random: Random): Iterable<Digits>
  /** `fits` says that it meets the goal with few enough clues. */
  appraise(givens: Digits, goal: Goal): { promise: number; fits: boolean }
  /** Whether to start afresh, after so many tries in all and since the most promising one. */
  isSpent(tries: number, sinceBest: number): boolean
}

/** The promise that a puzzle loses for each clue above its tier's range, and gains for each tier that it climbs. */
export const CLUE_COST = 40
export const TIER_WORTH = 20
