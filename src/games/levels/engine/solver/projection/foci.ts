import type { Layout } from '../../rules/board'
import { EXIT, OPAQUE, SOLID, TUNNEL_MOUTH } from '../../rules/piece'
import type { Sight } from '../../rules/sight'
import type { Bounds } from '../bounds'
import { areNear, clustersOf } from '../clusters'
import { NEVER, Placements } from '../placements'
import type { Reachability } from '../reachability'
import type { Focus, Ground } from './projection'

export function groundOf(reachability: Reachability, bounds: Bounds, sight: Sight): Ground {
  const { board } = reachability
  const passable = new Uint8Array(board.scenery.length)
  const crossedUntil = new Int16Array(board.cells).fill(-1)
  const unshifted = new Placements(board, {})
  for (let point = 0; point < passable.length; point++) {
    if (bounds.from(point, board.timeDepth) === Infinity) continue
    passable[point] = 1
    for (const view of sight.alarms(point)) {
      for (const cell of unshifted.certainLine(sight, view) ?? []) {
        crossedUntil[cell] = Math.max(view.time, crossedUntil[cell]!)
      }
    }
  }
  for (const point of reachability.wins) passable[point] = 1
  return { reachability, sight, passable, crossedUntil }
}

/** What may be to blame if a level is unsolvable, cheapest first: no box, one, two neighbours, a cluster, all cover, any two. */
export function fociOf({ board, placements }: Reachability): Focus[] {
  const { movables } = board
  const boxes = [...movables.keys()].filter(
    (box) => isPlainBox(board, box) && placements.leaves[box] !== NEVER,
  )
  const pairs = boxes.flatMap((a) => boxes.filter((b) => a < b).map((b) => [a, b]))
  const few = [...boxes.map((box) => [box]), ...pairs.filter(([a, b]) => areNear(board, a!, b!))]
  const many = [...clustersOf(board, boxes), boxes.filter((box) => movables[box]!.traits & OPAQUE)]
  const listed = new Set(['', ...few.map(String)])
  const unlisted = (groups: number[][]) =>
    groups.filter((group) => !listed.has(String(group)) && listed.add(String(group)))
  const bothWays = (groups: number[][]) =>
    [false, true].flatMap((timed) => groups.map((group) => ({ boxes: group, timed })))
  return [
    { boxes: [], timed: false },
    ...bothWays(few),
    ...bothWays(unlisted(many)),
    ...unlisted(pairs).map((group) => ({ boxes: group, timed: false })),
  ]
}

/** Solid, always there, still until it is shifted, alone in its cell, and nothing besides. */
export function isPlainBox({ movables }: Layout, movable: number): boolean {
  const { traits, route, onlyAt, watch } = movables[movable]!
  return (
    (traits & (SOLID | EXIT | TUNNEL_MOUTH)) === SOLID &&
    route.length === 1 &&
    onlyAt === undefined &&
    !watch &&
    movables.every((other, at) => at === movable || !other.route.includes(route[0]!))
  )
}
