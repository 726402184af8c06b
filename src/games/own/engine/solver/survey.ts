import { routeTo, START, type StateGraph } from './graph'

/** Scores depend on it, so a change needs a new `engineVersion`. */
export const SURVEY_STATES = 10_000

export interface Survey {
  /** The states met before the first win. */
  states: number
  /** How many of them are known to be lost. */
  lost: number
  /** A shortest way to a win, if the survey got that far. */
  route?: number[]
}

/** Breadth first in the script's order of moves. The estimate does not steer it, so a better one moves no score. */
export function survey(graph: StateGraph): Survey {
  const parents = new Map([[START, START]])
  const met = [START]
  const expanded: number[] = []
  let winAt = graph.bound(START) === 0 ? 0 : Infinity
  // The states before the win are all expanded, so that one with no way on is seen to be lost.
  for (let at = 0; at < Math.min(met.length, winAt) && met.length < SURVEY_STATES; at++) {
    const id = met[at]!
    expanded.push(id)
    for (const next of graph.successors(id)) {
      if (parents.has(next)) continue
      if (graph.bound(next) === 0) winAt = Math.min(winAt, met.length)
      parents.set(next, id)
      met.push(next)
    }
  }
  const mayWin = (id: number) => graph.bound(id) < Infinity
  const hopeful = graph.distancesTo(met.slice(expanded.length).filter(mayWin), expanded.filter(mayWin))
  const before = met.slice(0, Math.min(winAt, SURVEY_STATES))
  return {
    states: before.length,
    lost: before.filter((id) => !hopeful.has(id)).length,
    route: winAt < Infinity ? routeTo(met[winAt]!, (id) => parents.get(id)!) : undefined,
  }
}
