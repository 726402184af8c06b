// Ways to change a puzzle's clues that keep its solution unique.
import type { Random } from '#core/random'
import { candidateAt, CELL_COUNT, CELLS_OF, DIGITS, FIRST_BOX, type Digits } from '../grid'
import { shuffled } from '../isomorph'
import { countSolutions, isSolvableWithout } from '../solutions'
import type { Orbit } from './symmetry'

export function solutionOf(givens: Digits): Digits {
  let found = givens
  countSolutions(givens, 1, (solution) => (found = solution.slice()))
  return found
}

/** The three boxes on the diagonal share no line, so any filling of them can be completed. */
export function randomGrid(random: Random): Digits {
  const seeds = new Uint8Array(CELL_COUNT)
  for (const box of [0, 4, 8]) {
    random.shuffled(DIGITS).forEach((digit, place) => (seeds[CELLS_OF[FIRST_BOX + box]![place]!] = digit))
  }
  return shuffled(solutionOf(seeds), random)
}

/** With the orbit's digits taken from `source`, or cleared if there is none. */
export function withOrbit(givens: Digits, orbit: Orbit, source?: Digits): Digits {
  const changed = givens.slice()
  for (const cell of orbit) changed[cell] = source?.[cell] ?? 0
  return changed
}

/** Drops clues in random order for as long as the solution stays unique. */
export function minimised(puzzle: Digits, orbits: readonly Orbit[], random: Random): Digits {
  const givens = puzzle.slice()
  for (const orbit of random.shuffled(orbits.filter(([cell]) => puzzle[cell!]))) {
    for (const cell of orbit) givens[cell] = 0
    // Any second solution must differ in a cell that was just cleared.
    if (!orbit.some((cell) => isSolvableWithout(givens, candidateAt(cell, puzzle[cell]!)))) continue
    for (const cell of orbit) givens[cell] = puzzle[cell]!
  }
  return givens
}

/** By orbit and its digits read as a number below 100: the solutions that have them. */
const tallies = new Uint16Array(CELL_COUNT * 100)

/**
 * The puzzles that one more orbit of clues makes of a grid, or the grid itself if it is one already. With many
 * solutions an orbit hardly ever singles one out, so a grid with `tooMany` gives none.
 */
export function completionsOf(loose: Digits, orbits: readonly Orbit[], tooMany: number): Digits[] {
  const open = orbits.filter(([cell]) => !loose[cell!])
  const [firsts, lasts] = [open.map((orbit) => orbit[0]!), open.map((orbit) => orbit.at(-1)!)]
  tallies.fill(0)
  const found = countSolutions(loose, tooMany, (solution) => {
    for (let at = 0; at < open.length; at++)
      tallies[at * 100 + solution[firsts[at]!]! * 10 + solution[lasts[at]!]!]!++
  })
  if (found === tooMany) return []
  if (found === 1) return [loose]
  const completions: Digits[] = []
  for (let key = tallies.indexOf(1); key >= 0; key = tallies.indexOf(1, key + 1)) {
    const [at, digits] = [Math.floor(key / 100), key % 100]
    completions.push(loose.with(firsts[at]!, Math.floor(digits / 10)).with(lasts[at]!, digits % 10))
  }
  return completions
}
