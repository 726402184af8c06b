import type { Action } from '../actions'
import type { Board } from '../rules/board'
import type { Sight } from '../rules/sight'
import { Bounds } from './bounds'
import { conflictsOf } from './conflicts'
import { ACTION, actionsIn } from './cost'
import { Outlook } from './outlook'
import { search, type Run, type SearchPlan } from './search'

export interface Answer {
  verdict: 'solved' | 'unsolvable' | 'undecided'
  solution?: Action[]
  /** It is proved that no solution is shorter. */
  optimal: boolean
  /** No solution has fewer actions. */
  atLeast: number
  nodes: number
  /** What each stage found, for the trace. */
  log: string[]
}

export function solve(board: Board, sight: Sight, budget: number): Answer {
  const outlook = new Outlook(board, sight)
  const bounds = new Bounds(outlook, sight)
  const log: string[] = []
  const landmarks: number[] = []
  let best: Run | undefined
  let atLeast = 0
  let nodes = 0
  const below = () => best?.cost ?? Infinity
  const attempt = (plan: Pick<SearchPlan, 'strict' | 'greed' | 'budget'>) => {
    const result = search({ outlook, bounds, sight, landmarks, below: below(), ...plan })
    nodes += result.nodes
    atLeast = Math.max(atLeast, result.atLeast)
    log.push(
      `${plan.strict ? 'strict' : 'lax'} g${plan.greed} n${result.nodes} lb${actionsIn(result.atLeast)} run${result.run?.actions.length} lm${landmarks.length}`,
    )
    return result
  }
  best = attempt({ strict: true, greed: 1, budget: budget / 3 }).run
  if (!best && atLeast < Infinity) best = attempt({ strict: true, greed: 3, budget: budget / 6 }).run
  while (atLeast < below() && nodes < budget) {
    const { run } = attempt({ strict: false, greed: 1, budget: budget - nodes })
    if (!run) break
    const conflicts = conflictsOf(board, sight, run.actions)
    if (conflicts.length === 0) best = run
    landmarks.push(...conflicts)
  }
  const verdict = best ? 'solved' : atLeast === Infinity ? 'unsolvable' : 'undecided'
  const optimal = best !== undefined && atLeast >= best.actions.length * ACTION
  return { verdict, solution: best?.actions, optimal, atLeast: actionsIn(atLeast), nodes, log }
}
