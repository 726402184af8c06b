import { seededRandom } from '#core/random'
import { list } from '#core/text'
import { clarityOf, type Clarity } from './clarity'
import type { Contract } from './contract'
import { parseDigits, type Digits } from './grid'
import { reversed, shuffled } from './isomorph'
import type { Puzzle } from './puzzle'
import { solve, type Solve, type SolveOptions } from './solver'
import { isFault, onlySolution, type Fault } from './validity'

/** A puzzle with exactly one solution, and how far logic gets with it. */
export interface Solved extends Solve {
  verdict: 'rated' | 'beyond-contract'
  puzzle: Puzzle
  givens: Digits
  solution: Digits
}

/** With all that the acceptance checks look at. */
export interface Assessed extends Solved {
  clarity: Clarity
  reruns: Record<'again' | 'reversed' | 'shuffled', Pick<Solve, 'tier' | 'highest'>>
}

export const isSolved = <T extends Solved>(rating: T | Fault): rating is T => 'log' in rating

export function variantFault(puzzle: Puzzle): Fault | undefined {
  const flags = puzzle.metadata?.variant_flags ?? []
  if (flags.length === 0) return undefined
  return {
    verdict: 'invalid',
    cause: `The contract covers classic sudoku only, but variant_flags has ${list(flags.map((flag) => `"${flag}"`))}`,
    fix: 'Rate variants separately.',
    cells: [],
  }
}

/**
 * Check A1 and the full solve. Forced steps that fill the grid prove A1 by themselves, so solutions are counted only
 * when the easy techniques do not get there. The solution found by counting is never shown to the solver.
 */
export function ratePuzzle(
  puzzle: Puzzle,
  contract: Contract,
  { isBrief }: Pick<SolveOptions, 'isBrief'> = {},
): Solved | Fault {
  const variant = variantFault(puzzle)
  if (variant) return variant
  const givens = parseDigits(puzzle.givens)
  let counted: Digits | Fault | undefined
  const isProper = () => !isFault((counted ??= onlySolution(givens)))
  const { tier, log, highest, candidatesLeft, digits } = solve(givens, contract, Infinity, {
    isProper,
    isBrief,
  })
  const solution = counted ?? (tier && highest ? digits : onlySolution(givens))
  if (isFault(solution)) return solution
  return {
    verdict: tier ? 'rated' : 'beyond-contract',
    puzzle,
    givens,
    solution,
    tier,
    log,
    highest,
    candidatesLeft,
    digits,
  }
}

export function assess(solved: Solved, contract: Contract): Assessed {
  const { givens, log, puzzle } = solved
  const rerun = (grid: Digits) => solve(grid, contract, Infinity, { isBrief: true })
  const reruns = {
    again: rerun(givens),
    reversed: rerun(reversed(givens)),
    shuffled: rerun(shuffled(givens, seededRandom('tie-breaks', puzzle.givens))),
  }
  return { ...solved, clarity: clarityOf(givens, log), reruns }
}
