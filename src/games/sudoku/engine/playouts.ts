// What people feel is scarcity: how few easy moves are on offer. A play-out imitates a player who cross-hatches
// boxes while that works, and otherwise takes any single. Its measures are averaged over many seeded play-outs.
import { seededRandom } from '#core/random'
import { CELL_COUNT, type Digits } from './grid'
import type { Move } from './move'
import * as board from './playout-board'

const PLAYOUTS = 32
/** The number of placements that count as the opening. */
const OPENING = 25
/** With so few cells left every puzzle is as easy as any other, so a play-out stops. */
const ENDGAME = 12

/** Every puzzle draws the same luck, so its score depends on nothing but its givens. */
const random = seededRandom('sudoku play-outs')
const LUCK = Float64Array.from({ length: PLAYOUTS * CELL_COUNT }, () => random.float())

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

/**
 * Singles run out in the same position whatever their order, so the solver's harder steps can be replayed there
 * with no search.
 */
export function scarcityOf(givens: Digits, solution: Digits, log: readonly Move[]): Scarcity {
  const emptyAtFirst = board.setUp(givens, solution)
  const emptyAtLast = Math.min(ENDGAME, emptyAtFirst - 1)
  const harder = log.filter((move) => move.placed.length === 0)
  let [hiddenScarcity, searchLoad, nakedOnly, openingSingles, openingBoxSingles, openings] = [
    0, 0, 0, 0, 0, 0,
  ]
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    board.restart()
    let emptyCells = emptyAtFirst
    let next = 0
    while (emptyCells > emptyAtLast) {
      const total = board.singleCount()
      const hidden = board.hiddenSingleCount()
      const inBoxes = board.boxSingleCount()
      if (total === 0) {
        const move = harder[next++]
        if (!move) break
        // A config may put a harder technique before a single, and then part of its work is done already.
        for (const candidate of move.eliminated) board.strike(candidate)
        continue
      }
      hiddenScarcity += 1 / (1 + hidden)
      searchLoad += emptyCells / (1 + inBoxes)
      if (hidden === 0) nakedOnly++
      if (emptyAtFirst - emptyCells < OPENING) {
        openingSingles += total
        openingBoxSingles += inBoxes
        openings++
      }
      const place = Math.floor(LUCK[playout * CELL_COUNT + emptyCells]! * (inBoxes || total))
      board.fill(inBoxes > 0 ? board.boxSingleAt(place) : board.singleAt(place))
      emptyCells--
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
