import type { Random } from '#core/random'
import { Board } from '../board'
import { clueCount, type Digits } from '../grid'
import { playOn, solve } from '../solver'
import { completionsOf, solutionOf, withOrbit } from './clues'
import { finsOf } from './fins'
import { meets, type Goal } from './goal'
import { CLUE_COST, TIER_WORTH, type Strategy } from './strategy'
import { sparserNeighbours } from './toward-tier'

/** Counting solutions is most of the work. Past these, it finds too few swaps to pay. */
const MAX_SOLUTIONS = { plain: 150, symmetric: 800 }
const SWAPS_PER_ORBIT = 20
const PATIENCE = 2000

const FIN_COST = 20
/** For each candidate that is left where cheaper techniques stall, and where the whole tier does. */
const STALL_WORTH = 0.2
const STUCK_COST = 0.3
/** A later step may well strike one fin, so such a puzzle is worth a whole solve. */
const NEAR = 1

/** Within the clue range a puzzle need not be minimal, so clues are swapped, dropped and added. */
function* neighboursOf(parent: Digits, goal: Goal, random: Random): Generator<Digits> {
  const { orbits, tier, symmetry } = goal
  const room = tier.clues.max - clueCount(parent)
  if (room < 0) return yield* sparserNeighbours(parent, goal, random)
  const tooMany = MAX_SOLUTIONS[symmetry === 'none' ? 'plain' : 'symmetric']
  const solution = solutionOf(parent)
  for (const orbit of orbits) {
    if (parent[orbit[0]!])
      yield* random
        .shuffled(completionsOf(withOrbit(parent, orbit), orbits, tooMany))
        .slice(0, SWAPS_PER_ORBIT)
    else if (orbit.length <= room) yield withOrbit(parent, orbit, solution)
  }
}

const board = new Board()

/** A puzzle is promising if little stands in the technique's way when its turn first comes. Once it is used, the tier counts too. */
function appraise(givens: Digits, goal: Goal) {
  const { contract, tier, technique } = goal
  const turn = tier.rules.findIndex((rule) => rule.technique === technique)
  const rule = tier.rules[turn]!
  playOn(board.load(givens), tier.rules.slice(0, turn), [])
  const hasMove = board.emptyCells > 0 && rule.find(board, rule.caps, 1).length > 0
  const fins = hasMove ? 0 : (finsOf(rule.technique, board, solutionOf(givens)) ?? NEAR)
  const surplus = Math.max(0, clueCount(givens) - tier.clues.max)
  const promise = board.candidateCount * STALL_WORTH - fins * FIN_COST - surplus * CLUE_COST
  if (fins > NEAR || surplus > 0) return { promise, fits: false }

  const easier = solve(givens, contract, Math.max(0, tier.rank - 2))
  const whole = easier.tier ? easier : solve(givens, contract, tier.rank)
  if (!hasMove && !whole.log.some((move) => move.technique === technique)) return { promise, fits: false }
  const hardness =
    easier.candidatesLeft * STALL_WORTH +
    (whole.tier?.rank ?? tier.rank - 1) * TIER_WORTH -
    whole.candidatesLeft * STUCK_COST
  return { promise: promise + hardness, fits: meets(whole, goal) }
}

/** For a goal that names a technique. */
export const towardTechnique: Strategy = {
  neighboursOf,
  appraise,
  isSpent: (_, sinceBest) => sinceBest >= PATIENCE,
}
