import { bitsOf, lowestBit, sizeOf, withoutLowest } from '../bits'
import type { Board } from '../board'
import { CELLS_OF, DIGITS, FIRST_COLUMN, groupAt, HOUSES, upTo, type Group } from '../grid'
import { elimination, type Finder, type Move } from '../move'
import type { TechniqueId } from '../techniques'

/**
 * 81 candidates seen two ways: slot j of `bases[i]` is slot i of `covers[j]`. When some bases fill only as many
 * slots as there are of them, they use those covers up. Naked subsets, hidden subsets and fish are all this one fact.
 */
interface Plane {
  bases: Group[]
  covers: Group[]
}

const turned = ({ bases, covers }: Plane): Plane => ({ bases: covers, covers: bases })

const CELLS_BY_DIGITS = HOUSES.map((house) => ({
  bases: CELLS_OF[house]!,
  covers: DIGITS.map((digit) => groupAt(house, digit)),
}))
const DIGITS_BY_CELLS = CELLS_BY_DIGITS.map(turned)
const ROWS_BY_COLUMNS = DIGITS.map((digit) => ({
  bases: upTo(9).map((row) => groupAt(row, digit)),
  covers: upTo(9).map((column) => groupAt(FIRST_COLUMN + column, digit)),
}))
const LINES_BY_LINES = [...ROWS_BY_COLUMNS, ...ROWS_BY_COLUMNS.map(turned)]

function lockedSetFinder(technique: TechniqueId, planes: Plane[], size: number): Finder {
  function report(
    board: Board,
    { bases, covers }: Plane,
    chosen: number,
    slots: number,
    moves: Move[],
  ): void {
    let outside = 0
    for (let rest = slots; rest; rest = withoutLowest(rest))
      outside |= board.options[covers[lowestBit(rest)]!]!
    if (!(outside & ~chosen)) return
    const base = bitsOf(chosen).map((at) => bases[at]!)
    const cover = bitsOf(slots).map((at) => covers[at]!)
    const eliminated = cover.flatMap((group) => board.membersOf(group, ~chosen))
    moves.push(elimination(technique, eliminated, { kind: 'locked', base, cover }))
  }

  function extend(
    board: Board,
    plane: Plane,
    open: number,
    chosen: number,
    slots: number,
    moves: Move[],
  ): void {
    const missing = size - sizeOf(chosen)
    for (let rest = open; sizeOf(rest) >= missing; rest = withoutLowest(rest)) {
      const at = lowestBit(rest)
      const filled = slots | board.options[plane.bases[at]!]!
      if (sizeOf(filled) > size) continue
      if (missing === 1) report(board, plane, chosen | (1 << at), filled, moves)
      else extend(board, plane, withoutLowest(rest), chosen | (1 << at), filled, moves)
    }
  }

  return (board) => {
    const moves: Move[] = []
    for (const plane of planes) {
      let small = 0
      let slots = 0
      for (let at = 0; at < 9; at++) {
        const options = board.options[plane.bases[at]!]!
        slots |= options
        if (sizeOf(options) >= 2 && sizeOf(options) <= size) small |= 1 << at
      }
      if (sizeOf(small) >= size && sizeOf(slots) > size) extend(board, plane, small, 0, 0, moves)
    }
    return moves
  }
}

export const nakedSubsetFinder = (id: TechniqueId, size: number) => lockedSetFinder(id, CELLS_BY_DIGITS, size)
export const hiddenSubsetFinder = (id: TechniqueId, size: number) =>
  lockedSetFinder(id, DIGITS_BY_CELLS, size)
export const fishFinder = (id: TechniqueId, size: number) => lockedSetFinder(id, LINES_BY_LINES, size)
