import { lowestBit, membersOf } from '#core/bits'
import { sizeOf } from '../bits'
import type { Board } from '../board'
import { candidateAt, cellOf, CELLS, PEERS, sees, type Candidate, type Cell } from '../grid'
import { elimination, type Finder, type Move } from '../move'
import { listRivals, NO_CANDIDATE, ONE_DIGIT, partnerOf, rivalList, seenByAll } from './links'

/** Two pincers share one digit and, with the pivot, hold three. In an XYZ-Wing the pivot holds the shared one too. */
function wingFinder(technique: 'XY_WING' | 'XYZ_WING', pivotSize: number): Finder {
  return (board) => {
    const { options } = board
    const moves: Move[] = []
    for (const pivot of CELLS) {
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

export const findWWings: Finder = (board) => {
  const moves: Move[] = []
  const pairs = CELLS.filter((cell) => sizeOf(board.options[cell]!) === 2)
  for (const first of pairs) {
    for (const second of pairs) {
      if (second <= first || board.options[first] !== board.options[second] || sees(first, second)) continue
      const digits = membersOf(board.options[first]!).map((bit) => bit + 1)
      digits.forEach((digit, at) => {
        const linking = digits[1 - at]!
        const eliminated = seenByAll(board, [first, second], digit)
        const bridge = eliminated.length > 0 && bridgeBetween(board, first, second, linking)
        if (!bridge) return
        const path = [candidateAt(first, digit), candidateAt(first, linking), ...bridge]
        path.push(candidateAt(second, linking), candidateAt(second, digit))
        moves.push(elimination('W_WING', eliminated, { kind: 'chain', path }))
      })
    }
  }
  return moves
}
