import { mean } from '#core/statistics/summary'

export interface Cell {
  x: number
  y: number
}

/** A cell's side in the board's own units. */
export const CELL = 40

export const ORIGIN: Cell = { x: 0, y: 0 }

/** Clockwise, from the right. */
const STEPS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
] as const

/** One number for a cell, or for a neighbour that lies just off the board. */
export const cellKey = ({ x, y }: Cell) => (y + 1) * 0x8000 + x + 1

export const sameCell = (a: Cell, b: Cell) => a.x === b.x && a.y === b.y

export const distance = (a: Cell, b: Cell) => Math.hypot(a.x - b.x, a.y - b.y)

export const plus = (a: Cell, b: Cell): Cell => ({ x: a.x + b.x, y: a.y + b.y })

export const neighboursOf = (cell: Cell) => STEPS.map((step) => plus(cell, step))

export const placeAt = ({ x, y }: Cell) => ({ transform: `translate(${x * CELL}px, ${y * CELL}px)` })

export function centreOf(cells: readonly Cell[]): Cell {
  return { x: mean(cells.map(({ x }) => x)), y: mean(cells.map(({ y }) => y)) }
}

/** The cell that lies nearest to the centre of them all. */
export function middleOf(cells: readonly Cell[]): Cell {
  const centre = centreOf(cells)
  return cells.reduce((a, b) => (distance(b, centre) < distance(a, centre) ? b : a))
}

/** The groups of cells that touch along a side. Each begins with the first of its cells that was given. */
export function regionsOf(cells: readonly Cell[]): Cell[][] {
  const left = new Set(cells.map(cellKey))
  const regions: Cell[][] = []
  for (const first of cells) {
    if (!left.delete(cellKey(first))) continue
    const region = [first]
    for (const cell of region) region.push(...neighboursOf(cell).filter((next) => left.delete(cellKey(next))))
    regions.push(region)
  }
  return regions
}

/** An SVG path around the cells and their holes, drawn `inset` inside their edge, with rounded corners. */
export function outlineOf(cells: readonly Cell[], inset: number, radius: number): string {
  const members = new Set(cells.map(cellKey))
  const has = (cell: Cell) => members.has(cellKey(cell))
  const outwardOf = (heading: number) => STEPS[(heading + 3) % 4]!
  // Every loop runs along the top of some cell, so only those edges need remembering.
  const traced = new Set<number>()
  let path = ''
  for (const first of cells) {
    if (has(plus(first, outwardOf(0))) || traced.has(cellKey(first))) continue
    let [cell, heading, command] = [first, 0, 'M']
    do {
      if (heading === 0) traced.add(cellKey(cell))
      const [along, outward] = [STEPS[heading]!, outwardOf(heading)]
      const ahead = plus(cell, along)
      if (has(ahead) && !has(plus(ahead, outward))) {
        cell = ahead
        continue
      }
      heading = (heading + (has(ahead) ? 3 : 1)) % 4
      const [onward, across] = [STEPS[heading]!, outwardOf(heading)]
      const x = (cell.x + (1 + along.x + outward.x) / 2) * CELL - inset * (outward.x + across.x)
      const y = (cell.y + (1 + along.y + outward.y) / 2) * CELL - inset * (outward.y + across.y)
      path += `${command}${x - radius * along.x} ${y - radius * along.y}`
      if (radius > 0) path += `Q${x} ${y} ${x + radius * onward.x} ${y + radius * onward.y}`
      command = 'L'
      if (has(ahead)) cell = plus(ahead, outward)
    } while (heading !== 0 || !sameCell(cell, first))
    path += 'Z'
  }
  return path
}
