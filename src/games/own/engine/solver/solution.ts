import { distancesTo, START, type StateGraph } from './graph'
import { IntList } from './int-list'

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
  const distanceOf = distancesNear(graph, route)
  const solution: Solution = { steps: [] }
  let { state, key } = rules.start
  for (let movesLeft = distanceOf(START); ; movesLeft--) {
    const estimate = rules.estimate(state)
    if (estimate > movesLeft) solution.overestimate = { estimate, movesLeft }
    if (rules.won(state) !== (movesLeft === 0)) rules.refuseUnrepeatable()
    if (movesLeft === 0) return solution
    const moves = rules.moves(state, key)
    const best = moves.filter((move) => distanceOf(graph.idOf(move.key)) === movesLeft - 1)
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
function distancesNear(graph: StateGraph, route: readonly number[]) {
  const length = route.length - 1
  // One more than the fewest moves known to a state, so that 0 is a state not met.
  const reached = new IntList()
  route.forEach((id, depth) => reached.set(id, depth + 1))
  const queue = route.slice(0, -1)
  const wins = route.slice(-1)
  let taken = 0
  for (let met = 0; taken < queue.length && (taken < length || met < NEARBY_STATES); taken++) {
    const id = queue[taken]!
    const depth = reached.get(id)
    for (let move = 0, moves = graph.expand(id); move < moves; move++) {
      const next = graph.successor(id, move)
      if (reached.get(next) === 0) met++
      else if (reached.get(next) <= depth + 1) continue
      reached.set(next, depth + 1)
      if (graph.bound(next) === 0) wins.push(next)
      else if (depth + graph.bound(next) <= length) queue.push(next)
    }
  }
  return distancesTo(graph, wins, queue.slice(0, taken))
}
