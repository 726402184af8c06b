// What people feel is scarcity: how few easy moves are on offer. A play-out imitates a player who cross-hatches
// boxes while that works, and otherwise takes any single. Its measures are averaged over many seeded play-outs.
import { lowestBit, withoutLowest } from '#core/bits'
import { seededRandom } from '#core/random'
import { Board, NO_GROUP } from './board'
import {
  CANDIDATE_COUNT,
  CELL_COUNT,
  cellOf,
  FIRST_BOX,
  GROUP_COUNT,
  groupAt,
  type Candidate,
  type Digits,
} from './grid'
import type { Move } from './move'

const PLAYOUTS = 32
/** The number of placements that count as the opening. */
const OPENING = 25
/** With so few cells left every puzzle is as easy as any other, so a play-out stops. */
const ENDGAME = 12
const FIRST_BOX_GROUP = groupAt(FIRST_BOX, 1)

/** Every puzzle draws the same luck, so its score depends on nothing but its givens. */
const random = seededRandom('sudoku play-outs')
const LUCK = Float64Array.from({ length: PLAYOUTS * CELL_COUNT }, () => random.float())

/** The singles of one position, each once: box singles first, then other hidden singles, then naked ones. */
export class AvailableSingles {
  readonly singles = new Uint16Array(CELL_COUNT)
  inBoxes = 0
  hidden = 0
  total = 0
  private readonly listed = new Uint8Array(CANDIDATE_COUNT)

  /** The position must have a solution, so that no cell has two singles. */
  scan(board: Board): this {
    this.total = 0
    this.inBoxes = this.add(board, FIRST_BOX_GROUP, Infinity)
    this.hidden = this.add(board, CELL_COUNT, FIRST_BOX_GROUP)
    this.add(board, 0, CELL_COUNT)
    for (let at = 0; at < this.total; at++) this.listed[this.singles[at]!] = 0
    return this
  }

  private add(board: Board, from: number, to: number): number {
    for (
      let group = board.nextSingle(from);
      group !== NO_GROUP && group < to;
      group = board.nextSingle(group + 1)
    ) {
      const single = board.firstMember(group)
      if (this.listed[single]) continue
      this.listed[single] = 1
      this.singles[this.total++] = single
    }
    return this.total
  }
}

interface Scarcity {
  /** Summed over placements: 1 / (1 + hidden singles on offer). */
  hiddenScarcity: number
  /** Summed over placements: empty cells / (1 + box singles on offer). */
  searchLoad: number
  /** Placements for which only naked singles were on offer. */
  nakedOnly: number
  /** Averaged over the opening. */
  openingSingles: number
  openingBoxSingles: number
}

/** A cell's single counts in one byte each: among all singles, the hidden ones, and those of a box. */
const [ANY_SINGLE, HIDDEN_SINGLE, BOX_SINGLE] = [0x1, 0x101, 0x10101]

/** Counts the singles of a play-out as they appear. A single stays one until it is placed, so none is met twice. */
class SinglesTally {
  private counts = 0
  private readonly counted = new Int32Array(board.singles.length)
  private readonly byCell = new Int32Array(CELL_COUNT)

  get total(): number {
    return this.counts & 0xff
  }

  get hidden(): number {
    return (this.counts >> 8) & 0xff
  }

  get inBoxes(): number {
    return this.counts >> 16
  }

  reset(): void {
    this.counts = 0
    this.counted.fill(0)
    this.byCell.fill(0)
  }

  addNew(): void {
    const { counted, byCell } = this
    for (let word = 0; word < counted.length; word++) {
      for (let fresh = board.singles[word]! & ~counted[word]!; fresh; fresh = withoutLowest(fresh)) {
        const group = word * 32 + lowestBit(fresh)
        const cell = cellOf(board.firstMember(group))
        const gained = KINDS[group]! & ~byCell[cell]!
        byCell[cell]! |= gained
        this.counts += gained
      }
      counted[word] = board.singles[word]!
    }
  }

  remove(single: Candidate): void {
    this.counts -= this.byCell[cellOf(single)]!
  }
}

const KINDS = new Int32Array(GROUP_COUNT)
  .fill(ANY_SINGLE)
  .fill(HIDDEN_SINGLE, CELL_COUNT)
  .fill(BOX_SINGLE, FIRST_BOX_GROUP)

const board = new Board()
const start = new Board()
const tally = new SinglesTally()
const available = new AvailableSingles()

/** One of the box singles if there are any, else one of all. `luck` is from 0 up to 1. */
function chosenSingle(luck: number): Candidate {
  if (tally.inBoxes === 0) return available.scan(board).singles[Math.floor(luck * tally.total)]!
  let group = board.nextSingle(FIRST_BOX_GROUP)
  for (let skipped = Math.floor(luck * tally.inBoxes); skipped > 0; skipped--)
    group = board.nextSingle(group + 1)
  return board.firstMember(group)
}

/**
 * Singles run out in the same position whatever their order, so the solver's harder steps can be replayed there
 * with no search.
 */
export function scarcityOf(givens: Digits, log: readonly Move[]): Scarcity {
  start.load(givens)
  const harder = log.filter((move) => move.placed.length === 0)
  let [hiddenScarcity, searchLoad, nakedOnly, openingSingles, openingBoxSingles, openings] = [
    0, 0, 0, 0, 0, 0,
  ]
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    board.copyFrom(start)
    tally.reset()
    let next = 0
    while (board.emptyCells > Math.min(ENDGAME, start.emptyCells - 1)) {
      tally.addNew()
      const { total, hidden, inBoxes } = tally
      if (total === 0) {
        const move = harder[next++]
        if (!move) break
        // A config may put a harder technique before a single, and then part of its work is done already.
        for (const candidate of move.eliminated) if (board.has(candidate)) board.eliminate(candidate)
        continue
      }
      hiddenScarcity += 1 / (1 + hidden)
      searchLoad += board.emptyCells / (1 + inBoxes)
      if (hidden === 0) nakedOnly++
      if (start.emptyCells - board.emptyCells < OPENING) {
        openingSingles += total
        openingBoxSingles += inBoxes
        openings++
      }
      const single = chosenSingle(LUCK[playout * CELL_COUNT + board.emptyCells]!)
      tally.remove(single)
      board.place(single)
    }
  }
  return {
    hiddenScarcity: hiddenScarcity / PLAYOUTS,
    searchLoad: searchLoad / PLAYOUTS,
    nakedOnly: nakedOnly / PLAYOUTS,
    openingSingles: openingSingles / Math.max(1, openings),
    openingBoxSingles: openingBoxSingles / Math.max(1, openings),
  }
}
