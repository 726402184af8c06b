// What the step viewer shows. It is all plain data, so that a worker can make it.
import { Board, NO_GROUP } from './board'
import { checksOf, tierReason, type Check } from './checks'
import { tierPermitting, type Contract, type Rule } from './contract'
import type { Explanation } from './explain/diagram'
import { explain } from './explain/explain'
import { CELL_COUNT, cellOf, CELLS, digitOf, makeDigits, parseDigits } from './grid'
import { addDistinct, applyMove, leadOf, type Move } from './move'
import type { Puzzle } from './puzzle'
import { assess, isSolved, ratePuzzle, type Solved } from './rate'
import { solveFrom } from './solver'
import { isSingle, type TechniqueId } from './techniques'
import { nameCells, type Fault } from './validity'

export interface Position {
  digits: string
  /** By cell, a mask of its candidates. */
  marks: number[]
}

export interface Step
  extends Explanation, Pick<Move, 'technique' | 'placed' | 'eliminated' | 'links' | 'depth'> {
  before: Position
  /** The place on the ladder of the lowest tier that allows its technique. */
  rank: number
  effort: number
}

export interface Walkthrough {
  start: Position
  /** The start has the puzzle's own pencil marks, and not just all that its givens allow. */
  isMarked: boolean
  steps: Step[]
  solution: string
  tier: string | undefined
  reason: string
  /** For each tier of the ladder, in order. */
  checks: Check[][]
  /** Why the puzzle's own pencil marks were set aside, if they were. */
  marksFault?: string
}

/** Listing every chain would bury the rest. */
const MOST_OF_ONE_TECHNIQUE = 8

function positionOf(board: Board): Position {
  return { digits: makeDigits(board.digits), marks: [...board.options.subarray(0, CELL_COUNT)] }
}

function boardAt({ digits, marks }: Position): Board {
  const board = Board.of(parseDigits(digits))
  for (const cell of CELLS)
    for (const candidate of board.membersOf(cell, ~marks[cell]!)) board.eliminate(candidate)
  return board
}

function singlesOn(board: Board): number {
  const singles = new Set<number>()
  for (let group = board.nextSingle(0); group !== NO_GROUP; group = board.nextSingle(group + 1))
    singles.add(board.firstMember(group))
  return singles.size
}

/**
 * A rough guide for comparing the steps of one solve; the score does not use it. A single costs 1 to 5 points as
 * singles grow scarce. Any other step costs 5 for each tier that it takes, and more for a long chain.
 */
function effortOf(move: Move, board: Board, rank: number): number {
  if (move.technique === 'FULL_HOUSE') return 1
  const effort = isSingle(move.technique)
    ? 1 + 4 / singlesOn(board)
    : 5 * (rank + 1) + 2 * Math.sqrt(move.links)
  return Math.round(effort * 10) / 10
}

function stepOf(move: Move, board: Board, contract: Contract): Step {
  const { technique, placed, eliminated, links, depth } = move
  const rank = tierPermitting(contract, technique)?.rank ?? 0
  const effort = effortOf(move, board, rank)
  return {
    ...explain(move, board),
    technique,
    placed,
    eliminated,
    links,
    depth,
    rank,
    effort,
    before: positionOf(board),
  }
}

/** The steps of a log, played out on the board. */
export function stepsOf(log: readonly Move[], board: Board, contract: Contract): Step[] {
  return log.map((move) => {
    const step = stepOf(move, board, contract)
    applyMove(board, move)
    return step
  })
}

/** The position that a puzzle's pencil marks describe. Marks that strike out the solution cannot be followed. */
function markedBoard({ puzzle, givens, solution }: Solved): { board: Board; marksFault?: string } {
  const board = Board.of(givens)
  const marks = puzzle.marks?.split('.')
  if (!marks) return { board }
  const wrong = CELLS.filter((cell) => !givens[cell] && !marks[cell]!.includes(String(solution[cell])))
  if (wrong.length > 0) {
    return {
      board,
      marksFault: `The pencil marks of ${nameCells(wrong)} leave out the right digit, so the steps start from the givens.`,
    }
  }
  for (const candidate of board.candidates()) {
    if (!marks[cellOf(candidate)]!.includes(String(digitOf(candidate)))) board.eliminate(candidate)
  }
  return { board }
}

export function walkThrough(puzzle: Puzzle, contract: Contract): Walkthrough | Fault {
  const rating = ratePuzzle(puzzle, contract)
  if (!isSolved(rating)) return rating
  const assessed = assess(rating, contract)
  const { board, marksFault } = markedBoard(rating)
  const { log } = puzzle.marks ? solveFrom(board, contract) : rating
  return {
    start: positionOf(board),
    isMarked: puzzle.marks !== undefined && !marksFault,
    steps: stepsOf(log, board, contract),
    solution: makeDigits(rating.solution),
    tier: rating.tier?.id,
    reason: tierReason(rating, contract),
    checks: contract.tiers.map((tier) => checksOf(assessed, contract, tier)),
    marksFault,
  }
}

interface Alternatives {
  steps: Step[]
  /** The techniques that have more moves than are listed. */
  cutShort: TechniqueId[]
}

/** The moves that these rules offer, cheapest first, each under the cheapest technique that makes it. */
export function movesAt(position: Position, rules: readonly Rule[], contract: Contract): Alternatives {
  const board = boardAt(position)
  const moves: Move[] = []
  const cutShort: TechniqueId[] = []
  for (const { technique, find, caps } of rules) {
    const most = moves.length + (isSingle(technique) ? CELL_COUNT : MOST_OF_ONE_TECHNIQUE)
    const found = find(board, caps, Infinity).toSorted((a, b) => a.links - b.links || leadOf(a) - leadOf(b))
    for (const move of found) addDistinct(moves, move)
    if (moves.splice(most).length > 0) cutShort.push(technique)
  }
  return { steps: moves.map((move) => stepOf(move, board, contract)), cutShort }
}
