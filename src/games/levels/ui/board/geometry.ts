import type { Cell } from '../../engine/drawing/picture'

/** The side of a cell in the drawing's own units. */
export const CELL = 40

export function centre({ x, y }: Cell): Cell {
  return { x: (x + 0.5) * CELL, y: (y + 0.5) * CELL }
}

export function placeAt(cell: Cell): { transform: string } {
  const { x, y } = centre(cell)
  return { transform: `translate(${x}px, ${y}px)` }
}

function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`
}

/** One square a cell, `inset` from its sides, as a single path. */
export function squares(cells: readonly Cell[], inset = 0): string {
  const side = CELL - 2 * inset
  return cells.map(({ x, y }) => box(x * CELL + inset, y * CELL + inset, side, side)).join('')
}

/** Squares that are joined to their neighbours, so that a row of cells reads as one wall. */
export function masonry(cells: readonly Cell[], inset: number): string {
  const taken = new Set(cells.map(({ x, y }) => `${x},${y}`))
  const has = (x: number, y: number) => taken.has(`${x},${y}`)
  const side = CELL - 2 * inset
  const blocks = cells.map(({ x, y }) => {
    const [left, top] = [x * CELL + inset, y * CELL + inset]
    const [east, south] = [has(x + 1, y), has(x, y + 1)]
    if (east && south && has(x + 1, y + 1)) return box(left, top, CELL + side, CELL + side)
    return box(left, top, east ? CELL + side : side, side) + (south ? box(left, top, side, CELL + side) : '')
  })
  return blocks.join('')
}

export function gridLines(width: number, height: number): string {
  const columns = Array.from({ length: width - 1 }, (_, x) => `M${(x + 1) * CELL} 0v${height * CELL}`)
  const rows = Array.from({ length: height - 1 }, (_, y) => `M0 ${(y + 1) * CELL}h${width * CELL}`)
  return columns.join('') + rows.join('')
}

export function polyline(points: readonly Cell[]): string {
  return points.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x} ${y}`).join('')
}

/** A bow between two points that stops `gap` short of each. */
export function bow(from: Cell, to: Cell, gap: number): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const bend = Math.min(0.22, (1.2 * CELL) / Math.max(1, Math.hypot(dx, dy)))
  const control = { x: from.x + dx / 2 + dy * bend, y: from.y + dy / 2 - dx * bend }
  const [start, end] = [towards(from, control, gap), towards(to, control, gap)]
  return `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`
}

function towards(from: Cell, to: Cell, distance: number): Cell {
  const share = distance / Math.max(1, Math.hypot(to.x - from.x, to.y - from.y))
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}
