// The board of a play-out. Unlike the solver's it knows the solution, so it need only count each group's wrong
// candidates: a group is a single when the last of them goes. There is one, kept in flat arrays for speed.
import { lowestBit, withoutLowest } from '#core/bits'
import { isZero, nextBit, sizeOf } from './bits'
import { Board } from './board'
import { listRivals, rivalList } from './finders/links'
import {
  CANDIDATE_COUNT,
  candidateAt,
  CELL_COUNT,
  CELLS,
  FIRST_BOX,
  GROUP_COUNT,
  groupAt,
  GROUPS_OF,
  type Candidate,
  type Cell,
  type Digits,
} from './grid'

const FIRST_BOX_GROUP = groupAt(FIRST_BOX, 1)

/** A cell's single counts in one byte each: among all singles, the hidden ones, and those of a box. */
const [ANY_SINGLE, HIDDEN_SINGLE, BOX_SINGLE] = [0x1, 0x101, 0x10101]
const KINDS = new Int32Array(GROUP_COUNT)
  .fill(ANY_SINGLE)
  .fill(HIDDEN_SINGLE, CELL_COUNT)
  .fill(BOX_SINGLE, FIRST_BOX_GROUP)

const board = new Board()

/** Of the puzzle: by group the cell of its true candidate, and by cell that candidate and its rivals. */
const cellFor = new Uint8Array(GROUP_COUNT)
const truths = new Uint16Array(CELL_COUNT)
const rivals = CELLS.map(rivalList)
const rivalCounts = new Uint8Array(CELL_COUNT)

/** Of the position. They are views of one array, so that a restart is a single call. */
const position = new Int32Array(1 + CELL_COUNT + GROUP_COUNT + CANDIDATE_COUNT + board.singles.length)
const tally = position.subarray(0, 1)
const kindsIn = position.subarray(1, 1 + CELL_COUNT)
const wrongIn = position.subarray(1 + CELL_COUNT, 1 + CELL_COUNT + GROUP_COUNT)
const isStruck = position.subarray(1 + CELL_COUNT + GROUP_COUNT, -board.singles.length)
const singles = position.subarray(-board.singles.length)
const opening = position.slice()
/** The candidates that are going, and the groups that this makes singles. */
const going = rivalList()
const fresh = new Uint16Array(going.length * 4)

/** Counts the first of `going` off their groups. A list grows by 0 or 1, with no branch for the processor to guess. */
function countOff(count: number): void {
  let found = 0
  for (let next = 0; next < count; next++) {
    const first = going[next]! * 4
    for (let kind = 0; kind < 4; kind++) {
      const group = (fresh[found] = GROUPS_OF[first + kind]!)
      found += isZero(--wrongIn[group]!)
    }
  }
  for (let next = 0; next < found; next++) {
    const group = fresh[next]!
    const cell = cellFor[group]!
    singles[group >> 5]! |= 1 << group
    tally[0]! += KINDS[group]! & ~kindsIn[cell]!
    kindsIn[cell]! |= KINDS[group]!
  }
}

/** Takes up a puzzle, and returns its number of empty cells. */
export function setUp(givens: Digits, solution: Digits): number {
  board.load(givens)
  position.fill(0)
  for (let group = 0; group < GROUP_COUNT; group++) wrongIn[group] = sizeOf(board.options[group]!)
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (givens[cell]) continue
    const truth = (truths[cell] = candidateAt(cell, solution[cell]!))
    for (let at = truth * 4; at < truth * 4 + 4; at++) cellFor[GROUPS_OF[at]!] = cell
    rivalCounts[cell] = listRivals(board, truth, rivals[cell]!)
    strike(truth)
  }
  opening.set(position)
  return board.emptyCells
}

export const restart = (): void => position.set(opening)

/** The cells that have a single now, a hidden one, and one of a box. */
export const singleCount = (): number => tally[0]! & 0xff
export const hiddenSingleCount = (): number => (tally[0]! >> 8) & 0xff
export const boxSingleCount = (): number => tally[0]! >> 16

/** Takes a candidate off the counts, unless it is gone already. */
export function strike(candidate: Candidate): void {
  going[0] = candidate
  countOff(1 - isStruck[candidate]!)
  isStruck[candidate] = 1
}

/** Places a cell's single. */
export function fill(cell: Cell): void {
  tally[0]! -= kindsIn[cell]!
  for (let at = truths[cell]! * 4; at < truths[cell]! * 4 + 4; at++) {
    const group = GROUPS_OF[at]!
    singles[group >> 5]! &= ~(1 << group)
    // Its true candidate counts again, so a settled group never becomes a single.
    wrongIn[group]!++
  }
  const own = rivals[cell]!
  let count = 0
  for (let at = rivalCounts[cell]! - 1; at >= 0; at--) {
    const rival = (going[count] = own[at]!)
    count += 1 - isStruck[rival]!
    isStruck[rival] = 1
  }
  countOff(count)
}

/** The cell of one of the box singles, by its place among them. */
export function boxSingleAt(place: number): Cell {
  let word = FIRST_BOX_GROUP >> 5
  let rest = singles[word]! & (-1 << FIRST_BOX_GROUP)
  while (rest === 0 || place-- > 0) rest = rest === 0 ? singles[++word]! : withoutLowest(rest)
  return cellFor[word * 32 + lowestBit(rest)]!
}

/** Where no box has one, the cell of a single by its place among them: those with a hidden one come first, and each counts once. */
export function singleAt(place: number): Cell {
  const hidden = hiddenSingleCount()
  let skipped = place < hidden ? 0 : hidden
  for (let group = nextBit(singles, place < hidden ? CELL_COUNT : 0); ; group = nextBit(singles, group + 1)) {
    const cell = cellFor[group]!
    const row = GROUPS_OF[truths[cell]! * 4 + 1]!
    const isRepeat = group < CELL_COUNT ? kindsIn[cell] !== ANY_SINGLE : group > row && wrongIn[row] === 0
    if (!isRepeat && skipped++ === place) return cell
  }
}
