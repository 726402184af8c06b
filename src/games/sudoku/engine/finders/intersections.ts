import { membersOf } from '#core/bits'
import { sizeOf } from '../bits'
import { CELLS_OF, FIRST_BOX, groupAt, HOUSES, HOUSES_OF, type House } from '../grid'
import { elimination, type Finder, type Move } from '../move'
import type { TechniqueId } from '../techniques'

/** A house that crosses another in three cells, and where those cells lie within it. */
interface Crossing {
  house: House
  shared: number
}

function placesShared(house: House, other: House): number {
  return CELLS_OF[house]!.reduce(
    (mask, cell, place) => mask | (HOUSES_OF[cell]!.includes(other) ? 1 << place : 0),
    0,
  )
}

/** By a digit's places in the house: the crossing house that holds them all, if they are two or three. */
function crossingsOf(house: House): (Crossing | undefined)[] {
  const byPlaces = Array<Crossing | undefined>(512).fill(undefined)
  for (const other of HOUSES) {
    const places = placesShared(house, other)
    if (sizeOf(places) !== 3) continue
    const crossing = { house: other, shared: placesShared(other, house) }
    byPlaces[places] = crossing
    for (const left of membersOf(places)) byPlaces[places ^ (1 << left)] = crossing
  }
  return byPlaces
}

function intersectionFinder(technique: TechniqueId, houses: House[]): Finder {
  const crossings = houses.map(crossingsOf)
  return (board) => {
    const moves: Move[] = []
    for (let at = 0; at < houses.length; at++) {
      for (let digit = 1; digit <= 9; digit++) {
        const base = groupAt(houses[at]!, digit)
        const crossing = crossings[at]![board.options[base]!]
        if (!crossing) continue
        const cover = groupAt(crossing.house, digit)
        if (!(board.options[cover]! & ~crossing.shared)) continue
        const eliminated = board.membersOf(cover, ~crossing.shared)
        moves.push(elimination(technique, eliminated, { kind: 'locked', base: [base], cover: [cover] }))
      }
    }
    return moves
  }
}

export const findPointing = intersectionFinder('POINTING_PAIR_TRIPLE', HOUSES.slice(FIRST_BOX))
export const findClaiming = intersectionFinder('CLAIMING_BOX_LINE', HOUSES.slice(0, FIRST_BOX))
