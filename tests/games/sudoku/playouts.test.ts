import { expect, test } from 'vitest'
import { seededRandom } from '#core/random'
import { CELLS, CELLS_OF, DIGITS, PEERS } from '#games/sudoku/engine/grid'
import * as playout from '#games/sudoku/engine/playout-board'
import { ratePuzzle } from '#games/sudoku/engine/rate'
import { CONTRACT, randomPuzzles } from './positions'

/** By pencil marks alone: the cells of the singles in boxes, in lines and in cells, each in the board's order. */
function singlesOf(digits, struck) {
  const marks = CELLS.map((cell) =>
    DIGITS.filter(
      (digit) =>
        !digits[cell] &&
        !struck.has(cell * 9 + digit - 1) &&
        PEERS[cell].every((peer) => digits[peer] !== digit),
    ),
  )
  const hiddenIn = (houses) =>
    houses
      .flatMap((cells) => DIGITS.map((digit) => cells.filter((cell) => marks[cell].includes(digit))))
      .flatMap((places) => (places.length === 1 ? places : []))
  return {
    inBoxes: hiddenIn(CELLS_OF.slice(18)),
    hidden: hiddenIn(CELLS_OF),
    naked: CELLS.filter((cell) => marks[cell].length === 1),
  }
}

test('a play-out sees the singles that pencil marks show', () => {
  const random = seededRandom('play-out boards')
  for (const puzzle of randomPuzzles('play-outs', 12)) {
    const { givens, solution, log } = ratePuzzle({ givens: puzzle }, CONTRACT)
    expect(playout.setUp(givens, solution)).toBe(givens.filter((digit) => digit === 0).length)
    for (let round = 0; round < 2; round++) {
      playout.restart()
      const [digits, struck] = [givens.slice(), new Set()]
      const wrong = log.flatMap((move) => move.eliminated)
      while (digits.includes(0)) {
        const { inBoxes, hidden, naked } = singlesOf(digits, struck)
        const all = [...new Set([...hidden, ...naked])]
        expect([playout.singleCount(), playout.hiddenSingleCount(), playout.boxSingleCount()]).toEqual([
          all.length,
          new Set(hidden).size,
          inBoxes.length,
        ])
        if (inBoxes.length === 0) expect(all.map((_, place) => playout.singleAt(place))).toEqual(all)
        expect(inBoxes.map((_, place) => playout.boxSingleAt(place))).toEqual(inBoxes)
        if (wrong.length > 0 && (all.length === 0 || random.chance(0.1))) {
          struck.add(wrong[0])
          playout.strike(wrong.shift())
        } else {
          const cell = random.pick(all)
          digits[cell] = solution[cell]
          playout.fill(cell)
        }
      }
    }
  }
})
