import { count } from '#core/text'
import type { Action } from '../actions'
import type { Layout } from '../rules/board'
import type { Sight } from '../rules/sight'
import { audit } from './audit'
import { Bounds } from './bounds'
import { clustersOf } from './clusters'
import { actionsIn, type Run } from './cost'
import { nearbyShifts, type Leeway, type Shift } from './nearby-shifts'
import { NoveltySearch } from './novelty'
import { fociOf, groundOf } from './projection/foci'
import { project, type Focus } from './projection/projection'
import { Reachability, type Assumption } from './reachability'
import { Refinement } from './refinement'
import { search, type SearchPlan, type SearchResult } from './search'
import type { Granularity } from './timeline-classes'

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

/** A search for any solution, with its share of the budget. */
interface RoughSearch {
  granularity: Granularity
  greed: number
  share: number
  assumption?: Assumption
}

/** The first shortens a run as well. The others run only while there is none. */
const ROUGH_SEARCHES: RoughSearch[] = [
  { granularity: { radius: 3, timed: false }, greed: 1, share: 0.04 },
  { granularity: { radius: 2, timed: false }, greed: 1.5, share: 0.04, assumption: 'no-new-cover' },
  { granularity: { radius: 0, timed: false }, greed: 1, share: 0.02, assumption: 'no-shifts' },
  { granularity: { radius: 1, timed: false }, greed: 2, share: 0.02 },
  { granularity: { radius: 3, timed: true }, greed: 2, share: 0.06 },
]

/** A node's work grows with the movables, so beyond this many the budget shrinks in step. */
const MOVABLES_AT_FULL_BUDGET = 12

/** Most proofs by projection are short, so every focus gets a little before any gets more. */
const FIRST_PROJECTIONS = { each: 0.005, all: 0.12 }
const SECOND_PROJECTIONS = { each: 0.035, all: 0.14 }

const IMPASSE_SHARES = { all: 0.1, likeliest: 0.1 }

const NOVELTY_SHARE = 0.15

/**
 * How a run's shifts are varied to shorten it. A rough search keeps the quickest way to each layout, which is often
 * too late to win, so it also pays to hold the shifts near their times.
 */
const NARROW_LEEWAYS: Leeway[] = [
  { distance: 0, time: Infinity },
  { distance: 0, time: 3 },
]
const ALL_LEEWAYS: Leeway[] = [...NARROW_LEEWAYS, { distance: 1, time: 3 }]
const SHORTENING_SHARE = 0.05

const PROOF_SHARE = 0.8

/** What is left goes to shortening the best run, or, if the rough searches found none, to this last one. */
const LAST_ROUGH_SEARCH: RoughSearch = { granularity: { radius: 8, timed: false }, greed: 3, share: 0.2 }

/** Budgets count nodes, so the answer is the same on every machine. */
export function solve(board: Layout, sight: Sight, budget: number): Answer {
  return new Solver(board, sight, budget).run()
}

/** Closes the gap between the best legal run and the least that any run could cost. */
class Solver {
  private readonly reachability: Reachability
  private readonly bounds: Bounds
  private readonly budget: number
  private readonly log: string[] = []
  private best: Run | undefined
  private atLeast = 0
  private nodes = 0

  constructor(
    board: Layout,
    private readonly sight: Sight,
    budget: number,
  ) {
    this.reachability = new Reachability(board, sight)
    this.bounds = new Bounds(this.reachability, sight)
    this.budget = budget * Math.min(1, MOVABLES_AT_FULL_BUDGET / board.movables.length)
  }

  run(): Answer {
    const { budget } = this
    this.atLeast = this.bounds.from(this.reachability.board.start, this.reachability.board.timeDepth)
    if (this.atLeast === Infinity)
      this.log.push('No exit can be reached, however the movable objects give way.')
    const finished = this.seek('Direct search', {
      budget: Math.min(budget * FIRST_TRY_SHARE, FIRST_TRY_NODES),
    })
    for (const rough of ROUGH_SEARCHES) {
      if (this.isOpen() && (!this.best || (!finished && rough === ROUGH_SEARCHES[0])))
        this.searchRoughly(rough)
    }
    const stuck = !this.best
    let novelty: NoveltySearch | undefined
    if (stuck && this.isOpen()) {
      const unfinished = this.project(fociOf(this.reachability), FIRST_PROJECTIONS)
      novelty = this.searchNovelty()
      this.project(unfinished, SECOND_PROJECTIONS)
      this.lookForImpasse()
    }
    const refinement = new Refinement(this.reachability.board, this.sight, !finished)
    const { landmarks } = refinement
    const { granularity, greed, share } = LAST_ROUGH_SEARCH
    const left = budget - this.nodes
    const spare = stuck ? left - budget * share : left * PROOF_SHARE
    this.prove(refinement, novelty ? spare / 2 : spare)
    if (novelty) this.tryMoreRuns(novelty, spare / 2)
    if (stuck) this.seek('Rough search', { granularity, greed, landmarks, budget })
    if (this.best) this.seek('Direct search', { landmarks, budget })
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

  private searchRoughly({ granularity, greed, share, assumption }: RoughSearch): void {
    const reachability = assumption
      ? new Reachability(this.reachability.board, this.sight, assumption)
      : this.reachability
    const bounds = assumption ? new Bounds(reachability, this.sight) : this.bounds
    this.seek('Rough search', { reachability, bounds, granularity, greed, budget: this.budget * share })
  }

  /** Searches legal world lines. True if it ended within its budget. */
  private seek(name: string, plan: Partial<SearchPlan> & { budget: number }): boolean {
    if (!this.isOpen()) return true
    const { run, nodes } = this.search(name, plan)
    this.best = run ?? this.best
    return nodes < plan.budget
  }

  /** Tries to prove that there is no solution. It gives the foci that ran out of budget. */
  private project(foci: readonly Focus[], shares: { each: number; all: number }): Focus[] {
    if (this.best || !this.isOpen() || foci.length === 0) return []
    const ground = groundOf(this.reachability, this.bounds, this.sight)
    const before = this.nodes
    const until = Math.min(this.budget, before + this.budget * shares.all)
    const unfinished: Focus[] = []
    for (const focus of foci) {
      const budget = Math.min(this.budget * shares.each, until - this.nodes)
      // Following the same boxes more closely would take longer still.
      const isWorthTrying = budget > 0 && !unfinished.some(({ boxes }) => boxes === focus.boxes)
      const result = isWorthTrying ? project(ground, focus, budget) : undefined
      this.nodes += result?.nodes ?? 0
      if (!result || result.outcome === 'unfinished') unfinished.push(focus)
      if (result?.outcome !== 'no-way-out') continue
      this.atLeast = Infinity
      break
    }
    this.note('Projections', this.nodes - before)
    return unfinished
  }

  /** Projections forget the player's past. These searches can remember it, with one cluster of movables and no other. */
  private lookForImpasse(): void {
    const { board } = this.reachability
    const clusters = clustersOf(board, [...board.movables.keys()])
    let likeliest: Refinement | undefined
    for (const cluster of clusters.length > 1 ? clusters : []) {
      if (this.best || !this.isOpen()) return
      const [refinement, before] = [new Refinement(board, this.sight, true, cluster), this.atLeast]
      const finished = this.prove(refinement, (this.budget * IMPASSE_SHARES.all) / clusters.length)
      if (!finished && this.atLeast > before) likeliest = refinement
    }
    if (likeliest && !this.best) this.prove(likeliest, this.budget * IMPASSE_SHARES.likeliest)
  }

  /** It gives the search if that found a run, since it may find more. */
  private searchNovelty(): NoveltySearch | undefined {
    if (!this.isOpen()) return undefined
    const novelty = new NoveltySearch(this.reachability.board, this.bounds, this.sight)
    const { actions, nodes } = novelty.next(Math.min(this.budget * NOVELTY_SHARE, this.budget - this.nodes))
    this.nodes += nodes
    this.best = actions && this.audit(actions).run
    this.note('Novelty search', nodes, this.best)
    if (!this.best) return undefined
    this.shortenBest()
    return novelty
  }

  /** A run on another errand often shortens further than the first. */
  private tryMoreRuns(novelty: NoveltySearch, budget: number): void {
    if (!this.isOpen()) return
    const before = { nodes: this.nodes, best: this.best, lines: this.log.length }
    const until = Math.min(this.budget, this.nodes + budget)
    const tried = new Set<string>()
    while (this.isOpen() && this.nodes < until) {
      const { actions, nodes } = novelty.next(until - this.nodes)
      this.nodes += nodes + (actions?.length ?? 0)
      if (!actions) break
      const { run, shifts } = this.audit(actions)
      const { best } = this
      if (run && run.cost < best!.cost) this.best = run
      const errand = String([...new Set(shifts.map(({ cell, action }) => `${cell} ${action}`))].sort())
      if (!tried.has(errand)) this.varyShifts(shifts, NARROW_LEEWAYS)
      tried.add(errand)
      if (this.best !== best) this.shortenBest()
    }
    // A hundred small searches would drown the trace, so one line stands for them.
    this.log.length = before.lines
    this.note('More runs', this.nodes - before.nodes, this.best === before.best ? undefined : this.best)
  }

  /** A novelty search's runs wander. This puts their shifts in a better order, and drops the needless ones. */
  private shortenBest(): void {
    for (let last: Run | undefined; this.best && this.best !== last;) {
      last = this.best
      this.varyShifts(this.audit(last.actions).shifts, ALL_LEEWAYS)
    }
  }

  /** Stops at the first leeway that gives a better run. */
  private varyShifts(shifts: readonly Shift[], leeways: readonly Leeway[]): void {
    const { best } = this
    for (const leeway of leeways) {
      if (this.best !== best) return
      this.seek('Rough search', {
        granularity: { radius: Infinity, timed: false },
        allows: nearbyShifts(this.reachability.board, shifts, leeway),
        budget: this.budget * SHORTENING_SHARE,
      })
    }
  }

  private audit(actions: Action[]) {
    return audit(this.reachability.board, this.sight, [], actions)
  }

  /**
   * Raises the lower bound with relaxed searches, each remembering what the one before should have.
   * True if it ended within its budget.
   */
  private prove(refinement: Refinement, budget: number): boolean {
    const { landmarks, radii } = refinement
    const until = this.nodes + budget
    while (this.isOpen() && this.nodes < until) {
      const { run } = this.search('Relaxed search', { landmarks, radii, budget: until - this.nodes })
      if (!run) break
      const lessons = refinement.lessons
      const legal = refinement.review(run)
      if (legal && legal.cost < (this.best?.cost ?? Infinity)) this.best = legal
      if (refinement.lessons === lessons) break
    }
    return this.nodes < until
  }

  private search(name: string, plan: Partial<SearchPlan> & { budget: number }): SearchResult {
    const { reachability, bounds, sight } = this
    const below = this.best?.cost ?? Infinity
    const budget = Math.min(plan.budget, this.budget - this.nodes)
    const result = search({ reachability, bounds, sight, below, landmarks: [], greed: 1, ...plan, budget })
    this.nodes += result.nodes
    this.atLeast = Math.max(this.atLeast, result.atLeast)
    this.note(name, result.nodes, result.run)
    return result
  }

  private note(name: string, nodes: number, run?: Run): void {
    const found = run ? `a run of ${count(run.actions.length, 'action')}` : 'no new run'
    const proved = this.atLeast === Infinity ? 'none exists' : `any takes at least ${actionsIn(this.atLeast)}`
    this.log.push(`${name}, ${count(nodes, 'node')}: ${found}; ${proved}.`)
  }
}
