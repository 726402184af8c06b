import type { Action } from '../actions'
import type { Position } from '../pack'
import { distanceBetween, positionOf, type Board } from '../rules/board'
import { EXIT, NOWHERE, SOLID } from '../rules/piece'
import { Sight } from '../rules/sight'
import { Reachability } from '../solver/reachability'
import { search } from '../solver/search'

export interface Reach {
  /** By `(t * height + y) * width + x`: 1 where some legal run has the player stand. */
  reached: Uint8Array
  /** It is proved that nothing else can be reached. */
  complete: boolean
  /** A run to the reachable cell that is nearest to an exit. Absent in a level without one. */
  nearest?: { position: Position; actions: Action[]; stepsShort: number }
}

const EXACT_NODES = 20_000
const ROUGH_NODES = 150_000

/** Where and when the player can stand, and how near to an exit that gets. */
export function reachOf(board: Board): Reach {
  const sight = new Sight(board)
  const reachability = new Reachability(board, sight)
  const remoteness = remotenessOf(board)
  const reached = new Uint8Array(board.scenery.length)
  let nearest = { point: board.start, actions: [] as Action[] }
  reached[board.start] = 1

  function onReach(point: number, actions: () => Action[]): void {
    reached[point] = 1
    if (remoteness[point % board.cells]! < remoteness[nearest.point % board.cells]!) {
      nearest = { point, actions: actions() }
    }
  }

  const plan = {
    reachability,
    sight,
    bounds: { from: () => 0 },
    landmarks: [],
    greed: 1,
    below: Infinity,
    onReach,
  }
  const allPossibleReached = () =>
    reachability.ceilings.every((ceiling, point) => ceiling === 0 || reached[point] === 1) &&
    reachability.wins.every((point) => reached[point] === 1)
  let complete = search({ ...plan, budget: EXACT_NODES }).atLeast === Infinity || allPossibleReached()
  if (!complete) {
    search({ ...plan, granularity: { radius: 1, timed: false }, budget: ROUGH_NODES + 2 * reached.length })
    complete = allPossibleReached()
  }
  const stepsShort = remoteness[nearest.point % board.cells]! % board.cells
  if (Number.isNaN(stepsShort)) return { reached, complete }
  return {
    reached,
    complete,
    nearest: { position: positionOf(board, nearest.point), actions: nearest.actions, stepsShort },
  }
}

/** By cell, the steps to an exit round the lasting walls. A cell that is walled off has its distance plus `cells`. */
function remotenessOf(board: Board): number[] {
  const { pieces, movables, neighbours, cells } = board
  const exits = [...new Set(pieces.filter(({ traits }) => traits & EXIT).flatMap(({ route }) => route))]
  const lasting = pieces.filter(
    (piece) => piece.onlyAt === undefined && !piece.patrols && !movables.includes(piece),
  )
  const walls = new Set(lasting.filter(({ traits }) => traits & SOLID).map(({ route }) => route[0]))
  const remoteness = Array.from({ length: cells }, (_, cell) =>
    exits.reduce((least, exit) => Math.min(least, cells + distanceBetween(board, cell, exit)), Infinity),
  )
  for (const exit of exits) remoteness[exit] = 0
  const queue = [...exits]
  for (const cell of queue) {
    for (const next of neighbours.subarray(cell * 4, cell * 4 + 4)) {
      if (next === NOWHERE || walls.has(next) || remoteness[next]! < cells) continue
      remoteness[next] = remoteness[cell]! + 1
      queue.push(next)
    }
  }
  return remoteness
}
