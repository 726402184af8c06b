import type { Legend, Playthrough, Shape } from '../../engine/detail'
import { cellKey, middleOf, type Cell } from '../../engine/drawing/cells'
import { lookOf } from '../../engine/drawing/looks'

export const DIRECTIONS = {
  up: { x: 0, y: -1, key: 'ArrowUp', words: ['up', 'north', '↑'] },
  right: { x: 1, y: 0, key: 'ArrowRight', words: ['right', 'east', '→'] },
  down: { x: 0, y: 1, key: 'ArrowDown', words: ['down', 'south', '↓'] },
  left: { x: -1, y: 0, key: 'ArrowLeft', words: ['left', 'west', '←'] },
}

export type Direction = (typeof DIRECTIONS)[keyof typeof DIRECTIONS]
type Move = Playthrough['moves'][number]

/** Where on the board a move is shown. */
export interface MoveMark extends Cell {
  direction?: Direction
}

/** The one direction that a move's name has as a word: "Push left", "moveNorth". */
export function directionOf(name: string): Direction | undefined {
  const words: string[] = name.match(/[A-Z]?[a-z]+|[A-Z]+|[←-↓]/g) ?? []
  const named = Object.values(DIRECTIONS).filter((direction) =>
    words.some((word) => direction.words.includes(word.toLowerCase())),
  )
  return named.length === 1 ? named[0] : undefined
}

/** The cells that differ, each with its new symbol. */
export function changesOf(before: readonly string[], after: readonly string[]) {
  return after.flatMap((row, y) => {
    if (row === before[y]) return []
    const was = Array.from(before[y] ?? '')
    return Array.from(row).flatMap((symbol, x) => (symbol === (was[x] ?? ' ') ? [] : { x, y, symbol }))
  })
}

/** What a move is about, most telling first: a push is shown at the crate, and not at the player. */
const SUBJECTS: Shape[][] = [['crate', 'block', 'token'], ['player']]

/** The farthest cell that the moved piece reaches, or else the middle of what changes. */
export function markOf(before: readonly string[], move: Move, legend: Legend): MoveMark | undefined {
  const changes = changesOf(before, move.rows)
  if (changes.length === 0) return undefined
  const cells =
    SUBJECTS.map((shapes) =>
      changes.filter(({ symbol }) => shapes.includes(lookOf(symbol, legend).shape)),
    ).find((arrivals) => arrivals.length > 0) ?? changes
  const direction = directionOf(move.name)
  const reach = (cell: Cell) => (direction ? cell.x * direction.x + cell.y * direction.y : 0)
  const farthest = cells.reduce((most, cell) => Math.max(most, reach(cell)), -Infinity)
  const { x, y } = middleOf(cells.filter((cell) => reach(cell) === farthest))
  return { x, y, direction }
}

/** A mark for each move, but none for moves that would share one. */
export function distinctMarks(before: readonly string[], moves: readonly Move[], legend: Legend) {
  const marks = moves.map((move) => markOf(before, move, legend))
  const spots = marks.map((mark) => mark && `${cellKey(mark)} ${mark.direction?.key}`)
  return marks.map((mark, at) =>
    spots.indexOf(spots[at]) === spots.lastIndexOf(spots[at]) ? mark : undefined,
  )
}
