import type { Random } from '#core/random'
import type { Cell } from '../pack'

export interface Room extends Cell {
  width: number
  height: number
}

/** A stretch of wall between one room and the next. */
export interface Partition {
  cells: Cell[]
  /** The step that leads through it. */
  onward: Cell
}

/** Rooms in the order that the player meets them. Partition `i` parts room `i` from room `i + 1`. */
export interface Floorplan {
  width: number
  height: number
  rooms: Room[]
  partitions: Partition[]
}

export const MAX_ROOMS = 4

/** One band of rooms from west to east, or two, with the way turning back through the second. `largest` bounds a room's side. */
export function drawFloorplan(roomCount: number, largest: number, random: Random): Floorplan {
  const span = () => random.int(Math.max(3, largest - 2), largest)
  const turns = roomCount > 3 || (roomCount > 1 && random.chance(roomCount > 2 ? 0.7 : 0.15))
  const upperCount = turns ? Math.floor(roomCount / 2) + (roomCount % 2) * random.int(0, 1) : roomCount
  const upperWidths = Array.from(
    { length: upperCount },
    () => span() + (upperCount > 1 ? 0 : roomCount === 2 ? 2 : 4),
  )
  const width = upperWidths.reduce((sum, room) => sum + room + 1, -1)
  const upper = band(upperWidths, 0, span() + (turns ? 0 : 1))
  if (!turns) return { width, height: upper[0]!.height, rooms: upper, partitions: partitionsOf(upper) }
  const westWidth = roomCount - upperCount > 1 ? random.int(3, width - 4) : width
  const lowerWidths = westWidth < width ? [westWidth, width - westWidth - 1] : [width]
  const lower = band(lowerWidths, upper[0]!.height + 1, span())
  const rooms = [...upper, ...lower.reverse()]
  return { width, height: lower[0]!.y + lower[0]!.height, rooms, partitions: partitionsOf(rooms) }
}

export function cellsOf({ x, y, width, height }: Room): Cell[] {
  return Array.from({ length: width * height }, (_, at) => ({
    x: x + (at % width),
    y: y + Math.floor(at / width),
  }))
}

function band(widths: number[], y: number, height: number): Room[] {
  return widths.map((width, at) => ({
    x: widths.slice(0, at).reduce((x, span) => x + span + 1, 0),
    y,
    width,
    height,
  }))
}

function partitionsOf(rooms: Room[]): Partition[] {
  return rooms.slice(1).map((to, at) => {
    const from = rooms[at]!
    if (from.y === to.y) {
      const cells = cellsOf({ x: Math.max(from.x, to.x) - 1, y: to.y, width: 1, height: to.height })
      return { cells, onward: { x: Math.sign(to.x - from.x), y: 0 } }
    }
    const cells = cellsOf({
      x: Math.max(from.x, to.x),
      y: to.y - 1,
      width: Math.min(from.width, to.width),
      height: 1,
    })
    return { cells, onward: { x: 0, y: 1 } }
  })
}
