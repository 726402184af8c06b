import type { Cell, Pack, Position } from '../pack'
import { NOWHERE, pieceOf, plannedCell, PULLABLE, PUSHABLE, SOLID, type Piece } from './piece'

/** A cell is `y * width + x`, and a point, which is a cell at a time, is `time * width * height + cell`. */
interface Setup {
  width: number
  height: number
  timeDepth: number
  start: number
  riftDelta: number
  maxPushChain: number
  allowPull: boolean
  pieces: Piece[]
}

/** All that the rules and the searches read. */
export interface Layout extends Setup {
  cells: number
  /** The pieces that some action might shift. All others are scenery. */
  movables: Piece[]
  /** By `cell * 4 + direction`; `NOWHERE` off the edge. */
  neighbours: Int16Array
  /** The traits of the scenery, by point. */
  scenery: Uint8Array
  /** By cell, the first time from which no scenery stands there any more. */
  clearFrom: Int16Array
  /** From the point of a tunnel in the scenery to its target. */
  tunnels: Map<number, number>
  hasMovableTunnels: boolean
}

/** A pack laid out for play. */
export interface Board extends Layout {
  pack: Pack
}

/** For a pack whose references are known to hold. Any other goes through `compilePack`. */
export function layOut(pack: Pack): Board {
  const { width, height, timeDepth, start } = pack.level.map
  const { maxPushChain, allowPull } = pack.rules.interaction
  const layout = layoutOf({
    width,
    height,
    timeDepth,
    start: (start.t * height + start.y) * width + start.x,
    riftDelta: Math.abs(pack.rules.rift.defaultDelta),
    maxPushChain,
    allowPull,
    pieces: pack.level.instances.map((instance, index) => pieceOf(pack, instance, index)),
  })
  return { ...layout, pack }
}

export function layoutOf(setup: Setup): Layout {
  const { width, height, timeDepth, start, riftDelta, maxPushChain, allowPull, pieces } = setup
  const cells = width * height
  const layout: Layout = {
    width,
    height,
    timeDepth,
    start,
    riftDelta,
    maxPushChain,
    allowPull,
    pieces,
    cells,
    movables: [],
    neighbours: neighboursOf(width, height),
    scenery: new Uint8Array(cells * timeDepth),
    clearFrom: new Int16Array(cells),
    tunnels: new Map(),
    hasMovableTunnels: false,
  }
  for (const piece of layout.pieces) {
    if (isMovable(layout, piece)) layout.movables.push(piece)
    else addScenery(layout, piece)
  }
  layout.hasMovableTunnels = layout.movables.some((piece) => piece.target !== NOWHERE)
  return layout
}

export function cellXY({ width }: Layout, cell: number): Cell {
  return { x: cell % width, y: Math.floor(cell / width) }
}

export function positionOf(board: Layout, point: number): Position {
  return { ...cellXY(board, point % board.cells), t: Math.floor(point / board.cells) }
}

export function distanceBetween({ width }: Layout, a: number, b: number): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(((a / width) | 0) - ((b / width) | 0))
}

/** A shift lasts to the end of time, so it needs a piece that is there at the end. */
function isMovable({ allowPull, timeDepth }: Layout, piece: Piece): boolean {
  const has = (traits: number) => (piece.traits & traits) === traits
  const yields = has(SOLID | PUSHABLE) || (allowPull && has(PULLABLE))
  return yields && plannedCell(piece, timeDepth - 1) !== NOWHERE
}

function addScenery({ scenery, clearFrom, tunnels, cells, timeDepth }: Layout, piece: Piece): void {
  for (let time = 0; time < timeDepth; time++) {
    const cell = plannedCell(piece, time)
    if (cell === NOWHERE) continue
    const point = time * cells + cell
    scenery[point]! |= piece.traits
    if (clearFrom[cell]! <= time) clearFrom[cell] = time + 1
    if (piece.target !== NOWHERE && !tunnels.has(point)) tunnels.set(point, piece.target)
  }
}

function neighboursOf(width: number, height: number): Int16Array {
  const neighbours = new Int16Array(width * height * 4).fill(NOWHERE)
  for (let cell = 0; cell < width * height; cell++) {
    if (cell >= width) neighbours[cell * 4] = cell - width
    if (cell % width < width - 1) neighbours[cell * 4 + 1] = cell + 1
    if (cell < width * (height - 1)) neighbours[cell * 4 + 2] = cell + width
    if (cell % width > 0) neighbours[cell * 4 + 3] = cell - 1
  }
  return neighbours
}
