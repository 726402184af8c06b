import { seededRandom, type Random } from '#core/random'
import { fail, ok, type Result } from '#core/result'
import { count } from '#core/text'
import { checksOf } from '../checks'
import type { Contract } from '../contract'
import { clueCount, makeDigits, type Digits } from '../grid'
import type { Puzzle } from '../puzzle'
import { assess, isSolved, ratePuzzle } from '../rate'
import { solve } from '../solver'
import { techniqueLabel } from '../techniques'
import { solutionOf, withOrbit } from './clues'
import { goalOf, meets, type Goal } from './goal'
import type { GenerateRequest } from './request'
import { prospectsFor } from './search'

/** The budget counts puzzles looked at, so that a seed gives the same result on every machine. */
const MAX_TRIES = { any: 50_000, technique: 250_000 }
const TRIES_PER_REPORT = 100

/** Adds clues until there are `target`, keeping only those under which the puzzle still meets the goal. */
function padded(minimal: Digits, target: number, goal: Goal, random: Random): Digits {
  const solution = solutionOf(minimal)
  let givens = minimal
  for (const orbit of random.shuffled(goal.orbits.filter(([cell]) => !minimal[cell!]))) {
    if (clueCount(givens) >= target) break
    const fuller = withOrbit(givens, orbit, solution)
    if (clueCount(fuller) > goal.tier.clues.max) continue
    if (meets(solve(fuller, goal.contract, goal.tier.rank), goal)) givens = fuller
  }
  return givens
}

function finished(minimal: Digits, goal: Goal, random: Random): Puzzle | undefined {
  const { contract, symmetry, tier } = goal
  const givens = padded(minimal, random.int(tier.clues.min, tier.clues.max), goal, random)
  if (clueCount(givens) < tier.clues.min) return undefined
  const puzzle = { givens: makeDigits(givens), ...(symmetry !== 'none' && { metadata: { symmetry } }) }
  const rating = ratePuzzle(puzzle, contract)
  if (!isSolved(rating)) return undefined
  return checksOf(assess(rating, contract), contract).every((check) => check.passed) ? puzzle : undefined
}

/** Finds a puzzle of the tier, within its clue range, that passes every check. */
export function generatePuzzle(
  request: GenerateRequest,
  contract: Contract,
  progress?: (tries: number, budget: number) => void,
): Result<Puzzle> {
  const goal = goalOf(request, contract)
  if (!goal.ok) return goal
  const random = seededRandom('sudoku', request.tier, request.seed)
  const budget = MAX_TRIES[request.technique ? 'technique' : 'any']
  let tries = 0
  for (const prospect of prospectsFor(goal.value, random)) {
    const puzzle = prospect && finished(prospect, goal.value, random)
    if (puzzle) return ok(puzzle)
    if (++tries === budget) break
    if (tries % TRIES_PER_REPORT === 0) progress?.(tries, budget)
  }
  const using = request.technique ? ` that uses ${techniqueLabel(request.technique)}` : ''
  return fail({
    cause: `No ${goal.value.tier.label} puzzle${using} turned up in ${count(budget, 'try', 'tries')}`,
    fix: request.technique
      ? 'Try another seed or no symmetry, or move the technique up in the contract’s priority order.'
      : 'Try another seed, no symmetry, or a wider clue range.',
  })
}
