// These hold only for givens with exactly one solution, which check A1 has shown before any solve.
import { firstOf, lowestBit, membersOf, withoutLowest } from '#core/bits'
import { sizeOf } from '../bits'
import type { Board } from '../board'
import {
  boxOf,
  cellOf,
  CELLS,
  CELLS_OF,
  columnOf,
  digitBit,
  GROUP_COUNT,
  groupAt,
  GROUPS_OF,
  HOUSES_OF,
  rowOf,
  sees,
  sharedHouses,
  type Candidate,
  type Cell,
  type Group,
  type House,
} from '../grid'
import { elimination, type Finder, type Move, type RectangleEscape } from '../move'
import { seenByAll } from './links'

interface Rectangle {
  corners: Cell[]
  /** The two digits, as a mask. A corner need not still hold both. */
  pair: number
  /** The corners that hold other digits too. */
  roof: Cell[]
  /** Those other digits, as a mask. */
  extras: number
}

type Escape = { escape: RectangleEscape; eliminated: Candidate[] }

/** The corners of every rectangle that spans exactly two boxes. */
const RECTANGLES = CELLS.flatMap((first) =>
  CELLS.filter((last) => rowOf(last) > rowOf(first) && columnOf(last) > columnOf(first))
    .map((last) => [first, rowOf(first) * 9 + columnOf(last), rowOf(last) * 9 + columnOf(first), last])
    .filter(([a, b, c]) => (boxOf(a!) === boxOf(b!)) !== (boxOf(a!) === boxOf(c!))),
)

const digitsOf = (mask: number) => membersOf(mask).map((bit) => bit + 1)

function isConfined(board: Board, group: Group, cells: Cell[]): boolean {
  const members = board.membersOf(group)
  return members.length > 0 && members.every((member) => cells.includes(cellOf(member)))
}

/** By a set of a house's other cells, all their digits. */
const unions = new Uint16Array(512)

/** The sets of cells that make a naked subset with the `extras`, and take a digit from some other cell. */
function subsetsWith(options: Uint16Array, cells: Cell[], extras: number) {
  const all = firstOf(cells.length)
  for (let chosen = 1; chosen <= all; chosen++)
    unions[chosen] = unions[withoutLowest(chosen)]! | options[cells[lowestBit(chosen)]!]!
  const subsets: { chosen: number; digits: number }[] = []
  for (let chosen = 1; chosen < all; chosen++) {
    const digits = unions[chosen]! | extras
    if (sizeOf(digits) === sizeOf(chosen) + 1 && digits & unions[all ^ chosen]!)
      subsets.push({ chosen, digits })
  }
  return subsets
}

/** Type 3: the roof's extra digits act as one cell, which makes a naked subset with some partners. */
function subsetEscapes(board: Board, { roof, extras }: Rectangle, house: House): Escape[] {
  const others = CELLS_OF[house]!.filter((cell) => board.options[cell] && !roof.includes(cell))
  return subsetsWith(board.options, others, extras).map(({ chosen, digits }) => {
    const partners = membersOf(chosen).map((at) => others[at]!)
    const eliminated = others.flatMap((cell) =>
      partners.includes(cell) ? [] : board.membersOf(cell, digits),
    )
    return { escape: { type: 3, house, partners, digits: digitsOf(digits) }, eliminated }
  })
}

/** Type 4: one of the pair must go in the roof, so the other cannot. */
function lockedRoofEscapes(board: Board, { roof, pair }: Rectangle, house: House): Escape[] {
  return digitsOf(pair)
    .filter((digit) => isConfined(board, groupAt(house, digit), roof))
    .map((digit) => ({
      escape: { type: 4, locked: [groupAt(house, digit)] },
      eliminated: roof.flatMap((cell) => board.membersOf(cell, pair ^ digitBit(digit))),
    }))
}

/** Type 6: one of the pair makes an X-Wing on the corners, so it cannot take the roof's diagonal. */
function diagonalEscapes(board: Board, { corners, roof, pair }: Rectangle): Escape[] {
  return digitsOf(pair).flatMap((digit) =>
    [0, 1].flatMap((direction): Escape[] => {
      const locked = roof.map((cell) => groupAt(HOUSES_OF[cell]![direction]!, digit))
      if (!locked.every((group) => isConfined(board, group, corners))) return []
      const eliminated = roof.flatMap((cell) => board.membersOf(cell, digitBit(digit)))
      return [{ escape: { type: 6, locked }, eliminated }]
    }),
  )
}

function escapesFrom(board: Board, rectangle: Rectangle): Escape[] {
  const { roof, pair, extras } = rectangle
  if (roof.length === 1) return [{ escape: { type: 1 }, eliminated: board.membersOf(roof[0]!, pair) }]
  const escapes: Escape[] = []
  const sideBySide =
    roof.length === 2 && (rowOf(roof[0]!) === rowOf(roof[1]!) || columnOf(roof[0]!) === columnOf(roof[1]!))
  if (sizeOf(extras) === 1) {
    const digit = lowestBit(extras) + 1
    escapes.push({ escape: { type: sideBySide ? 2 : 5, digit }, eliminated: seenByAll(board, roof, digit) })
  }
  if (roof.length !== 2) return escapes
  if (!sees(roof[0]!, roof[1]!)) return [...escapes, ...diagonalEscapes(board, rectangle)]
  for (const house of sharedHouses(roof[0]!, roof[1]!)) {
    escapes.push(...subsetEscapes(board, rectangle, house), ...lockedRoofEscapes(board, rectangle, house))
  }
  return escapes
}

/**
 * Whether every corner holds one of this corner's two digits, no earlier corner holds just the same two, and the
 * other digits are few enough for some type: in two corners at most, or all the same.
 */
function opensRectangle(options: Uint16Array, corners: Cell[], at: number): boolean {
  const pair = options[corners[at]!]!
  let roofs = 0
  let extras = 0
  for (let other = 0; other < 4; other++) {
    const marks = options[corners[other]!]!
    if (!(marks & pair) || (other < at && marks === pair)) return false
    if (marks & ~pair) roofs++
    extras |= marks & ~pair
  }
  return roofs <= 2 || sizeOf(extras) === 1
}

function rectangleMoves(board: Board, corners: Cell[], pair: number): Move[] {
  const roof = corners.filter((cell) => board.options[cell]! & ~pair)
  const extras = roof.reduce((mask, cell) => mask | board.options[cell]!, 0) & ~pair
  return escapesFrom(board, { corners, pair, roof, extras })
    .filter(({ eliminated }) => eliminated.length > 0)
    .map(({ escape, eliminated }) =>
      elimination('UNIQUE_RECTANGLE', eliminated, {
        kind: 'rectangle',
        corners,
        pair: digitsOf(pair),
        ...escape,
      }),
    )
}

export const findUniqueRectangles: Finder = (board) => {
  const { options } = board
  const moves: Move[] = []
  for (const corners of RECTANGLES) {
    for (let at = 0; at < 4; at++) {
      const pair = options[corners[at]!]!
      if (sizeOf(pair) === 2 && opensRectangle(options, corners, at))
        moves.push(...rectangleMoves(board, corners, pair))
    }
  }
  return moves
}

/** Whether, without this candidate, every open cell and every open digit of a house has exactly two options. */
function isBugWithout(board: Board, extra: Candidate): boolean {
  const own = GROUPS_OF.subarray(extra * 4, extra * 4 + 4)
  for (let group = 0; group < GROUP_COUNT; group++) {
    const size = sizeOf(board.options[group]!)
    if (size !== 0 && size !== (own.includes(group) ? 3 : 2)) return false
  }
  return true
}

export const findBugPlusOne: Finder = (board) => {
  if (board.candidateCount !== board.emptyCells * 2 + 1) return []
  const members = board.membersOf(CELLS.find((cell) => sizeOf(board.options[cell]!) > 2)!)
  const extra = members.find((member) => isBugWithout(board, member))
  if (extra === undefined) return []
  const others = members.filter((member) => member !== extra)
  return [elimination('BUG_PLUS_ONE', others, { kind: 'bug', extra })]
}
