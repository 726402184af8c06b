import { lowestBit, withoutLowest } from '#core/bits'
import { sizeOf } from '../bits'
import type { Board } from '../board'
import { candidateAt, CELL_COUNT, cellOf, sees, type Candidate, type Cell } from '../grid'
import { elimination, type Finder, type Move } from '../move'
import { listRivals, ONE_DIGIT, rivalList, seenByAll } from './links'
import { linkKinds, mapStrongLinks, partnerOf } from './strong-links'

function cellsWithTwo({ options }: Board): Cell[] {
  const cells: Cell[] = []
  for (let cell = 0; cell < CELL_COUNT; cell++) if (sizeOf(options[cell]!) === 2) cells.push(cell)
  return cells
}

/** The cells that could be a pincer of the pivot in hand. */
const fitting = new Uint8Array(CELL_COUNT)

/** Two pincers share one digit and, with the pivot, hold three. In an XYZ-Wing the pivot holds the shared one too. */
function wingFinder(technique: 'XY_WING' | 'XYZ_WING', pivotSize: number): Finder {
  return (board) => {
    const { options } = board
    const moves: Move[] = []
    const pairs = cellsWithTwo(board)
    for (let pivot = 0; pivot < CELL_COUNT; pivot++) {
      const marks = options[pivot]!
      if (sizeOf(marks) !== pivotSize) continue
      let count = 0
      for (let at = 0; at < pairs.length; at++) {
        const second = pairs[at]!
        if (sizeOf(options[second]! | marks) !== 3 || !sees(pivot, second)) continue
        for (let earlier = 0; earlier < count; earlier++) {
          const first = fitting[earlier]!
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
        fitting[count++] = second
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
    for (let rest = linkKinds(rivals[at]!, ONE_DIGIT); rest; rest = withoutLowest(rest)) {
      const far = partnerOf(rivals[at]!, rest)
      if (sees(cellOf(far), second)) return [rivals[at]!, far]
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
  mapStrongLinks(board)
  const pairs = cellsWithTwo(board)
  for (let at = 0; at < pairs.length; at++) {
    const first = pairs[at]!
    const marks = options[first]!
    for (let later = at + 1; later < pairs.length; later++) {
      const second = pairs[later]!
      if (options[second] !== marks || sees(first, second)) continue
      const low = lowestBit(marks) + 1
      const high = lowestBit(withoutLowest(marks)) + 1
      addWWing(moves, board, first, second, low, high)
      addWWing(moves, board, first, second, high, low)
    }
  }
  return moves
}
