import type { labyrinthParameters } from '#adaptive/activities'
import type { Random } from '#core/random'
import { neutral, type Step } from './step'

/** The field in the units of `pathWidth`, and the hedge between two paths. */
const FIELD = { width: 600, height: 370 }
export const HEDGE = 16
const TRIES_FOR_EACH_SIZE = 12

export type Direction = 'up' | 'down' | 'left' | 'right'

/** Walk to the star. The paths form a tree, so there is one way, and each fork on it is a decision point. */
export interface Labyrinth {
  activity: 'labyrinth'
  columns: number
  rows: number
  pathWidth: number
  /** For each cell on a path, the next cell towards the start; the start has itself. */
  parents: ReadonlyMap<number, number>
  /** From the start to the star. */
  route: number[]
  forks: number[]
  at: number
}

type Field = Pick<Labyrinth, 'columns' | 'rows'>

/** The route has exactly `decisionPoints` forks. A field too small to hold them grows until it does. */
export function newLabyrinth(
  { decisionPoints, pathWidth }: ReturnType<typeof labyrinthParameters>,
  random: Random,
): Labyrinth {
  for (let attempt = 0; ; attempt++) {
    const extra = Math.floor(attempt / TRIES_FOR_EACH_SIZE)
    const fit = (length: number) => Math.min(14, Math.round(length / (pathWidth + HEDGE))) + extra
    const field = { columns: fit(FIELD.width), rows: fit(FIELD.height) }
    const tree = growTree(field, random)
    const edge = Array.from({ length: field.rows }, (_, row) => (row + 1) * field.columns - 1)
    const candidates = edge
      .map((star) => routeTo(tree, star))
      .map((route) => ({ route, forks: forksOn(tree, route) }))
    const roomy = candidates.filter(({ forks }) => forks.length >= decisionPoints)
    const [chosen] = roomy.sort((a, b) => a.forks.length - b.forks.length)
    if (!chosen) continue
    const { route } = chosen
    const forks = random.shuffled(chosen.forks).slice(0, decisionPoints)
    const parents = new Map(
      [...tree].filter(([cell]) => route.includes(cell) || forks.includes(branchPoint(tree, route, cell))),
    )
    return { activity: 'labyrinth', ...field, pathWidth, parents, route, forks, at: route[0]! }
  }
}

/** Growing mostly from the newest cell gives winding paths; now and then from an old one, forks. */
function growTree(field: Field, random: Random): Map<number, number> {
  const start = random.int(0, field.rows - 1) * field.columns
  const parents = new Map([[start, start]])
  const growing = [start]
  while (growing.length > 0) {
    const at = random.chance(0.7) ? growing.length - 1 : random.int(0, growing.length - 1)
    const cell = growing[at]!
    const open = DIRECTIONS.flatMap((direction) => neighbour(field, cell, direction) ?? []).filter(
      (next) => !parents.has(next),
    )
    if (open.length === 0) growing.splice(at, 1)
    else {
      const next = random.pick(open)
      parents.set(next, cell)
      growing.push(next)
    }
  }
  return parents
}

export const DIRECTIONS: readonly Direction[] = ['left', 'up', 'down', 'right']

function neighbour({ columns, rows }: Field, cell: number, direction: Direction): number | undefined {
  const column = (cell % columns) + Number(direction === 'right') - Number(direction === 'left')
  const row = Math.floor(cell / columns) + Number(direction === 'down') - Number(direction === 'up')
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : undefined
}

/** From the start to this cell. */
export function routeTo(parents: Labyrinth['parents'], cell: number): number[] {
  const parent = parents.get(cell) ?? cell
  return parent === cell ? [cell] : [...routeTo(parents, parent), cell]
}

function branchPoint(parents: Labyrinth['parents'], route: number[], cell: number): number {
  return routeTo(parents, cell).findLast((step) => route.includes(step))!
}

function forksOn(parents: Labyrinth['parents'], route: number[]): number[] {
  const forks = [...parents].filter(([cell]) => !route.includes(cell)).map(([, parent]) => parent)
  return route.slice(0, -1).filter((cell) => forks.includes(cell))
}

/** The cells to walk through, ending with the target. */
export function wayTo({ parents, at }: Labyrinth, target: number): number[] {
  const [back, ahead] = [routeTo(parents, at), routeTo(parents, target)]
  const shared = back.findLastIndex((cell, depth) => ahead[depth] === cell)
  return [...back.slice(shared, -1).reverse(), ...ahead.slice(shared + 1)]
}

/** The cell in that direction, if a path leads there. */
export function openingTowards(board: Labyrinth, direction: Direction): number | undefined {
  const next = neighbour(board, board.at, direction)
  const joined =
    next !== undefined && (board.parents.get(next) === board.at || board.parents.get(board.at) === next)
  return joined ? next : undefined
}

/**
 * Walks along a path, but past a decision point only in a straight line, so that a tap on the star solves nothing.
 * Leaving the route is a mistake; a hedge only blocks.
 */
export function walk(board: Labyrinth, target: number | undefined): Step<Labyrinth> {
  const { at, route, forks } = board
  if (target === undefined || !board.parents.has(target)) return neutral(board)
  const way = wayTo(board, target)
  const strides = new Set(way.map((cell, step) => cell - (way[step - 1] ?? at)))
  if (strides.size > 1 && way.slice(0, -1).some((cell) => forks.includes(cell))) return neutral(board)
  return {
    board: { ...board, at: target },
    mistake: !route.includes(target) && [at, ...way].some((cell) => route.includes(cell)),
    solved: target === route.at(-1),
  }
}
