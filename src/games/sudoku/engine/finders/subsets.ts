import { lowestBit, withoutLowest } from '#core/bits'
import { ALL_NINE, sizeOf } from '../bits'
import type { Board } from '../board'
import { HOUSES, type Candidate, type Group } from '../grid'
import { elimination, type Finder, type Move } from '../move'
import type { TechniqueId } from '../techniques'
import { houseFinder } from './houses'
import { CELLS_BY_DIGITS, DIGITS_BY_CELLS, LINES_BY_LINES, type Plane } from './planes'

/** The options of each base of the plane in hand. */
const baseSlots = new Uint16Array(9)
/** The locked sets found in it, of the 126 ways to choose up to half of nine. */
const lockedBases = new Uint16Array(126)
const lockedSlots = new Uint16Array(126)
let lockedCount = 0

class LockedSets {
  /** Of all planes in a row, nine each. */
  private readonly bases: Uint16Array
  private readonly covers: Uint16Array
  /** By a base's slots: 1 if they are few enough to take part. */
  private readonly isSmall = new Uint8Array(512)

  constructor(
    private readonly technique: TechniqueId,
    planes: Plane[],
    private readonly size: number,
  ) {
    for (let slots = 0; slots < 512; slots++)
      this.isSmall[slots] = Number(sizeOf(slots) >= 2 && sizeOf(slots) <= size)
    this.bases = Uint16Array.from(planes.flatMap((plane) => plane.bases))
    this.covers = Uint16Array.from(planes.flatMap((plane) => plane.covers))
  }

  /** Adds the moves of one plane. */
  search(board: Board, plane: number, moves: Move[]): void {
    const { bases, size, isSmall } = this
    const { options } = board
    let small = 0
    let open = 0
    for (let at = 0; at < 9; at++) {
      const slots = options[bases[plane * 9 + at]!]!
      baseSlots[at] = slots
      small |= isSmall[slots]! << at
      open |= slots
    }
    // With no other slot open, the set would have nothing to eliminate.
    if (sizeOf(small) < size || sizeOf(open) <= size) return
    lockedCount = 0
    collectLocked(size, size, small, 0, 0)
    for (let at = 0; at < lockedCount; at++)
      moves.push(this.moveOf(board, plane * 9, lockedBases[at]!, lockedSlots[at]!))
  }

  private moveOf(board: Board, first: number, chosen: number, slots: number): Move {
    const base: Group[] = []
    const cover: Group[] = []
    const eliminated: Candidate[] = []
    for (let rest = chosen; rest; rest = withoutLowest(rest)) base.push(this.bases[first + lowestBit(rest)]!)
    for (let rest = slots; rest; rest = withoutLowest(rest)) {
      cover.push(this.covers[first + lowestBit(rest)]!)
      board.membersOf(cover.at(-1)!, ~chosen, eliminated)
    }
    return elimination(this.technique, eliminated, { kind: 'locked', base, cover })
  }
}

/** Adds `missing` of the bases on `offer` to those `chosen`, which fill `slots`. */
function collectLocked(size: number, missing: number, offer: number, chosen: number, slots: number): void {
  for (let rest = offer; sizeOf(rest) >= missing; rest = withoutLowest(rest)) {
    const at = lowestBit(rest)
    const filled = slots | baseSlots[at]!
    if (sizeOf(filled) > size) continue
    if (missing > 1) collectLocked(size, missing - 1, withoutLowest(rest), chosen | (1 << at), filled)
    else if (eliminates(chosen | (1 << at), filled)) {
      lockedBases[lockedCount] = chosen | (1 << at)
      lockedSlots[lockedCount++] = filled
    }
  }
}

function eliminates(chosen: number, slots: number): boolean {
  let outside = 0
  for (let rest = ALL_NINE & ~chosen; rest; rest = withoutLowest(rest)) outside |= baseSlots[lowestBit(rest)]!
  return (outside & slots) !== 0
}

const subsetFinder =
  (planes: Plane[]) =>
  (technique: TechniqueId, size: number): Finder => {
    const sets = new LockedSets(technique, planes, size)
    return houseFinder(technique, HOUSES, (board, house, moves) => {
      if (board.gaps[house]! > size) sets.search(board, house, moves)
    })
  }

export const nakedSubsetFinder = subsetFinder(CELLS_BY_DIGITS)
export const hiddenSubsetFinder = subsetFinder(DIGITS_BY_CELLS)

export function fishFinder(technique: TechniqueId, size: number): Finder {
  const sets = new LockedSets(technique, LINES_BY_LINES, size)
  return (board) => {
    const moves: Move[] = []
    for (let plane = 0; plane < LINES_BY_LINES.length; plane++) sets.search(board, plane, moves)
    return moves
  }
}
