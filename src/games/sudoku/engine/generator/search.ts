import type { Random } from '#core/random'
import { clueCount, makeDigits, type Digits } from '../grid'
import { solve } from '../solver'
import type { TechniqueId } from '../techniques'
import { minimised, randomGrid } from './clues'
import { meets, type Goal } from './goal'
import type { Strategy } from './strategy'
import { towardTechnique } from './toward-technique'
import { towardTier } from './toward-tier'

/** Yields once for each puzzle that it looks at: the puzzle if it meets the goal with few enough clues. */
type Search = Generator<Digits | undefined, undefined>

/** Random minimal puzzles nearly always have at least this many clues, and symmetric ones a few more. */
const FEWEST_BY_CHANCE = { plain: 24, symmetric: 26 }

/** Any other technique soon turns up among a tier's puzzles, and is sought only if this many have passed without it. */
const RARE: TechniqueId[] = ['NAKED_QUAD', 'HIDDEN_QUAD', 'JELLYFISH']
const TRIES_UNAIMED = 5000

const NOISE = 20
const MAX_PROSPECTS = 200

function* byChance(goal: Goal, random: Random): Search {
  for (;;) {
    const givens = minimised(randomGrid(random), goal.orbits, random)
    const fits =
      clueCount(givens) <= goal.tier.clues.max && meets(solve(givens, goal.contract, goal.tier.rank), goal)
    yield fits ? givens : undefined
  }
}

/** From a fresh random puzzle each time that it runs dry or long. */
function* bestFirst(goal: Goal, random: Random, strategy: Strategy): Search {
  for (;;) {
    const seen = new Set<string>()
    const prospects = [{ givens: minimised(randomGrid(random), goal.orbits, random), promise: 0 }]
    let best = { promise: -Infinity, at: 0 }
    while (prospects.length > 0 && !strategy.isSpent(seen.size, seen.size - best.at)) {
      for (const givens of strategy.neighboursOf(prospects.pop()!.givens, goal, random)) {
        const key = makeDigits(givens)
        if (seen.has(key)) continue
        seen.add(key)
        const { promise, fits } = strategy.appraise(givens, goal)
        if (promise > best.promise) best = { promise, at: seen.size }
        prospects.push({ givens, promise: promise + random.float() * NOISE })
        yield fits ? givens : undefined
      }
      prospects.sort((a, b) => a.promise - b.promise).splice(0, prospects.length - MAX_PROSPECTS)
    }
    yield undefined
  }
}

export function* prospectsFor(goal: Goal, random: Random): Search {
  const { technique, symmetry, tier } = goal
  const fewest = FEWEST_BY_CHANCE[symmetry === 'none' ? 'plain' : 'symmetric']
  const unaimed = tier.clues.max < fewest ? bestFirst(goal, random, towardTier) : byChance(goal, random)
  if (!technique) return yield* unaimed
  if (!RARE.includes(technique))
    for (let tries = 0; tries < TRIES_UNAIMED; tries++) yield unaimed.next().value
  yield* bestFirst(goal, random, towardTechnique)
}
