// What people feel is scarcity: how few easy moves are on offer. A play-out imitates a player who cross-hatches
// boxes while that works, and otherwise takes any single. Its measures are averaged over many seeded play-outs.
import { seededRandom } from '#core/random'
import { Board, NO_GROUP } from './board'
import { CANDIDATE_COUNT, CELL_COUNT, FIRST_BOX, groupAt, type Digits } from './grid'
import { applyMove, type Move } from './move'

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

const board = new Board()
const available = new AvailableSingles()

/**
 * Singles run out in the same position whatever their order, so the solver's harder steps can be replayed there
 * with no search.
 */
export function scarcityOf(givens: Digits, log: readonly Move[]): Scarcity {
  const start = Board.of(givens)
  const harder = log.filter((move) => move.placed.length === 0)
  let [hiddenScarcity, searchLoad, nakedOnly, openingSingles, openingBoxSingles, openings] = [
    0, 0, 0, 0, 0, 0,
  ]
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    board.copyFrom(start)
    let next = 0
    while (board.emptyCells > Math.min(ENDGAME, start.emptyCells - 1) && board.emptyCells > 0) {
      const { total, hidden, inBoxes, singles } = available.scan(board)
      if (total === 0) {
        const move = harder[next++]
        if (!move) break
        // A config may put a harder technique before a single, and then part of its work is done already.
        applyMove(board, { ...move, eliminated: move.eliminated.filter((candidate) => board.has(candidate)) })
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
      board.place(singles[Math.floor(LUCK[playout * CELL_COUNT + board.emptyCells]! * (inBoxes || total))]!)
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
