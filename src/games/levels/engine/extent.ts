import type { Cell } from './pack'
import { cellXY, distanceBetween, type Layout } from './rules/board'
import { EXIT, NOWHERE, OPAQUE, SOLID, type Piece } from './rules/piece'
import { cellsBetween } from './rules/sight'

/** A rectangle of cells, from its north-west corner. */
export interface Frame extends Cell {
  width: number
  height: number
}

/**
 * The part of a map that can matter. With a wall in every other cell, and no other piece, the level plays the same.
 * Scores depend on it, so it shares no code with the solver, whose reachability may get sharper.
 */
export interface Extent {
  /** The cells that the player can get to, given time, if all that can move gives way. No shift leaves them. */
  floor: Set<number>
  /** The cells off the floor that a watcher might see across. */
  windows: Set<number>
  /** In the level's order, each with only as much of its route as there is time for. */
  pieces: Piece[]
  /** It holds the floor, the windows, and the pieces' routes and targets. */
  frame: Frame
}

/** A watcher counts if it might make a close call, which it does from `margin` further than its range. */
export function extentOf(board: Layout, margin: number): Extent {
  const lasting = lastingTraits(board)
  const movables = new Set(board.movables)
  const walked = ({ route }: Piece) => route.slice(0, board.timeDepth)
  // A piece that shares its cell with a wall can still be pulled out of it.
  const metFrom = (piece: Piece) =>
    movables.has(piece) ? walked(piece).flatMap((cell) => [cell, ...sidesOf(board, cell)]) : walked(piece)
  const floor = floorOf(board, lasting, metFrom)

  const floorCells = [...floor]
  const seesFloorFrom = (eye: number, range: number) =>
    floorCells.some(
      (cell) =>
        distanceBetween(board, eye, cell) <= range + margin &&
        !cellsBetween(board.width, eye, cell).some((between) => lasting[between]! & OPAQUE),
    )
  const isAmong = (cells: Set<number>) => (cell: number) => cells.has(cell)
  const met = new Set(board.pieces.filter((piece) => metFrom(piece).some(isAmong(floor))))
  const watchers = new Set(
    board.pieces.filter(
      (piece) =>
        piece.watch &&
        (met.has(piece) || walked(piece).some((eye) => seesFloorFrom(eye, piece.watch!.range))),
    ),
  )
  const inView = frameOf(board, [...floor, ...[...watchers].flatMap(walked)])
  const windows = watchers.size > 0 ? windowsOf(board, lasting, floor, inView) : new Set<number>()

  const isScreen = (piece: Piece) => piece.traits & OPAQUE && walked(piece).some(isAmong(windows))
  const pieces = board.pieces
    .filter((piece) => met.has(piece) || watchers.has(piece) || isScreen(piece))
    .map((piece) => ({ ...piece, route: walked(piece), target: met.has(piece) ? piece.target : NOWHERE }))
  const targets = pieces.flatMap(({ target }) => (target === NOWHERE ? [] : target % board.cells))
  const frame = frameOf(board, [...floor, ...targets, ...pieces.flatMap(({ route }) => route)])
  return { floor, windows, pieces, frame }
}

/** By cell, the traits that its scenery has at all times. */
function lastingTraits({ scenery, cells }: Layout): Uint8Array {
  const lasting = scenery.slice(0, cells)
  for (let first = cells; first < scenery.length; first += cells) {
    for (let cell = 0; cell < cells; cell++) lasting[cell]! &= scenery[first + cell]!
  }
  return lasting
}

function sidesOf({ neighbours }: Layout, cell: number): number[] {
  const sides = []
  for (let at = cell * 4; at < cell * 4 + 4; at++) if (neighbours[at] !== NOWHERE) sides.push(neighbours[at]!)
  return sides
}

function floorOf(board: Layout, lasting: Uint8Array, metFrom: (piece: Piece) => number[]): Set<number> {
  const start = board.start % board.cells
  const targets = new Map<number, number[]>()
  for (const piece of board.pieces.filter(({ target }) => target !== NOWHERE)) {
    for (const mouth of metFrom(piece)) {
      targets.set(mouth, [...(targets.get(mouth) ?? []), piece.target % board.cells])
    }
  }
  const homes = new Set(board.movables.flatMap(({ route }) => route))
  const floor = new Set([start])
  function enter(cell: number): void {
    if (!(lasting[cell]! & SOLID)) floor.add(cell)
  }
  for (const cell of floor) {
    // The game ends at an exit, but a box that stands on one is pushed past it.
    if (lasting[cell]! & EXIT && cell !== start && !homes.has(cell)) continue
    sidesOf(board, cell).forEach(enter)
    targets.get(cell)?.forEach(enter)
  }
  return floor
}

/** A line of sight stays inside the frame of its two ends, and may step diagonally. */
function windowsOf(board: Layout, lasting: Uint8Array, floor: Set<number>, frame: Frame): Set<number> {
  const windows = new Set<number>()
  const open = [...floor]
  for (const from of open) {
    const { x, y } = cellXY(board, from)
    for (let row = Math.max(frame.y, y - 1); row < Math.min(frame.y + frame.height, y + 2); row++) {
      for (let column = Math.max(frame.x, x - 1); column < Math.min(frame.x + frame.width, x + 2); column++) {
        const cell = row * board.width + column
        if (lasting[cell]! & OPAQUE || floor.has(cell) || windows.has(cell)) continue
        windows.add(cell)
        open.push(cell)
      }
    }
  }
  return windows
}

function frameOf(board: Layout, cells: readonly number[]): Frame {
  let [west, north, east, south] = [Infinity, Infinity, 0, 0]
  for (const cell of cells) {
    const { x, y } = cellXY(board, cell)
    west = Math.min(west, x)
    north = Math.min(north, y)
    east = Math.max(east, x)
    south = Math.max(south, y)
  }
  return { x: west, y: north, width: east - west + 1, height: south - north + 1 }
}
