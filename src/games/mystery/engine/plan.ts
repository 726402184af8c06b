import type { Case } from './case'

/** A room's corner, in room widths and heights. */
export interface Spot {
  x: number
  y: number
}

export interface Plan {
  width: number
  height: number
  /** By room. */
  spots: Spot[]
  /** No arrangement was found in which every door is in a shared wall, so the rooms stand apart. */
  apart: boolean
}

type House = Pick<Case, 'rooms' | 'doors'>

const TRIES_A_SIZE = 4000

/** Smallest first, and wider than tall. */
const SIZES = [
  [2, 1],
  [3, 1],
  [2, 2],
  [3, 2],
  [4, 2],
  [3, 3],
  [5, 2],
  [4, 3],
  [5, 3],
  [4, 4],
] as const

/** A case stores only which rooms have a door between them. This finds a compact house that has those doors. */
export function planOf(house: House): Plan {
  for (const [width, height] of SIZES) {
    const spots = width * height >= house.rooms.length ? arrange(house, width, height) : undefined
    if (spots) return { width, height, spots, apart: false }
  }
  return ring(house.rooms.length)
}

function arrange({ rooms, doors }: House, width: number, height: number): Spot[] | undefined {
  const free = Array.from({ length: width * height }, (_, at) => ({
    x: at % width,
    y: Math.floor(at / width),
  }))
  const spots: Spot[] = []
  let tries = TRIES_A_SIZE
  const touches = (a?: Spot, b?: Spot) => !a || !b || Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= 1
  function place(): boolean {
    if (spots.length === rooms.length) return true
    for (const spot of free) {
      if (spots.includes(spot)) continue
      if (--tries < 0) return false
      spots.push(spot)
      if (doors.every(([a, b]) => touches(spots[a], spots[b])) && place()) return true
      spots.pop()
    }
    return false
  }
  return place() ? spots : undefined
}

function ring(rooms: number): Plan {
  const [width, height] = rooms > 6 ? [5.6, 4.6] : [3.8, 3.6]
  const spots = Array.from({ length: rooms }, (_, room) => {
    const angle = (2 * Math.PI * room) / rooms
    return { x: ((width - 1) * (1 + Math.sin(angle))) / 2, y: ((height - 1) * (1 - Math.cos(angle))) / 2 }
  })
  return { width, height, spots, apart: true }
}
