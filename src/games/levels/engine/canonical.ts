import { redirected, type Action } from './actions'
import { extentOf, type Extent, type Frame } from './extent'
import { layoutOf, type Layout } from './rules/board'
import {
  NOWHERE,
  OPAQUE,
  plannedCell,
  PRESENT,
  PULLABLE,
  SOLID,
  TUNNEL_MOUTH,
  type Piece,
} from './rules/piece'

/** The one layout of all levels that differ only in orientation, in names, in order or in what cannot matter. */
export interface CanonicalForm {
  layout: Layout
  /** From an action on that layout to the same one on the level as it is drawn. */
  ownAction: (action: Action) => Action
}

/** The four turns and their mirror images, the level as drawn first. The flips come before the swap of x and y. */
export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  flipX: (bits & 1) !== 0,
  flipY: (bits & 2) !== 0,
  swap: (bits & 4) !== 0,
}))

type Symmetry = (typeof SYMMETRIES)[number]

/** A frame under a symmetry. */
interface Orientation {
  width: number
  height: number
  /** Where a cell, or a point, of the level's own map goes. */
  cellOf: (cell: number) => number
  pointOf: (point: number) => number
  /** By direction in this orientation, the level's own. */
  ownDirections: number[]
}

/**
 * Crops a board to its extent, and turns it so that it reads lowest: wide rather than tall, with the start towards
 * the north-west. The keys describe the whole layout, so orientations that tie give the same one. Their order is
 * part of the score: changing it needs a new engine version.
 */
export function canonicalFormOf(board: Layout, margin: number): CanonicalForm {
  const extent = extentOf(board, margin)
  const ranks = stackRanks(board, extent.pieces)
  const piecesIn = (orientation: Orientation) =>
    extent.pieces
      .map((piece, at) => turned(piece, ranks[at]!, orientation))
      .sort((a, b) => compareKeys(a.key, b.key))
  const sorted = (cells: Set<number>, { cellOf }: Orientation) => [...cells].map(cellOf).sort((a, b) => a - b)
  const orientation = lowestBy(
    SYMMETRIES.map((symmetry) => orientationOf(board, extent.frame, symmetry)),
    ({ height, pointOf }) => [height, pointOf(board.start)],
    (one) => piecesIn(one).flatMap(({ key }) => key),
    (one) => sorted(extent.floor, one),
    (one) => sorted(extent.windows, one),
  )
  const { timeDepth, riftDelta, maxPushChain, allowPull } = board
  const { width, height, pointOf, ownDirections } = orientation
  const pieces = [...piecesIn(orientation).map(({ piece }) => piece), ...wallsAround(extent, orientation)]
  const start = pointOf(board.start)
  return {
    layout: layoutOf({ width, height, timeDepth, start, riftDelta, maxPushChain, allowPull, pieces }),
    ownAction: (action) => redirected(action, ownDirections),
  }
}

function orientationOf(board: Layout, frame: Frame, { flipX, flipY, swap }: Symmetry): Orientation {
  const [width, height] = swap ? [frame.height, frame.width] : [frame.width, frame.height]
  function cellOf(cell: number): number {
    const [x, y] = [(cell % board.width) - frame.x, Math.floor(cell / board.width) - frame.y]
    const [across, down] = [flipX ? frame.width - 1 - x : x, flipY ? frame.height - 1 - y : y]
    return swap ? across * width + down : down * width + across
  }
  const [north, south] = flipY ? [2, 0] : [0, 2]
  const [east, west] = flipX ? [3, 1] : [1, 3]
  return {
    width,
    height,
    cellOf,
    pointOf: (point) => Math.floor(point / board.cells) * width * height + cellOf(point % board.cells),
    ownDirections: swap ? [west, south, east, north] : [north, east, south, west],
  }
}

/** The piece in an orientation, and a key that holds all that the searches read of it. */
function turned(own: Piece, rank: number, { cellOf, pointOf }: Orientation): { piece: Piece; key: number[] } {
  const { traits, onlyAt = -1, watch } = own
  const route = own.route.map(cellOf)
  const target = own.target === NOWHERE ? NOWHERE : pointOf(own.target)
  return {
    piece: { ...own, route, target },
    key: [rank, traits, onlyAt, watch?.delay ?? -1, watch?.range ?? -1, target, route.length, ...route],
  }
}

/**
 * Of two tunnels or two pullable pieces at one point, the rules take the first in the level's list. Ranking the
 * later one higher keeps that order, and leaves all other pieces free to be sorted.
 */
function stackRanks({ cells, timeDepth }: Layout, pieces: readonly Piece[]): number[] {
  const stacks = [TUNNEL_MOUTH, PULLABLE].map((trait) => ({ trait, heights: new Map<number, number>() }))
  return pieces.map((piece) => {
    const joined = stacks.filter(({ trait }) => piece.traits & trait)
    const points = []
    for (let time = 0; joined.length > 0 && time < timeDepth; time++) {
      if (plannedCell(piece, time) !== NOWHERE) points.push(time * cells + plannedCell(piece, time))
    }
    let rank = 0
    for (const { heights } of joined)
      for (const point of points) rank = Math.max(rank, heights.get(point) ?? 0)
    for (const { heights } of joined) for (const point of points) heights.set(point, rank + 1)
    return rank
  })
}

function wallsAround({ floor, windows }: Extent, { width, height, cellOf }: Orientation): Piece[] {
  const traits = Array<number>(width * height).fill(PRESENT | SOLID | OPAQUE)
  for (const cell of windows) traits[cellOf(cell)] = PRESENT | SOLID
  for (const cell of floor) traits[cellOf(cell)] = 0
  return traits.flatMap((traits, cell) =>
    traits === 0
      ? []
      : {
          id: '',
          index: -1,
          kind: 'wall',
          traits,
          onlyAt: undefined,
          patrols: false,
          route: [cell],
          target: NOWHERE,
          watch: undefined,
        },
  )
}

/** The first of the lowest. A later key is worked out only for those that the earlier ones leave tied. */
function lowestBy<T>(all: T[], ...keys: ((one: T) => number[])[]): T {
  let tied = all
  for (const keyOf of keys) {
    if (tied.length === 1) break
    const keyed = tied.map((one) => ({ one, key: keyOf(one) })).sort((a, b) => compareKeys(a.key, b.key))
    tied = keyed.filter(({ key }) => compareKeys(key, keyed[0]!.key) === 0).map(({ one }) => one)
  }
  return tied[0]!
}

function compareKeys(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((value, place) => value !== b[place])
  return at < 0 || at >= b.length ? a.length - b.length : a[at]! - b[at]!
}
