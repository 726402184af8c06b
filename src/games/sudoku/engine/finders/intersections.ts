import { sizeOf } from '../bits'
import type { Board } from '../board'
import { CELLS_OF, FIRST_BOX, groupAt, HOUSE_COUNT, HOUSES, HOUSES_OF, type House } from '../grid'
import { elimination, type Move } from '../move'
import { houseFinder } from './houses'

/** At `house * 27 + other`: the places of the house that the other shares. */
const SHARED = new Uint16Array(HOUSE_COUNT * HOUSE_COUNT)
/** At `house * 512 + places`, for two or three places: 1 more than the other house that holds them all, or 0. */
const CROSSING = new Uint8Array(HOUSE_COUNT * 512)

for (const house of HOUSES) {
  CELLS_OF[house]!.forEach((cell, place) => {
    for (const other of HOUSES_OF[cell]!) SHARED[house * HOUSE_COUNT + other]! |= 1 << place
  })
  for (const other of HOUSES) {
    const shared = SHARED[house * HOUSE_COUNT + other]!
    if (sizeOf(shared) !== 3) continue
    // Taking one off and masking again steps through every subset.
    for (let places = shared; places; places = (places - 1) & shared)
      if (sizeOf(places) > 1) CROSSING[house * 512 + places] = other + 1
  }
}

function searchHouse(board: Board, house: House, moves: Move[]): void {
  for (let digit = 1; digit <= 9; digit++) {
    const base = groupAt(house, digit)
    const other = CROSSING[house * 512 + board.options[base]!]! - 1
    if (other < 0) continue
    const cover = groupAt(other, digit)
    const outside = board.options[cover]! & ~SHARED[other * HOUSE_COUNT + house]!
    if (outside === 0) continue
    const technique = house < FIRST_BOX ? 'CLAIMING_BOX_LINE' : 'POINTING_PAIR_TRIPLE'
    moves.push(
      elimination(technique, board.membersOf(cover, outside), {
        kind: 'locked',
        base: [base],
        cover: [cover],
      }),
    )
  }
}

export const findPointing = houseFinder('POINTING_PAIR_TRIPLE', HOUSES.slice(FIRST_BOX), searchHouse)
export const findClaiming = houseFinder('CLAIMING_BOX_LINE', HOUSES.slice(0, FIRST_BOX), searchHouse)
