import { lowestBit, withoutLowest } from '#core/bits'
import { sizeOf } from '../bits'
import type { Board } from '../board'
import { candidateAt, CELL_COUNT, cellOf, PEERS, sees, type Candidate, type Cell } from '../grid'
import { elimination, type Finder, type Move } from '../move'
import { listRivals, NO_CANDIDATE, ONE_DIGIT, partnerOf, rivalList, seenByAll } from './links'

/** Two pincers share one digit and, with the pivot, hold three. In an XYZ-Wing the pivot holds the shared one too. */
function wingFinder(technique: 'XY_WING' | 'XYZ_WING', pivotSize: number): Finder {
  return (board) => {
    const { options } = board
    const moves: Move[] = []
    for (let pivot = 0; pivot < CELL_COUNT; pivot++) {
      const marks = options[pivot]!
      if (sizeOf(marks) !== pivotSize) continue
      const fitting: Cell[] = []
      for (const second of PEERS[pivot]!) {
        if (sizeOf(options[second]!) !== 2 || sizeOf(options[second]! | marks) !== 3) continue
        for (const first of fitting) {
          const shared = options[first]! & options[second]!
          if (sizeOf(shared) !== 1 || (options[first]! | options[second]!) !== (marks | shared)) continue
          const digit = lowestBit(shared) + 1
          const eliminated = seenByAll(
            board,
            marks & shared ? [first, second, pivot] : [first, second],
            digit,
          )
          if (eliminated.length === 0) continue
          moves.push(
            elimination(technique, eliminated, { kind: 'wing', pivot, pincers: [first, second], digit }),
          )
        }
        fitting.push(second)
      }
    }
    return moves
  }
}

export const findXyWings = wingFinder('XY_WING', 2)
export const findXyzWings = wingFinder('XYZ_WING', 3)

const rivals = rivalList()

/** The only two places of a digit in some house, of which one sees `first` and the other sees `second`. */
function bridgeBetween(board: Board, first: Cell, second: Cell, digit: number): Candidate[] | undefined {
  const count = listRivals(board, candidateAt(first, digit), rivals, ONE_DIGIT)
  for (let at = 0; at < count; at++) {
    for (let kind = ONE_DIGIT; kind < 4; kind++) {
      const far = partnerOf(board, rivals[at]!, kind)
      if (far !== NO_CANDIDATE && sees(cellOf(far), second)) return [rivals[at]!, far]
    }
  }
  return undefined
}

/** Two cells with the same two digits: if `linking` cannot be in both, one of them is `digit`. */
function addWWing(
  moves: Move[],
  board: Board,
  first: Cell,
  second: Cell,
  digit: number,
  linking: number,
): void {
  const eliminated = seenByAll(board, [first, second], digit)
  const bridge = eliminated.length > 0 && bridgeBetween(board, first, second, linking)
  if (!bridge) return
  const path = [candidateAt(first, digit), candidateAt(first, linking), ...bridge]
  path.push(candidateAt(second, linking), candidateAt(second, digit))
  moves.push(elimination('W_WING', eliminated, { kind: 'chain', path }))
}

export const findWWings: Finder = (board) => {
  const { options } = board
  const moves: Move[] = []
  for (let first = 0; first < CELL_COUNT; first++) {
    const marks = options[first]!
    if (sizeOf(marks) !== 2) continue
    for (let second = first + 1; second < CELL_COUNT; second++) {
      if (options[second] !== marks || sees(first, second)) continue
      const low = lowestBit(marks) + 1
      const high = lowestBit(withoutLowest(marks)) + 1
      addWWing(moves, board, first, second, low, high)
      addWWing(moves, board, first, second, high, low)
    }
  }
  return moves
}
