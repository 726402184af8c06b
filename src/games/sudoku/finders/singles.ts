import { NO_GROUP, type Board } from '../board'
import {
  CELL_COUNT,
  CELLS_OF,
  digitOf,
  groupAt,
  HOUSES_OF,
  isCellGroup,
  type Group,
  type House,
} from '../grid'
import { placement, type Finder, type Move } from '../move'

function hasOneEmptyCell(board: Board, house: House): boolean {
  const cells = CELLS_OF[house]!
  let empty = 0
  for (let place = 0; place < 9 && empty < 2; place++) if (!board.digits[cells[place]!]) empty++
  return empty === 1
}

function nextNakedSingle(board: Board, from: Group): Group {
  const group = board.nextSingle(from)
  return isCellGroup(group) ? group : NO_GROUP
}

export const findFullHouses: Finder = (board, _caps, wanted) => {
  const moves: Move[] = []
  for (let cell = nextNakedSingle(board, 0); cell !== NO_GROUP; cell = nextNakedSingle(board, cell + 1)) {
    for (const house of HOUSES_OF[cell]!) {
      if (!hasOneEmptyCell(board, house)) continue
      const candidate = board.firstMember(cell)
      moves.push(placement('FULL_HOUSE', candidate, groupAt(house, digitOf(candidate))))
      break
    }
    if (moves.length >= wanted) break
  }
  return moves
}

export const findNakedSingles: Finder = (board, _caps, wanted) => {
  const moves: Move[] = []
  for (let cell = nextNakedSingle(board, 0); cell !== NO_GROUP; cell = nextNakedSingle(board, cell + 1)) {
    if (moves.push(placement('NAKED_SINGLE', board.firstMember(cell), cell)) >= wanted) break
  }
  return moves
}

export const findHiddenSingles: Finder = (board) => {
  const moves: Move[] = []
  for (let group = board.nextSingle(CELL_COUNT); group !== NO_GROUP; group = board.nextSingle(group + 1)) {
    moves.push(placement('HIDDEN_SINGLE', board.firstMember(group), group))
  }
  // Boxes come last among groups, and are the easiest to see; the first of equal moves is the one played.
  return moves.reverse()
}
