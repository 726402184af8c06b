import { seededRandom } from '#core/random'
import { makeDigits, parseDigits } from '#games/sudoku/engine/grid'
import { shuffled } from '#games/sudoku/engine/isomorph'

const EASY = '530070000600195000098000060800060003400803001700020006060000280000419005000080079'

/** Lines that are all one easy puzzle, and so quick to rate, but differ in their digits. */
export function disguisedPuzzles(count, seed = 'puzzles') {
  const random = seededRandom(seed)
  return Array.from({ length: count }, () => makeDigits(shuffled(parseDigits(EASY), random))).join('\n')
}
