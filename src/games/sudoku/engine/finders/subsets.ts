import { lowestBit, membersOf, withoutLowest } from '#core/bits'
import { ALL_NINE, sizeOf } from '../bits'
import type { Board } from '../board'
import { CELLS_OF, DIGITS, FIRST_COLUMN, groupAt, HOUSES, upTo, type Candidate, type Group } from '../grid'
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

/** The options of each base of the plane in hand. */
const baseSlots = new Uint16Array(9)

class LockedSets {
  /** Of all planes in a row, nine each. */
  private readonly bases: Uint16Array
  private readonly covers: Uint16Array
  /** By a base's slots: 1 if they are few enough to take part. */
  private readonly isSmall: Uint8Array
  private moves: Move[] = []

  constructor(
    private readonly technique: TechniqueId,
    planes: Plane[],
    private readonly size: number,
  ) {
    this.isSmall = new Uint8Array(512).map((_, slots) => Number(sizeOf(slots) >= 2 && sizeOf(slots) <= size))
    this.bases = Uint16Array.from(planes.flatMap((plane) => plane.bases))
    this.covers = Uint16Array.from(planes.flatMap((plane) => plane.covers))
  }

  find(board: Board): Move[] {
    const { bases, size, isSmall } = this
    const { options } = board
    this.moves = []
    for (let plane = 0; plane < bases.length; plane += 9) {
      let small = 0
      for (let at = 0; at < 9; at++) small |= isSmall[options[bases[plane + at]!]!]! << at
      if (sizeOf(small) < size) continue
      for (let at = 0; at < 9; at++) baseSlots[at] = options[bases[plane + at]!]!
      this.extend(board, plane, small, 0, 0)
    }
    return this.moves
  }

  /** Adds each of the bases on `offer` to those `chosen`, which fill `slots`. */
  private extend(board: Board, plane: number, offer: number, chosen: number, slots: number): void {
    const missing = this.size - sizeOf(chosen)
    for (let rest = offer; sizeOf(rest) >= missing; rest = withoutLowest(rest)) {
      const at = lowestBit(rest)
      const filled = slots | baseSlots[at]!
      if (sizeOf(filled) > this.size) continue
      if (missing > 1) this.extend(board, plane, withoutLowest(rest), chosen | (1 << at), filled)
      else if (eliminates(chosen | (1 << at), filled)) this.report(board, plane, chosen | (1 << at), filled)
    }
  }

  private report(board: Board, plane: number, chosen: number, slots: number): void {
    const base = membersOf(chosen).map((at) => this.bases[plane + at]!)
    const cover = membersOf(slots).map((at) => this.covers[plane + at]!)
    const eliminated: Candidate[] = []
    for (const group of cover) board.membersOf(group, ~chosen, eliminated)
    this.moves.push(elimination(this.technique, eliminated, { kind: 'locked', base, cover }))
  }
}

function eliminates(chosen: number, slots: number): boolean {
  let outside = 0
  for (let rest = ALL_NINE & ~chosen; rest; rest = withoutLowest(rest)) outside |= baseSlots[lowestBit(rest)]!
  return (outside & slots) !== 0
}

const finderOver =
  (planes: Plane[]) =>
  (technique: TechniqueId, size: number): Finder => {
    const sets = new LockedSets(technique, planes, size)
    return (board) => sets.find(board)
  }

export const nakedSubsetFinder = finderOver(CELLS_BY_DIGITS)
export const hiddenSubsetFinder = finderOver(DIGITS_BY_CELLS)
export const fishFinder = finderOver(LINES_BY_LINES)
