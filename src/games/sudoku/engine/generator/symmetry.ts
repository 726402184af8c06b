import type { Term } from '#core/term'
import { CELLS, columnOf, rowOf, type Cell } from '../grid'

export const SYMMETRIES = [
  { id: 'none', label: 'None' },
  { id: 'rotational', label: 'Half turn' },
  { id: 'mirror', label: 'Left to right' },
  { id: 'flip', label: 'Top to bottom' },
  { id: 'diagonal', label: 'Diagonal' },
] as const satisfies Term[]

export type Symmetry = (typeof SYMMETRIES)[number]['id']

/** One or two cells that are given together or not at all. */
export type Orbit = Cell[]

const IMAGES: Record<Symmetry, (cell: Cell) => Cell> = {
  none: (cell) => cell,
  rotational: (cell) => 80 - cell,
  mirror: (cell) => rowOf(cell) * 9 + 8 - columnOf(cell),
  flip: (cell) => (8 - rowOf(cell)) * 9 + columnOf(cell),
  diagonal: (cell) => columnOf(cell) * 9 + rowOf(cell),
}

export function orbitsOf(symmetry: Symmetry): Orbit[] {
  const image = IMAGES[symmetry]
  return CELLS.filter((cell) => cell <= image(cell)).map((cell) => [...new Set([cell, image(cell)])])
}
