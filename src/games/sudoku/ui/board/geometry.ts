import {
  cellOf,
  CELLS_OF,
  columnOf,
  digitOf,
  rowOf,
  type Candidate,
  type Cell,
  type House,
} from '../../engine/grid'

export const CELL = 60
export const SIDE = CELL * 9
/** Room for the numbers of the rows and columns. */
export const GUTTER = 20
export const EDGE = 2
export const MARK_RADIUS = 8.6
const MARK_PITCH = 18

export interface Point {
  x: number
  y: number
}

export const centreOf = (cell: Cell): Point => ({
  x: (columnOf(cell) + 0.5) * CELL,
  y: (rowOf(cell) + 0.5) * CELL,
})

/** Pencil marks lie as on a telephone keypad. */
export function spotOf(candidate: Candidate): Point {
  const { x, y } = centreOf(cellOf(candidate))
  const slot = digitOf(candidate) - 1
  return { x: x + ((slot % 3) - 1) * MARK_PITCH, y: y + (Math.floor(slot / 3) - 1) * MARK_PITCH }
}

/** The rectangle around one cell, or from it to another. */
export function boxAround(first: Cell, last = first) {
  const [x, y] = [columnOf(first) * CELL, rowOf(first) * CELL]
  return { x, y, width: (columnOf(last) + 1) * CELL - x, height: (rowOf(last) + 1) * CELL - y }
}

export const houseBox = (house: House) => boxAround(CELLS_OF[house]![0]!, CELLS_OF[house]![8]!)

/** The lines between cells, every `step` cells. */
export function rulings(step: number): string {
  let path = ''
  for (let at = step * CELL; at < SIDE; at += step * CELL) path += `M${at} 0V${SIDE}M0 ${at}H${SIDE}`
  return path
}

function towards(from: Point, to: Point, distance: number): string {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y)
  return `${(from.x + (to.x - from.x) * share).toFixed(1)} ${(from.y + (to.y - from.y) * share).toFixed(1)}`
}

/** A bowed line between two pencil marks, so that it does not run over the marks of a row or column. */
export function arcBetween(from: Candidate, to: Candidate): string {
  const [start, end] = [spotOf(from), spotOf(to)]
  const length = Math.hypot(end.x - start.x, end.y - start.y)
  const bow = length < 30 ? 24 : Math.min(34, 12 + length * 0.08)
  const bent = (side: number) => ({
    x: (start.x + end.x) / 2 + (side * bow * (end.y - start.y)) / length,
    y: (start.y + end.y) / 2 - (side * bow * (end.x - start.x)) / length,
  })
  const isOnBoard = ({ x, y }: Point) => Math.min(x, y) >= 0 && Math.max(x, y) <= SIDE
  const control = isOnBoard(bent(1)) ? bent(1) : bent(-1)
  return `M${towards(start, control, MARK_RADIUS)}Q${control.x.toFixed(1)} ${control.y.toFixed(1)} ${towards(end, control, MARK_RADIUS + 2)}`
}
