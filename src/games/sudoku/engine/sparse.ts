// A sparse grid can hide a small contradiction among billions of harmless choices. This search learns where it
// fails, and starts again from there.
import { sizeOf } from './bits'
import { Board, NO_GROUP } from './board'
import { GROUP_COUNT, type Digits, type Group } from './grid'

const FIRST_PATIENCE = 50

/** The open group with the fewest options for the number of failures that it has caused. */
function mostSuspect(board: Board, failures: Uint32Array): Group {
  let suspect = NO_GROUP
  let lowest = Infinity
  for (let group = 0; group < GROUP_COUNT; group++) {
    const ease = sizeOf(board.options[group]!) / (1 + failures[group]!)
    if (ease === 0 || ease >= lowest) continue
    lowest = ease
    suspect = group
  }
  return suspect
}

/** Up to two solutions, for givens that repeat no digit. */
export function twoSolutionsSurely(givens: Digits): Digits[] {
  const failures = new Uint32Array(GROUP_COUNT)
  let solutions: Digits[] = []
  let failuresLeft = 0

  function search(board: Board): void {
    while (solutions.length < 2 && failuresLeft > 0) {
      if (!board.followSingles()) {
        failures[board.emptied]!++
        failuresLeft--
        return
      }
      if (board.emptyCells === 0) return void solutions.push(board.digits.slice())
      const guess = board.firstMember(mostSuspect(board, failures))
      const branch = board.clone()
      branch.place(guess)
      search(branch)
      board.eliminate(guess)
    }
  }

  for (let patience = FIRST_PATIENCE; failuresLeft === 0 && solutions.length < 2; patience *= 2) {
    solutions = []
    failuresLeft = patience
    search(Board.of(givens))
  }
  return solutions
}
