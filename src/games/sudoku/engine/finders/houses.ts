import { bitsOf, lowestBit, withoutLowest } from '#core/bits'
import type { Board } from '../board'
import type { House } from '../grid'
import type { Finder, Move } from '../move'
import { TECHNIQUE_IDS, type TechniqueId } from '../techniques'

/** Adds the moves whose pattern lies in one house. */
type HouseSearch = (board: Board, house: House, moves: Move[]) => void

/** Such a pattern can appear only when its house loses a candidate, so a house that had none is skipped until then. */
export function houseFinder(technique: TechniqueId, houses: House[], searchHouse: HouseSearch): Finder {
  const search = TECHNIQUE_IDS.indexOf(technique)
  const allowed = bitsOf(houses)
  return (board) => {
    const moves: Move[] = []
    for (let rest = board.housesToSearch(search) & allowed; rest; rest = withoutLowest(rest)) {
      const before = moves.length
      searchHouse(board, lowestBit(rest), moves)
      if (moves.length === before) board.markSearched(search, lowestBit(rest))
    }
    return moves
  }
}
