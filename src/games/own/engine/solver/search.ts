import { routeTo, START, type StateGraph } from './graph'

export type SearchResult =
  | { verdict: 'solved'; route: number[] }
  | { verdict: 'unsolvable' }
  | { verdict: 'undecided'; atLeast: number }

const UNSEEN = 2 ** 30 - 1

/**
 * A*, which is breadth first where the script gives no estimate. A state is opened again when a shorter way to it
 * turns up, so the estimate need not be consistent. The graph must be new, as its size is held to the budget.
 */
export function search(graph: StateGraph, maxStates: number): SearchResult {
  const depths = [0]
  const parents = [START]
  const expandedAt = [UNSEEN]
  // Open states by the shortest solution that they might be part of. Taking the newest first heads for a win.
  const open = new Map([[graph.bound(START), [START]]])
  for (let length = graph.bound(START); length < Infinity; length = shortest(open)) {
    const stack = open.get(length)!
    for (let id = stack.pop(); id !== undefined; id = stack.pop()) {
      if (graph.bound(id) === 0) return { verdict: 'solved', route: routeTo(id, (child) => parents[child]!) }
      if (expandedAt[id] === depths[id]) continue
      if (graph.size > maxStates) return { verdict: 'undecided', atLeast: length }
      expandedAt[id] = depths[id]!
      const depth = depths[id]! + 1
      for (const next of graph.successors(id)) {
        if (next === depths.length) expandedAt.push(UNSEEN)
        else if (depths[next]! <= depth) continue
        depths[next] = depth
        parents[next] = id
        const through = depth + graph.bound(next)
        if (through <= length) stack.push(next)
        else if (open.has(through)) open.get(through)!.push(next)
        else if (through < Infinity) open.set(through, [next])
      }
    }
    open.delete(length)
  }
  return { verdict: 'unsolvable' }
}

function shortest(open: Map<number, unknown>): number {
  let least = Infinity
  for (const length of open.keys()) least = Math.min(least, length)
  return least
}
