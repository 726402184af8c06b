import type { Edge, Legend } from '../detail'
import { cellKey, distance, neighboursOf, ORIGIN, regionsOf, type Cell } from './cells'
import { isFlat, lookOf, type Look } from './looks'

/** Something that stands on the floor, and may move. Its place is that of its first cell. */
export interface Piece extends Cell {
  look: Look
  /** Counted from its place. Only a block has more than one. */
  cells: Cell[]
}

/** Rows of symbols, sorted into what is drawn together. */
export interface Scene {
  width: number
  height: number
  /** The first and last cell of the box around all that is drawn. */
  extent: [Cell, Cell]
  /** The cells that are neither walls nor outside the level. */
  ground: Cell[]
  /** Symbols that are drawn as one shape each, from the bottom up. */
  layers: { look: Look; cells: Cell[] }[]
  pieces: Piece[]
  /** The cells at an edge that lie in line with a piece which must reach that edge. */
  exits: (Cell & { look: Look; edge: Edge })[]
}

/** With more pieces than this, each symbol becomes one patterned layer, and nothing is animated. */
const MAX_PIECES = 600

export function sceneOf(rows: readonly string[], legend: Legend): Scene {
  const grid = rows.map((row) => Array.from(row))
  const width = grid.reduce((widest, row) => Math.max(widest, row.length), 0)
  const bySymbol = new Map<string, Cell[]>()
  grid.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      const symbol = row[x] ?? ' '
      if (!bySymbol.has(symbol)) bySymbol.set(symbol, [])
      bySymbol.get(symbol)!.push({ x, y })
    }
  })
  const groups = [...bySymbol].map(([symbol, cells]) => ({ look: lookOf(symbol, legend), cells }))
  const walls = groups.filter(({ look }) => look.shape === 'wall')
  const open = groups.filter(({ look }) => look.shape !== 'wall')
  const outside = outsideOf(bySymbol.get(' ') ?? [], open, width, rows.length)
  const inside = open.map(({ look, cells }) => ({
    look,
    cells: cells.filter((cell) => !outside.has(cellKey(cell))),
  }))

  const drawn = [...beneath(inside), ...inside]
  const standing = drawn.filter(({ look }) => !isFlat(look))
  const isCrowded = standing.reduce((sum, { cells }) => sum + cells.length, 0) > MAX_PIECES
  const extent = extentOf([...walls, ...inside])
  return {
    width,
    height: rows.length,
    extent,
    ground: inside.flatMap(({ cells }) => cells),
    layers: [...merged(drawn.filter(({ look }) => isFlat(look))), ...walls, ...(isCrowded ? standing : [])],
    pieces: isCrowded ? [] : standing.flatMap(piecesOf),
    exits: standing.flatMap((layer) => exitsOf(layer, extent)),
  }
}

type Layer = Scene['layers'][number]

/** Blank cells that reach the edge, and that walls shut off from all the rest. */
function outsideOf(blanks: Cell[], open: Layer[], width: number, height: number): Set<number> {
  const filled = new Set(open.flatMap(({ cells }) => (cells === blanks ? [] : cells.map(cellKey))))
  const isOnEdge = ({ x, y }: Cell) => x === 0 || y === 0 || x === width - 1 || y === height - 1
  const leaks = (cell: Cell) => neighboursOf(cell).some((next) => filled.has(cellKey(next)))
  const regions = regionsOf(blanks).filter((region) => region.some(isOnEdge) && !region.some(leaks))
  return new Set(regions.flat().map(cellKey))
}

function extentOf(layers: Layer[]): [Cell, Cell] {
  const from = { x: Infinity, y: Infinity }
  const to = { x: 0, y: 0 }
  for (const { cells } of layers) {
    for (const { x, y } of cells) {
      from.x = Math.min(from.x, x)
      from.y = Math.min(from.y, y)
      to.x = Math.max(to.x, x)
      to.y = Math.max(to.y, y)
    }
  }
  return [from.x === Infinity ? to : from, to]
}

function exitsOf({ look, cells }: Layer, [from, to]: Scene['extent']): Scene['exits'] {
  const edge = look.exit
  if (!edge) return []
  const onEdge = { right: { x: to.x }, bottom: { y: to.y }, left: { x: from.x }, top: { y: from.y } }[edge]
  const exits = cells.map((cell) => ({ ...cell, ...onEdge, look, edge }))
  return [...new Map(exits.map((exit) => [cellKey(exit), exit])).values()]
}

function beneath(layers: Layer[]): Layer[] {
  return layers.flatMap(({ look, cells }) => (look.under ? { look: look.under, cells } : []))
}

/** Ice under the player joins the ice around it. */
function merged(layers: Layer[]): Layer[] {
  const bySymbol = new Map<string, Layer>()
  for (const { look, cells } of layers) {
    bySymbol.set(look.symbol, { look, cells: cells.concat(bySymbol.get(look.symbol)?.cells ?? []) })
  }
  return [...bySymbol.values()]
}

function piecesOf({ look, cells }: Layer): Piece[] {
  if (look.shape !== 'block') return cells.map((cell) => ({ ...cell, look, cells: [ORIGIN] }))
  return regionsOf(cells).map((region) => {
    const place = region[0]!
    return { ...place, look, cells: region.map(({ x, y }) => ({ x: x - place.x, y: y - place.y })) }
  })
}

/** A crate is still the same crate on a goal, though its symbol differs. */
function kindOf({ look: { shape, symbol } }: Piece): string {
  return shape === 'crate' || shape === 'player' ? shape : `${shape} ${symbol}`
}

/** For each piece, the one that it was before: of its kind and in its place, or else the nearest that is left. */
export function originsOf<Before extends Piece>(pieces: readonly Piece[], before: readonly Before[]) {
  const placed = (piece: Piece) => `${kindOf(piece)} ${cellKey(piece)}`
  const left = new Map(before.map((piece) => [placed(piece), piece]))
  const take = (origin: Before | undefined) => (origin && left.delete(placed(origin)) ? origin : undefined)
  const nearest = (piece: Piece) =>
    [...left.values()]
      .filter((other) => kindOf(other) === kindOf(piece))
      .sort((a, b) => distance(a, piece) - distance(b, piece))[0]
  return pieces
    .map((piece) => take(left.get(placed(piece))))
    .map((origin, at) => origin ?? take(nearest(pieces[at]!)))
}
