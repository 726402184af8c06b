// Backtracking, for check A1 and the generator. No rating or step ever comes from here.
// A band is three rows. For each digit and band, 27 bits say where the digit may still go.
import { lowestBit, withoutLowest } from '#core/bits'
import { ALL_NINE, sizeOf } from './bits'
import { CELL_COUNT, cellOf, digitOf, upTo, type Candidate, type Digits } from './grid'

const WHOLE_BAND = 2 ** 27 - 1
/** A frame holds the 27 masks at `band * 9 + digit - 1`, then each band's open cells. */
const OPEN = 27
const FRAME = 30
const EVERY_MASK = 2 ** 27 - 1
/** Multiplying nine bits by this repeats them in all three rows of a band. */
const DOWN_THE_BAND = 1 | (1 << 9) | (1 << 18)

const THREE = upTo(3)
const triad = (row: number, box: number) => (row >> (box * 3)) & 7
const tableOf = (entry: (nineBits: number) => number) =>
  Int32Array.from({ length: 512 }, (_, bits) => entry(bits))

/** By a row's nine cells: which of its three boxes it reaches. */
const BOXES_REACHED = tableOf((row) =>
  THREE.reduce((boxes, box) => boxes | (triad(row, box) ? 1 << box : 0), 0),
)

/** By the boxes that each row reaches: the cells that fit some way of giving the three rows a box each. */
const VIABLE = tableOf((reached) => {
  let cells = 0
  for (const boxes of [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
  ]) {
    if (!boxes.every((box, row) => reached & (1 << (row * 3 + box)))) continue
    for (const row of THREE) cells |= 7 << (row * 9 + boxes[row]! * 3)
  }
  return cells
})

/** By the columns that a band reaches: the cells of those that are alone in their box, which other bands lose. */
const CLAIMED = tableOf((columns) => {
  const alone = THREE.filter((box) => sizeOf(triad(columns, box)) === 1)
  return alone.reduce((mask, box) => mask | (triad(columns, box) << (box * 3)), 0) * DOWN_THE_BAND
})

/** By a row's nine cells: the same if there is just one, else none. */
const IF_ALONE = tableOf((row) => (sizeOf(row) === 1 ? row : 0))
/** By cell of a band: everything but the rest of its row. */
const TAKING = Int32Array.from(
  upTo(27),
  (cell) => (WHOLE_BAND & ~(ALL_NINE << (cell - (cell % 9)))) | (1 << cell),
)

const frames = new Int32Array(FRAME * (CELL_COUNT + 2))
const solution: Digits = new Uint8Array(CELL_COUNT)
let found = 0
let limit = 0
let guessesLeft = 0
let visit: ((solution: Digits) => void) | undefined
/** Set by `settle`: a band's cells with two candidates. */
const pairs = new Int32Array(3)

/** Narrows the masks whose bits are set in `stale`, and all that this changes in turn. False on a contradiction. */
function narrow(frame: number, stale: number): boolean {
  while (stale) {
    const at = lowestBit(stale)
    stale = withoutLowest(stale)
    let mask = frames[frame + at]!
    mask &=
      VIABLE[
        BOXES_REACHED[mask & 511]! |
          (BOXES_REACHED[(mask >> 9) & 511]! << 3) |
          (BOXES_REACHED[mask >> 18]! << 6)
      ]!
    if (mask === 0) return false
    frames[frame + at] = mask

    const claimed = CLAIMED[(mask | (mask >> 9) | (mask >> 18)) & 511]!
    const below = at < 18 ? at + 9 : at - 18
    const above = at < 9 ? at + 18 : at - 9
    stale |= clear(frame, below, claimed) | clear(frame, above, claimed)

    const band = (at / 9) | 0
    const alone = IF_ALONE[mask & 511]! | (IF_ALONE[(mask >> 9) & 511]! << 9) | (IF_ALONE[mask >> 18]! << 18)
    const placed = alone & frames[frame + OPEN + band]!
    if (placed === 0) continue
    frames[frame + OPEN + band]! ^= placed
    for (let other = band * 9; other < band * 9 + 9; other++) stale |= clear(frame, other, placed)
    frames[frame + at] = mask
    stale &= ~(1 << at)
  }
  return true
}

/** Removes cells from a mask, and returns the mask's stale bit if that changed it. */
function clear(frame: number, at: number, cells: number): number {
  const lost = frames[frame + at]! & cells
  frames[frame + at]! ^= lost
  // The sign of `-lost` says whether anything was lost, with no branch for the processor to guess.
  return (-lost >>> 31) << at
}

/** Narrows, and places naked singles, until nothing changes. False on a contradiction. */
function settle(frame: number, stale: number): boolean {
  while (stale) {
    if (!narrow(frame, stale)) return false
    stale = 0
    for (let band = 0; band < 3; band++) {
      // Counts the candidates of all 27 cells at once, up to three.
      let once = 0
      let twice = 0
      let thrice = 0
      for (let at = band * 9; at < band * 9 + 9; at++) {
        const mask = frames[frame + at]!
        thrice |= twice & mask
        twice |= once & mask
        once |= mask
      }
      if (once !== WHOLE_BAND) return false
      pairs[band] = twice & ~thrice
      const singles = frames[frame + OPEN + band]! & ~twice
      for (let at = band * 9; singles && at < band * 9 + 9; at++) {
        for (let rest = frames[frame + at]! & singles; rest; rest = withoutLowest(rest)) {
          frames[frame + at]! &= TAKING[lowestBit(rest)]!
          stale |= 1 << at
        }
      }
    }
  }
  return true
}

function report(frame: number): void {
  found++
  if (!visit) return
  for (let band = 0; band < 3; band++) {
    for (let digit = 1; digit <= 9; digit++) {
      for (let rest = frames[frame + band * 9 + digit - 1]!; rest; rest = withoutLowest(rest)) {
        solution[band * 27 + lowestBit(rest)] = digit
      }
    }
  }
  visit(solution)
}

/** A candidate to try, as `mask * 32 + cell of the band`: one of a pair if possible. -1 when the grid is full. */
function choose(frame: number): number {
  for (let band = 0; band < 3; band++) {
    if (pairs[band] === 0) continue
    const cell = lowestBit(pairs[band]!)
    let at = band * 9
    while (!(frames[frame + at]! & (1 << cell))) at++
    return at * 32 + cell
  }
  if ((frames[frame + OPEN]! | frames[frame + OPEN + 1]! | frames[frame + OPEN + 2]!) === 0) return -1
  return scarcestPlace(frame)
}

/** A place of the digit that has the fewest in some row or box. */
function scarcestPlace(frame: number): number {
  let fewest = 10
  let choice = -1
  for (let at = 0; at < 27; at++) {
    const mask = frames[frame + at]!
    for (let third = 0; third < 6; third++) {
      const places = mask & (third < 3 ? ALL_NINE << (third * 9) : (7 << ((third - 3) * 3)) * DOWN_THE_BAND)
      const count = sizeOf(places & 511) + sizeOf((places >> 9) & 511) + sizeOf(places >> 18)
      if (count < 2 || count >= fewest) continue
      fewest = count
      choice = at * 32 + lowestBit(places)
    }
  }
  return choice
}

function search(frame: number, stale: number): void {
  while (found < limit && guessesLeft-- > 0 && settle(frame, stale)) {
    const choice = choose(frame)
    if (choice < 0) return report(frame)
    const at = choice >> 5
    for (let word = frame; word < frame + FRAME; word++) frames[word + FRAME] = frames[word]!
    frames[frame + FRAME + at]! &= TAKING[choice & 31]!
    search(frame + FRAME, 1 << at)
    frames[frame + at]! &= ~(1 << (choice & 31))
    stale = 1 << at
  }
}

const maskOf = (cell: number, digit: number) => ((cell / 27) | 0) * 9 + digit - 1

function start(givens: Digits, stopAt: number, onSolution?: (solution: Digits) => void): void {
  frames.fill(WHOLE_BAND, 0, FRAME)
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    if (givens[cell]) frames[maskOf(cell, givens[cell]!)]! &= TAKING[cell % 27]!
  }
  found = 0
  limit = stopAt
  guessesLeft = Infinity
  visit = onSolution
}

/** Counts solutions up to `stopAt`. The array passed to `onSolution` is reused, so copy it to keep it. */
export function countSolutions(
  givens: Digits,
  stopAt: number,
  onSolution?: (solution: Digits) => void,
): number {
  start(givens, stopAt, onSolution)
  search(0, EVERY_MASK)
  return found
}

/** Whether the givens have a solution in which this candidate is false. */
export function isSolvableWithout(givens: Digits, candidate: Candidate): boolean {
  start(givens, 1)
  frames[maskOf(cellOf(candidate), digitOf(candidate))]! &= ~(1 << (cellOf(candidate) % 27))
  search(0, EVERY_MASK)
  return found > 0
}

/** Ten times what the hardest proper puzzles take. */
const PATIENCE = 10_000

/** Up to two solutions. Nothing if the search bogs down, as it can in a sparse grid with a hidden contradiction. */
export function twoSolutionsQuickly(givens: Digits): Digits[] | undefined {
  const solutions: Digits[] = []
  start(givens, 2, (each) => solutions.push(each.slice()))
  guessesLeft = PATIENCE
  search(0, EVERY_MASK)
  return guessesLeft > 0 || found === 2 ? solutions : undefined
}
