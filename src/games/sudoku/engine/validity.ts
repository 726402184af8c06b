import { count, list } from '#core/text'
import { Board, NO_GROUP } from './board'
import {
  cellName,
  CELLS,
  CELLS_OF,
  clueCount,
  DIGITS,
  digitOfGroup,
  houseName,
  houseOfGroup,
  HOUSES,
  isCellGroup,
  type Cell,
  type Digits,
  type Group,
} from './grid'
import { twoSolutionsQuickly } from './solutions'
import { twoSolutionsSurely } from './sparse'

/** No grid with fewer clues has exactly one solution. */
const FEWEST_CLUES = 17
const MAX_NAMED_CELLS = 8

/** Why a puzzle cannot be rated. */
export interface Fault {
  verdict: 'invalid' | 'no-solution' | 'many-solutions'
  cause: string
  fix?: string
  cells: Cell[]
}

const twoSolutions = (givens: Digits) => twoSolutionsQuickly(givens) ?? twoSolutionsSurely(givens)

export function nameCells(cells: readonly Cell[], last: 'and' | 'or' = 'and'): string {
  const names = cells.slice(0, MAX_NAMED_CELLS).map(cellName)
  if (cells.length > MAX_NAMED_CELLS) names.push(`${cells.length - MAX_NAMED_CELLS} more`)
  return list(names, last)
}

/** Check A3. It shows every cell that repeats a digit, and names the first repeat. */
function repeatedDigit(digits: Digits): Fault | undefined {
  const repeats = HOUSES.flatMap((house) =>
    DIGITS.map((digit) => ({
      house,
      digit,
      cells: CELLS_OF[house]!.filter((cell) => digits[cell] === digit),
    })),
  ).filter(({ cells }) => cells.length > 1)
  const [first] = repeats
  if (!first) return undefined
  return {
    verdict: 'invalid',
    cause: `The digit ${first.digit} is repeated in ${houseName(first.house)}, at ${nameCells(first.cells)}`,
    fix: 'Change or clear one of them.',
    cells: [...new Set(repeats.flatMap(({ cells }) => cells))],
  }
}

export function describeEmptied(group: Group): string {
  return isCellGroup(group)
    ? `${cellName(group)} has no digit left`
    : `${houseName(houseOfGroup(group))} has no place left for ${digitOfGroup(group)}`
}

export function cellsOfGroup(group: Group): Cell[] {
  return isCellGroup(group) ? [group] : CELLS_OF[houseOfGroup(group)]!
}

/** The givens whose removal alone makes the grid solvable. Those that leave one solution are the likely typos. */
function suspectGivens(givens: Digits): Cell[] {
  const solutionsWithout = CELLS.map((cell) => (givens[cell] ? twoSolutions(givens.with(cell, 0)).length : 0))
  const likely = CELLS.filter((cell) => solutionsWithout[cell] === 1)
  return likely.length > 0 ? likely : CELLS.filter((cell) => solutionsWithout[cell] === 2)
}

function noSolution(givens: Digits): Fault {
  const verdict = 'no-solution'
  const board = Board.of(givens)
  const empty = board.emptied
  if (empty !== NO_GROUP) {
    const cells = cellsOfGroup(empty)
    return {
      verdict,
      cause: `The puzzle has no solution: ${describeEmptied(empty)}`,
      fix: 'Check the givens around it.',
      cells,
    }
  }
  board.followSingles()
  const reason = board.emptied === NO_GROUP ? '' : `: after its singles, ${describeEmptied(board.emptied)}`
  const cause = `The puzzle has no solution${reason}`
  const suspects = suspectGivens(givens)
  if (suspects.length > 0) {
    return { verdict, cause, fix: `Check the given at ${nameCells(suspects, 'or')}.`, cells: suspects }
  }
  const cells = reason ? cellsOfGroup(board.emptied) : CELLS.filter((cell) => givens[cell])
  return { verdict, cause, fix: 'More than one given is wrong; compare them with the source.', cells }
}

function manySolutions(givens: Digits, first: Digits, second: Digits): Fault {
  const verdict = 'many-solutions'
  const clues = clueCount(givens)
  const cells = CELLS.filter((cell) => first[cell] !== second[cell])
  const differ = `two of them differ at ${nameCells(cells)}`
  const fix = `One solution takes at least ${FEWEST_CLUES} clues.`
  if (clues === 0) return { verdict, cause: 'The grid is empty, so it has many solutions', fix, cells: CELLS }
  if (clues < FEWEST_CLUES) {
    return {
      verdict,
      cause: `With only ${count(clues, 'clue')} the grid has many solutions; ${differ}`,
      fix,
      cells,
    }
  }
  return {
    verdict,
    cause: `The puzzle has more than one solution; ${differ}`,
    fix: 'Add a clue in one of those cells.',
    cells,
  }
}

const FILLED: Fault = {
  verdict: 'invalid',
  cause: 'The grid is already filled in, so it is no puzzle',
  fix: 'Give the starting grid, with 0 or a full stop for each empty cell.',
  cells: [],
}

/** Checks A1 and A3: the one solution, or why there is not exactly one. */
export function onlySolution(givens: Digits): Digits | Fault {
  const [first, second] = twoSolutions(givens)
  if (!first) return repeatedDigit(givens) ?? noSolution(givens)
  if (!givens.includes(0)) return FILLED
  return second ? manySolutions(givens, first, second) : first
}

export const isFault = (found: Digits | Fault): found is Fault => 'verdict' in found
