import type { Random } from '#core/random'
import { clueCount, makeDigits, type Digits } from '../grid'
import { solve } from '../solver'
import { completionsOf, minimised, randomGrid, withOrbit } from './clues'
import { meets, type Goal } from './goal'

/** Yields once for each puzzle that it looks at: the puzzle if it meets the goal with few enough clues. */
type Search = Generator<Digits | undefined>

/** Random minimal puzzles nearly always have at least this many clues, and symmetric ones a few more. */
const FEWEST_BY_CHANCE = { plain: 24, symmetric: 26 }

const CLUE_COST = 40
const TIER_WORTH = 20
const NOISE = 20
const MAX_PROSPECTS = 200
const RESTART_AFTER = 3000
const SWAPS_PER_ORBIT = 3

function* byChance(goal: Goal, random: Random): Search {
  for (;;) {
    const givens = minimised(randomGrid(random), goal.orbits, random)
    const fits =
      clueCount(givens) <= goal.tier.clues.max && meets(solve(givens, goal.contract, goal.tier.rank), goal)
    yield fits ? givens : undefined
  }
}

/** Puzzles that differ by one orbit of clues swapped for another, less any clues that this makes spare. */
function* neighboursOf(parent: Digits, { orbits }: Goal, random: Random): Generator<Digits> {
  for (const orbit of orbits.filter(([cell]) => parent[cell!])) {
    const swaps = random.shuffled(completionsOf(withOrbit(parent, orbit), orbits))
    for (const swap of swaps.slice(0, SWAPS_PER_ORBIT)) yield minimised(swap, orbits, random)
  }
}

/** A puzzle is promising if it has few clues, and much is left when easier techniques get stuck. */
function appraise(givens: Digits, goal: Goal): { promise: number; fits: boolean } {
  const { contract, tier } = goal
  const surplus = Math.max(0, clueCount(givens) - tier.clues.max)
  const easier = solve(givens, contract, Math.max(0, tier.rank - 2))
  const whole = surplus === 0 && !easier.tier ? solve(givens, contract, tier.rank) : easier
  const hardness = easier.candidatesLeft / 2 + (whole.tier?.rank ?? tier.rank - 1) * TIER_WORTH
  return { promise: hardness - surplus * CLUE_COST, fits: surplus === 0 && meets(whole, goal) }
}

/** Best first, from a fresh random puzzle each time that it runs dry or long. */
function* directed(goal: Goal, random: Random): Search {
  for (;;) {
    const seen = new Set<string>()
    const prospects = [{ givens: minimised(randomGrid(random), goal.orbits, random), promise: 0 }]
    while (prospects.length > 0 && seen.size < RESTART_AFTER) {
      for (const givens of neighboursOf(prospects.pop()!.givens, goal, random)) {
        const key = makeDigits(givens)
        if (seen.has(key)) continue
        seen.add(key)
        const { promise, fits } = appraise(givens, goal)
        prospects.push({ givens, promise: promise + random.float() * NOISE })
        yield fits ? givens : undefined
      }
      prospects.sort((a, b) => a.promise - b.promise).splice(0, prospects.length - MAX_PROSPECTS)
    }
    yield undefined
  }
}

export function prospectsFor(goal: Goal, random: Random): Search {
  const fewest = FEWEST_BY_CHANCE[goal.symmetry === 'none' ? 'plain' : 'symmetric']
  return goal.tier.clues.max < fewest ? directed(goal, random) : byChance(goal, random)
}
