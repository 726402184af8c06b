import type { StateGraph } from './graph'

/** How many states around a solution are searched for others as short. Scores depend on it. */
const NEARBY_STATES = 20_000

export interface Step {
  name: string
  /** Its position among the moves on offer. */
  index: number
  offered: number
  /** How many of the moves on offer are known to win as soon, itself included. */
  best: number
}

export interface Solution {
  steps: Step[]
  /** A state of the solution for which the script's estimate was too high. */
  overestimate?: { estimate: number; movesLeft: number }
}

/**
 * Of the solutions as short as `route`, plays the first in the script's order of moves. So the metrics along it do
 * not depend on which of them a search came upon.
 */
export function firstSolution(graph: StateGraph, route: readonly number[]): Solution {
  const { rules } = graph
  const distances = distancesNear(graph, route)
  const solution: Solution = { steps: [] }
  let { state, key } = rules.start
  for (let movesLeft = distances.get(route[0]!)!; ; movesLeft--) {
    const estimate = rules.estimate(state)
    if (estimate > movesLeft) solution.overestimate = { estimate, movesLeft }
    if (rules.won(state) !== (movesLeft === 0)) rules.refuseUnrepeatable()
    if (movesLeft === 0) return solution
    const moves = rules.moves(state, key)
    const best = moves.filter((move) => distances.get(graph.idOf(move.key) ?? -1) === movesLeft - 1)
    const move = best[0] ?? rules.refuseUnrepeatable()
    solution.steps.push({
      name: move.name,
      index: moves.indexOf(move),
      offered: moves.length,
      best: best.length,
    })
    ;({ state, key } = move)
  }
}

/** Spreads out from a route, through the states that could be part of one as short, and measures back from the wins. */
function distancesNear(graph: StateGraph, route: readonly number[]): Map<number, number> {
  const length = route.length - 1
  const depths = new Map(route.map((id, depth) => [id, depth]))
  const queue = route.slice(0, -1)
  const wins = [route.at(-1)!]
  const expanded = new Set<number>()
  for (let at = 0; at < queue.length && (at < length || depths.size < NEARBY_STATES); at++) {
    const id = queue[at]!
    const depth = depths.get(id)! + 1
    expanded.add(id)
    for (const next of graph.successors(id)) {
      if ((depths.get(next) ?? Infinity) <= depth) continue
      depths.set(next, depth)
      if (graph.bound(next) === 0) wins.push(next)
      else if (depth + graph.bound(next) <= length) queue.push(next)
    }
  }
  return graph.distancesTo(wins, expanded)
}
