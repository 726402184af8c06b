import { count } from '../../../core/text'
import type { Action } from '../actions'
import type { Board } from '../rules/board'
import type { Sight } from '../rules/sight'
import { Bounds } from './bounds'
import { actionsIn, type Run } from './cost'
import type { Grain } from './likeness'
import { Outlook } from './outlook'
import { Recall } from './recall'
import { search, type SearchPlan, type SearchResult } from './search'

export interface Answer {
  verdict: 'solved' | 'unsolvable' | 'undecided'
  solution?: Action[]
  /** It is proved that no solution is shorter. */
  optimal: boolean
  /** It is also proved best among the equally short ones, so a larger budget gives the same metrics. */
  settled: boolean
  /** No solution has fewer actions. */
  atLeast: number
  nodes: number
  /** What each stage found, for the trace. */
  log: string[]
}

/** Most levels are settled by one search of this size. */
const FIRST_TRY_NODES = 20_000
const FIRST_TRY_SHARE = 0.5

/** Searches for any solution, each with its share of the budget. */
const SCOUTS: { grain: Grain; greed: number; share: number; onlyIfStuck?: boolean }[] = [
  { grain: { radius: 3, timed: false }, greed: 1, share: 0.04 },
  { grain: { radius: 1, timed: false }, greed: 2, share: 0.02, onlyIfStuck: true },
  { grain: { radius: 3, timed: true }, greed: 2, share: 0.06, onlyIfStuck: true },
]

const PROOF_SHARE = 0.8

/** What is left goes to shortening the best run, or else to this last look for any. */
const LAST_SCOUT = { grain: { radius: 8, timed: false }, greed: 3 }

/** Budgets count nodes, so the answer is the same on every machine. */
export function solve(board: Board, sight: Sight, budget: number): Answer {
  return new Solver(board, sight, budget).run()
}

/** Closes the gap between the best legal run and the least that any run could cost. */
class Solver {
  private readonly outlook: Outlook
  private readonly bounds: Bounds
  private readonly sight: Sight
  private readonly budget: number
  private readonly log: string[] = []
  private best: Run | undefined
  private atLeast = 0
  private nodes = 0

  constructor(board: Board, sight: Sight, budget: number) {
    this.outlook = new Outlook(board, sight)
    this.bounds = new Bounds(this.outlook, sight)
    this.sight = sight
    this.budget = budget
  }

  run(): Answer {
    const { budget } = this
    const finished = this.seek('Direct search', {
      budget: Math.min(budget * FIRST_TRY_SHARE, FIRST_TRY_NODES),
    })
    for (const { grain, greed, share, onlyIfStuck } of SCOUTS) {
      if (this.best && (finished || onlyIfStuck)) break
      this.seek('Rough search', { grain, greed, budget: budget * share })
    }
    const landmarks = this.isOpen() ? this.prove(!finished) : []
    if (this.best) this.seek('Direct search', { landmarks, budget })
    else this.seek('Rough search', { ...LAST_SCOUT, landmarks, budget })
    const { best, nodes, log } = this
    const atLeast = Math.max(1, actionsIn(this.atLeast))
    const verdict = best ? 'solved' : atLeast === Infinity ? 'unsolvable' : 'undecided'
    const optimal = best !== undefined && atLeast >= best.actions.length
    const settled = this.atLeast >= (best?.cost ?? Infinity)
    return { verdict, solution: best?.actions, optimal, settled, atLeast, nodes, log }
  }

  private isOpen(): boolean {
    return this.atLeast < (this.best?.cost ?? Infinity) && this.nodes < this.budget
  }

  /** Searches legal world lines. True if it ended within its budget. */
  private seek(name: string, plan: Partial<SearchPlan> & { budget: number }): boolean {
    if (!this.isOpen()) return true
    const { run, nodes } = this.search(name, plan)
    this.best = run ?? this.best
    return nodes < plan.budget
  }

  /** Raises the lower bound with relaxed searches, each remembering what the one before should have. */
  private prove(forgetful: boolean): number[] {
    const recall = new Recall(this.outlook.board, this.sight, forgetful)
    const { landmarks, radii } = recall
    const until = this.nodes + (this.budget - this.nodes) * PROOF_SHARE
    while (this.isOpen() && this.nodes < until) {
      const { run } = this.search('Relaxed search', { landmarks, radii, budget: until - this.nodes })
      if (!run) break
      const legal = recall.review(run)
      if (legal && legal.cost < (this.best?.cost ?? Infinity)) this.best = legal
    }
    return landmarks
  }

  private search(name: string, plan: Partial<SearchPlan> & { budget: number }): SearchResult {
    const { outlook, bounds, sight } = this
    const below = this.best?.cost ?? Infinity
    const budget = Math.min(plan.budget, this.budget - this.nodes)
    const result = search({ outlook, bounds, sight, below, landmarks: [], greed: 1, ...plan, budget })
    this.nodes += result.nodes
    this.atLeast = Math.max(this.atLeast, result.atLeast)
    const found = result.run ? `a run of ${count(result.run.actions.length, 'action')}` : 'no new run'
    const proved = this.atLeast === Infinity ? 'none exists' : `any takes at least ${actionsIn(this.atLeast)}`
    this.log.push(`${name}, ${count(result.nodes, 'node')}: ${found}; ${proved}.`)
    return result
  }
}
