import { lowestBit } from '#core/bits'
import { NO_GROUP, type Board } from '../board'
import {
  CANDIDATE_COUNT,
  CELL_COUNT,
  digitOf,
  groupAt,
  HOUSES_AT,
  MEMBERS,
  type Cell,
  type Group,
  type House,
} from '../grid'
import { placement, type Finder, type Move } from '../move'

const NO_MOVES: readonly Move[] = []

/** Most steps are singles, and there are few different ones. So each is made once, as a list that holds only it. */
const knownSingles = () => Array<readonly Move[] | undefined>(MEMBERS.length).fill(undefined)
const KNOWN = { FULL_HOUSE: knownSingles(), NAKED_SINGLE: knownSingles(), HIDDEN_SINGLE: knownSingles() }

/** `moves`, and then the group's single. */
function withSingle(
  moves: readonly Move[],
  technique: keyof typeof KNOWN,
  board: Board,
  group: Group,
): readonly Move[] {
  const member = group * 9 + lowestBit(board.options[group]!)
  const single = (KNOWN[technique][member] ??= [placement(technique, MEMBERS[member]!, group)])
  return moves.length === 0 ? single : moves.concat(single)
}

function nextNakedSingle(board: Board, from: Cell): Cell {
  const group = board.nextSingle(from)
  return group < CELL_COUNT ? group : NO_GROUP
}

/** The house of which this is the last empty cell, or -1. */
function fullHouseOf(board: Board, cell: Cell): House {
  for (let at = cell * 3; at < cell * 3 + 3; at++)
    if (board.fullHouses & (1 << HOUSES_AT[at]!)) return HOUSES_AT[at]!
  return -1
}

export const findFullHouses: Finder = (board, _caps, wanted) => {
  let moves = NO_MOVES
  if (board.fullHouses === 0) return moves
  for (let cell = nextNakedSingle(board, 0); cell !== NO_GROUP; cell = nextNakedSingle(board, cell + 1)) {
    const house = fullHouseOf(board, cell)
    if (house < 0) continue
    moves = withSingle(moves, 'FULL_HOUSE', board, groupAt(house, digitOf(board.firstMember(cell))))
    if (moves.length >= wanted) break
  }
  return moves
}

export const findNakedSingles: Finder = (board, _caps, wanted) => {
  let moves = NO_MOVES
  for (let cell = nextNakedSingle(board, 0); cell !== NO_GROUP; cell = nextNakedSingle(board, cell + 1)) {
    moves = withSingle(moves, 'NAKED_SINGLE', board, cell)
    if (moves.length >= wanted) break
  }
  return moves
}

/** The group of the lowest hidden single above a candidate. Boxes are easiest to see, and come last, so they win ties. */
function nextHiddenSingle(board: Board, above: number): Group {
  let best = NO_GROUP
  let lowest = CANDIDATE_COUNT
  for (let group = board.nextSingle(CELL_COUNT); group !== NO_GROUP; group = board.nextSingle(group + 1)) {
    const single = board.firstMember(group)
    if (single <= above || single > lowest) continue
    lowest = single
    best = group
  }
  return best
}

export const findHiddenSingles: Finder = (board, _caps, wanted) => {
  let moves = NO_MOVES
  for (
    let group = nextHiddenSingle(board, -1);
    group !== NO_GROUP;
    group = nextHiddenSingle(board, board.firstMember(group))
  ) {
    moves = withSingle(moves, 'HIDDEN_SINGLE', board, group)
    if (moves.length >= wanted) break
  }
  return moves
}
