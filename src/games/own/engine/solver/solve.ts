import { count } from '#core/text'
import type { CheckedRules } from './checked-rules'
import type { Fault } from './fault'
import { StateGraph } from './graph'
import { search } from './search'
import { firstSolution, type Solution, type Step } from './solution'
import { survey } from './survey'

export type Answer = {
  /** How many states the search held. */
  states: number
  /** Why the script's estimate was not trusted. */
  caution?: Fault
} & (
  | { verdict: 'solved'; optimal: boolean; steps: Step[]; survey: { states: number; lost: number } }
  | { verdict: 'unsolvable' }
  | { verdict: 'undecided'; atLeast: number }
)

/** An estimate that is caught too high proves nothing, so the level is then solved again without it. */
export function solve(rules: CheckedRules, maxStates: number): Answer {
  const guided = attempt(rules, maxStates, true)
  if (!guided.caution) return guided
  const plain = attempt(rules, maxStates, false)
  return plain.verdict === 'solved' ? { ...plain, optimal: true, caution: guided.caution } : guided
}

function attempt(rules: CheckedRules, maxStates: number, usesEstimate: boolean): Answer {
  const graph = new StateGraph(rules, usesEstimate)
  const found = search(graph, maxStates)
  const states = graph.size
  if (found.verdict === 'undecided') return { ...found, states }
  // The survey ignores the estimate, so it also tests what a search concluded from it.
  const { route: surveyed, ...counts } = survey(graph)
  const route = surveyed ?? (found.verdict === 'solved' && found.route)
  if (!route) {
    rules.checkWonHasAnswered()
    return { verdict: 'unsolvable', states }
  }
  const { steps, overestimate } = firstSolution(graph, route)
  const caution = overestimate && cautionOf(overestimate, rules)
  return { verdict: 'solved', optimal: !caution || Boolean(surveyed), steps, survey: counts, states, caution }
}

function cautionOf(
  { estimate, movesLeft }: NonNullable<Solution['overestimate']>,
  rules: CheckedRules,
): Fault {
  const state = movesLeft === 0 ? 'that is won' : `that wins in ${count(movesLeft, 'move')}`
  return {
    cause: `estimate(state) gave ${estimate} for a state ${state}`,
    fix: 'It must never be more than the moves left.',
    line: rules.lineOf('estimate'),
  }
}
