import { LOST, routeTo, START, type StateGraph } from './graph'
import { IntList } from './int-list'

type SearchResult =
  | { verdict: 'solved'; route: number[] }
  | { verdict: 'unsolvable' }
  | { verdict: 'undecided'; atLeast: number }

/**
 * A*, which is breadth first where the script gives no estimate. A state is opened again when a shorter way to it
 * turns up, so the estimate need not be consistent. The graph must be new, as its size is held to the budget.
 */
export function search(graph: StateGraph, maxStates: number): SearchResult {
  const [depths, parents, closed] = [new IntList(), new IntList(), new IntList()]
  depths.push(0)
  // Open states by the shortest solution that they might be part of. Taking the newest first heads for a win.
  const open = new Map([[graph.bound(START), [START]]])
  for (let length = graph.bound(START); length < LOST; length = shortest(open)) {
    const stack = open.get(length)!
    while (stack.length > 0) {
      const id = stack.pop()!
      if (graph.bound(id) === 0) return { verdict: 'solved', route: routeTo(id, parents) }
      if (closed.get(id)) continue
      if (graph.size > maxStates) return { verdict: 'undecided', atLeast: length }
      closed.set(id, 1)
      const depth = depths.get(id) + 1
      for (let move = 0, moves = graph.expand(id); move < moves; move++) {
        const next = graph.successor(id, move)
        if (next < depths.length && depths.get(next) <= depth) continue
        depths.set(next, depth)
        parents.set(next, id)
        closed.set(next, 0)
        if (graph.bound(next) === LOST) continue
        const through = Math.min(depth + graph.bound(next), LOST - 1)
        const others = through <= length ? stack : open.get(through)
        if (others) others.push(next)
        else open.set(through, [next])
      }
    }
    open.delete(length)
  }
  return { verdict: 'unsolvable' }
}

function shortest(open: Map<number, unknown>): number {
  let least = LOST
  for (const length of open.keys()) least = Math.min(least, length)
  return least
}
