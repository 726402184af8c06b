import { distancesTo, LOST, routeTo, START, type StateGraph } from './graph'
import { IntList } from './int-list'

/** Scores depend on it, so a change needs a new `engineVersion`. */
export const SURVEY_STATES = 10_000

interface Survey {
  /** The states met before the first win. */
  states: number
  /** How many of them are known to be lost. */
  lost: number
  /** A shortest way to a win, if the survey got that far. */
  route?: number[]
}

/** Breadth first in the script's order of moves. The estimate does not steer it, so a better one moves no score. */
export function survey(graph: StateGraph): Survey {
  const [isMet, parents] = [new IntList(), new IntList()]
  const met = [START]
  isMet.set(START, 1)
  let winAt = graph.bound(START) === 0 ? 0 : Infinity
  let expanded = 0
  // It goes on to expand all the states before the win, so that one with no way on is seen to be lost.
  for (; expanded < Math.min(met.length, winAt) && met.length < SURVEY_STATES; expanded++) {
    const id = met[expanded]!
    for (let move = 0, moves = graph.expand(id); move < moves; move++) {
      const next = graph.successor(id, move)
      if (isMet.get(next)) continue
      if (graph.bound(next) === 0) winAt = Math.min(winAt, met.length)
      isMet.set(next, 1)
      parents.set(next, id)
      met.push(next)
    }
  }
  // A state may still win if it leads to a win, or to a state beyond the survey.
  const mayWin = (id: number) => graph.bound(id) < LOST
  const distanceOf = distancesTo(
    graph,
    met.slice(expanded).filter(mayWin),
    met.slice(0, expanded).filter(mayWin),
  )
  const before = met.slice(0, Math.min(winAt, SURVEY_STATES))
  return {
    states: before.length,
    lost: before.filter((id) => distanceOf(id) < 0).length,
    route: winAt < Infinity ? routeTo(met[winAt]!, parents) : undefined,
  }
}
