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

/** Lists in `fitting` the cells of `pairs` that the pivot sees, and with which it holds three digits. */
function listFitting({ options }: Board, pivot: Cell, pairs: Cell[]): number {
  let count = 0
  for (let at = 0; at < pairs.length; at++) {
    if (sizeOf(options[pairs[at]!]! | options[pivot]!) === 3 && sees(pivot, pairs[at]!))
      fitting[count++] = pairs[at]!
  }
  return count
}

/** Two pincers share one digit and, with the pivot, hold three. In an XYZ-Wing the pivot holds the shared one too. */
function addWing(moves: Move[], board: Board, pivot: Cell, first: Cell, second: Cell): void {
  const { options } = board
  const shared = options[first]! & options[second]!
  if (sizeOf(shared) !== 1 || (options[first]! | options[second]!) !== (options[pivot]! | shared)) return
  const digit = lowestBit(shared) + 1
  const isXyz = options[pivot]! & shared
  const eliminated = seenByAll(board, isXyz ? [first, second, pivot] : [first, second], digit)
  if (eliminated.length === 0) return
  moves.push(
    elimination(isXyz ? 'XYZ_WING' : 'XY_WING', eliminated, {
      kind: 'wing',
      pivot,
      pincers: [first, second],
      digit,
    }),
  )
}

function wingFinder(pivotSize: number): Finder {
  return (board) => {
    const moves: Move[] = []
    const pairs = cellsWithTwo(board)
    for (let pivot = 0; pivot < CELL_COUNT; pivot++) {
      const count = sizeOf(board.options[pivot]!) === pivotSize ? listFitting(board, pivot, pairs) : 0
      for (let second = 1; second < count; second++) {
        for (let first = 0; first < second; first++)
          addWing(moves, board, pivot, fitting[first]!, fitting[second]!)
      }
    }
    return moves
  }
}

export const findXyWings = wingFinder(2)
export const findXyzWings = wingFinder(3)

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
