import type { Action } from '../actions'
import type { Board } from '../rules/board'
import type { Sight } from '../rules/sight'
import { survey } from '../survey'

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
  const { win, visited } = survey(board, sight, Math.min(budget, 20_000))
  return {
    verdict: win ? 'solved' : 'undecided',
    solution: win,
    optimal: false,
    atLeast: 1,
    nodes: visited,
    log: [],
  }
}
