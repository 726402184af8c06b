import type { Random } from '#core/random'
import { clueCount, type Digits } from '../grid'
import { solve } from '../solver'
import { completionsOf, minimised, withOrbit } from './clues'
import { meets, type Goal } from './goal'
import { CLUE_COST, TIER_WORTH, type Strategy } from './strategy'

const SWAPS_PER_ORBIT = 3
const MAX_SOLUTIONS = 400
const RESTART_AFTER = 3000

/** Puzzles that differ by one orbit of clues swapped for another, less any clues that this makes spare. */
export function* sparserNeighbours(parent: Digits, { orbits }: Goal, random: Random): Generator<Digits> {
  for (const orbit of orbits.filter(([cell]) => parent[cell!])) {
    const swaps = random.shuffled(completionsOf(withOrbit(parent, orbit), orbits, MAX_SOLUTIONS))
    for (const swap of swaps.slice(0, SWAPS_PER_ORBIT)) yield minimised(swap, orbits, random)
  }
}

/** A puzzle is promising if it has few clues, and much is left when easier techniques get stuck. */
function appraise(givens: Digits, goal: Goal) {
  const { contract, tier } = goal
  const surplus = Math.max(0, clueCount(givens) - tier.clues.max)
  const easier = solve(givens, contract, Math.max(0, tier.rank - 2))
  const whole = surplus === 0 && !easier.tier ? solve(givens, contract, tier.rank) : easier
  const hardness = easier.candidatesLeft / 2 + (whole.tier?.rank ?? tier.rank - 1) * TIER_WORTH
  return { promise: hardness - surplus * CLUE_COST, fits: surplus === 0 && meets(whole, goal) }
}

export const towardTier: Strategy = {
  neighboursOf: sparserNeighbours,
  appraise,
  isSpent: (tries) => tries >= RESTART_AFTER,
}
