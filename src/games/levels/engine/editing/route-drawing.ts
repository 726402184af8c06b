import type { Cell, Instance, Pack } from '../pack'
import { cellsBetween, isOnBoard, sameCell, shifted } from './cells'
import { homeOf, routeOf, stopsOf, type Route } from './routes'

/* A way is the cells after one cell up to another, each beside the last. */

const keyOf = ({ x, y }: Cell) => `${x},${y}`

type ObstacleIn = (cell: Cell) => Instance | undefined

/** The objects that stand still, which the patrol of `id` cannot step onto. */
function obstaclesFor(pack: Pack, id: string): ObstacleIn {
  const still = pack.level.instances.filter((other) => other.id !== id && !routeOf(pack, other))
  const byCell = new Map(still.map((other) => [keyOf(homeOf(pack, other)), other]))
  return (cell) => byCell.get(keyOf(cell))
}

/** Along one axis and then the other, as guards walk. A way that turns straight back comes last. */
function cornerWays(route: Route, to: Cell): Cell[][] {
  const from = route.cells.at(-1)!
  const behind = stopsOf(route).at(-2)?.cell
  const via = (corner: Cell) => [...cellsBetween(from, corner), ...cellsBetween(corner, to)]
  const ways = [via({ x: to.x, y: from.y }), via({ x: from.x, y: to.y })]
  return sameCell(ways[0]![0], behind) ? ways.toReversed() : ways
}

function shortestWay(pack: Pack, from: Cell, to: Cell, obstacleIn: ObstacleIn): Cell[] | undefined {
  // Searched from the goal, so that each cell knows the next one on the way there.
  const onward = new Map([[keyOf(to), to]])
  const reached = [to]
  for (const cell of reached) {
    for (const side of [
      shifted(cell, 0, -1),
      shifted(cell, 1, 0),
      shifted(cell, 0, 1),
      shifted(cell, -1, 0),
    ]) {
      if (onward.has(keyOf(side)) || !isOnBoard(pack, side) || obstacleIn(side)) continue
      onward.set(keyOf(side), cell)
      reached.push(side)
    }
  }
  if (!onward.has(keyOf(from))) return undefined
  const way: Cell[] = []
  for (let cell = from; !sameCell(cell, to); way.push(cell)) cell = onward.get(keyOf(cell))!
  return way
}

/** The route as a loop, with the steps that take the patrol from its last cell back to its first. */
export function closed(pack: Pack, id: string, route: Route): Route {
  const { cells } = route
  const [first, last] = [cells[0]!, cells.at(-1)!]
  if (route.loops) return route
  const obstacleIn = obstaclesFor(pack, id)
  const wayHome =
    cornerWays(route, first).find((way) => !way.some(obstacleIn)) ??
    shortestWay(pack, last, first, obstacleIn) ??
    cells.toReversed().slice(1)
  return { cells: [...cells, ...wayHome.slice(0, -1)], loops: true }
}

/** The route without its last cells, if the way goes back over exactly those. */
function shortened(route: Route, way: readonly Cell[]): Route | undefined {
  const stops = stopsOf(route)
  if (!way.every((cell, back) => sameCell(cell, stops.at(-2 - back)?.cell))) return undefined
  const turns = stops.slice(0, stops.length - way.length).reduce((sum, stop) => sum + stop.turns, 0)
  return { cells: route.cells.slice(0, turns), loops: false }
}

/**
 * The route led on to a cell, or as far as the obstacle that stops it. Going back over its last cells takes them
 * away, and coming round to its first cell closes it.
 */
export function ledTo(
  pack: Pack,
  id: string,
  route: Route,
  cell: Cell,
): { route: Route; obstacle?: Instance } {
  const { cells } = route
  const [first, last] = [cells[0]!, cells.at(-1)!]
  const isFirst = sameCell(cell, first)
  if (route.loops ? isFirst : sameCell(cell, last)) return { route }
  const ways = cornerWays(route, cell)
  const retraced = ways.map((way) => shortened(route, way))
  const shorter = isFirst && retraced.includes(undefined) ? undefined : retraced.find(Boolean)
  if (shorter) return { route: shorter }
  if (isFirst) return { route: closed(pack, id, route) }

  const obstacleIn = obstaclesFor(pack, id)
  const way = ways.find((each) => !each.some(obstacleIn)) ?? cellsBetween(last, cell)
  const blockedAt = way.findIndex(obstacleIn)
  const steps = blockedAt < 0 ? way : way.slice(0, blockedAt)
  return {
    route: steps.length > 0 ? { cells: [...cells, ...steps], loops: false } : route,
    obstacle: way[blockedAt] && obstacleIn(way[blockedAt]),
  }
}
