import { ACTIONS, PUSH, RIFT, type Action } from '../actions'
import { Physics } from '../rules/physics'
import { EXIT, PUSHABLE } from '../rules/piece'
import { Rows, withRoom } from '../rules/rows'
import type { Sight } from '../rules/sight'
import { UNTOUCHED } from '../rules/timelines'
import type { Bounds } from './bounds'
import { costOfAction, type Run } from './cost'
import { Frontier } from './frontier'
import { Memory } from './memory'
import type { ShiftFilter } from './nearby-shifts'
import type { Reachability } from './reachability'
import { Relaxation } from './relaxation'
import { TimelineClasses, type Granularity } from './timeline-classes'
import { NO_NODE, Tree, WorldLine } from './tree'

export interface SearchPlan {
  reachability: Reachability
  bounds: Pick<Bounds, 'from'>
  sight: Sight
  /** Points that are remembered in full. */
  landmarks: readonly number[]
  /**
   * Makes the search relaxed: it goes by what it remembers alone, and forgets movables beyond these
   * distances. Any other search checks each step against the whole world line, so its runs are legal.
   */
  radii?: readonly number[]
  /** Makes the search rough: it merges timelines that look alike, and proves nothing. */
  granularity?: Granularity
  /** Narrows a rough search to some shifts. */
  allows?: ShiftFilter
  /** Above 1, a rough search heads for the exit sooner, and stops at its first run. */
  greed: number
  /** Only runs that cost less are looked for. */
  below: number
  budget: number
  /** Makes the search roam: it reports each point that it gets to, and a win does not end it. */
  onReach?: (point: number, actions: () => Action[]) => void
}

export interface SearchResult {
  run?: Run
  /** No legal run costs less. */
  atLeast: number
  nodes: number
}

/** A* over (point, timeline, what is remembered of the world line). */
export function search(plan: SearchPlan): SearchResult {
  return new Search(plan).run()
}

const SUPERSEDED = -2

/** A place can gather rivals without end. Comparing this many takes about as long as making a node. */
const COMPARISONS_PER_NODE = 100

class Search {
  private readonly physics: Physics
  private readonly memory: Memory
  private readonly line: WorldLine | undefined
  private readonly relaxation: Relaxation | undefined
  private readonly timelineClasses: TimelineClasses | undefined
  private readonly tree = new Tree()
  private readonly frontier = new Frontier()
  /** (Point, timeline). The nodes of one place are rivals: one may make another needless. */
  private readonly places = new Rows(2)
  private firstRival = new Int32Array(256)
  private nextRival = new Int32Array(256)
  private costs = new Float64Array(256)
  private below: number
  private best: Run | undefined
  /** The least that a run might cost through a step that only the whole world line ruled out. */
  private cheapestCut = Infinity
  private comparisons = 0

  constructor(private readonly plan: SearchPlan) {
    const { reachability, sight, landmarks, radii, granularity, below } = plan
    this.below = below
    this.physics = new Physics(reachability.board)
    this.memory = new Memory(reachability, sight, this.physics, landmarks)
    this.line = radii ? undefined : new WorldLine(reachability.ceilings.length, sight, this.physics.timelines)
    this.relaxation = radii?.some(Number.isFinite)
      ? new Relaxation(reachability, this.physics, radii)
      : undefined
    this.timelineClasses = granularity && new TimelineClasses(this.physics, granularity)
  }

  run(): SearchResult {
    const { frontier, tree, plan } = this
    const { start, cells } = plan.reachability.board
    this.memory.begin(start, UNTOUCHED)
    const bound = plan.bounds.from(start, this.memory.ceilingAbove(Math.floor(start / cells)))
    if (bound < this.below) {
      this.enter(tree.add(NO_NODE, 0, start, UNTOUCHED), this.placeOf(start, UNTOUCHED), 0, bound)
    }
    const hasPromise = () => (plan.greed > 1 ? frontier.size > 0 && !this.best : frontier.lowest < this.below)
    while (this.nodes < plan.budget && hasPromise()) {
      const node = frontier.pop()
      if (this.nextRival[node] !== SUPERSEDED) this.expand(node)
    }
    const atLeast = plan.granularity ? 0 : Math.min(frontier.lowest, this.cheapestCut, this.below)
    return { run: this.best, atLeast, nodes: this.nodes }
  }

  private get nodes(): number {
    return Math.max(this.tree.size, Math.floor(this.comparisons / COMPARISONS_PER_NODE))
  }

  private expand(node: number): void {
    const { physics, tree, relaxation } = this
    const { cells, movables, maxPushChain } = physics.board
    const timeline = tree.timelines[node]!
    const cell = tree.points[node]! % cells
    const time = (tree.points[node]! / cells) | 0
    this.line?.load(tree, node)
    for (let action = 0; action < ACTIONS.length; action++) {
      const mustShift = action >= PUSH && action < RIFT
      if (mustShift && !physics.mightShift(timeline, cell, time, action)) continue
      if (mustShift && this.plan.allows?.(cell, time, action) === false) continue
      if (!physics.attempt(timeline, cell, time, action) && (!mustShift || physics.shifts > 0))
        this.step(node, action)
    }
    if (!relaxation?.hasForgotten(timeline, PUSHABLE)) return
    for (let length = 2; length <= Math.min(maxPushChain, movables.length); length++) {
      for (let direction = 0; direction < 4; direction++) {
        if (relaxation.attemptMixedRow(timeline, cell, time + 1, direction, length))
          this.step(node, PUSH + direction)
      }
    }
  }

  /** Follows the attempt that the physics has just allowed. */
  private step(node: number, action: number): void {
    const { physics, memory, tree, line, relaxation } = this
    const { bounds, sight, reachability } = this.plan
    const { cell, time, timelines } = physics
    const point = time * physics.board.cells + cell
    if (physics.paradox || memory.holds(node, point)) return
    const shifted = physics.commit(tree.timelines[node]!)
    const timeline = relaxation ? relaxation.from(shifted, cell) : shifted
    const hidden = relaxation !== undefined && relaxation.hidesViews(timeline)
    const calls = hidden
      ? reachability.certainCloseCalls(point)
      : sight.countCloseCalls(timelines, timeline, point)
    const cost = this.costs[node]! + costOfAction(action >= RIFT, physics.shifts > 0, calls)
    if (cost >= this.below) return
    if (reachability.placements.mayWinAt(cell, time) && timelines.traitsAt(timeline, cell, time) & EXIT) {
      if (line?.holds(point)) return this.cut(cost)
      if (this.plan.onReach) return this.report(node, action, point)
      this.best = { actions: [...tree.actionsTo(node), ACTIONS[action]!], cost }
      this.below = cost
      return
    }
    if (!memory.follow(node, tree.points[node]!, point, timeline, hidden)) return
    const bound = bounds.from(point, memory.ceilingAbove(time))
    if (cost + bound >= this.below) return
    const place = this.placeOf(point, timeline)
    if (this.isOutdone(place, cost)) return
    if (line && (line.holds(point) || line.isSeenAt(point, time, timeline))) return this.cut(cost + bound)
    this.enter(tree.add(node, action, point, timeline), place, cost, bound)
    if (this.plan.onReach) this.report(node, action, point)
  }

  private report(node: number, action: number, point: number): void {
    this.plan.onReach?.(point, () => [...this.tree.actionsTo(node), ACTIONS[action]!])
  }

  private cut(atLeast: number): void {
    this.cheapestCut = Math.min(this.cheapestCut, atLeast)
  }

  private placeOf(point: number, timeline: number): number {
    const { places } = this
    const known = places.size
    places.draft[0] = point
    places.draft[1] = this.timelineClasses?.of(timeline, point % this.physics.board.cells) ?? timeline
    const place = places.intern()
    if (place === this.firstRival.length) this.firstRival = withRoom(this.firstRival, place + 1)
    if (place === known) this.firstRival[place] = NO_NODE
    return place
  }

  private isOutdone(place: number, cost: number): boolean {
    for (let rival = this.firstRival[place]!; rival !== NO_NODE; rival = this.nextRival[rival]!) {
      this.comparisons++
      if (this.costs[rival]! <= cost && this.memory.isWithinDraft(rival)) return true
    }
    return false
  }

  /** Puts a new node among its rivals, in place of those that it outdoes, and on the frontier. */
  private enter(node: number, place: number, cost: number, bound: number): void {
    if (node === this.costs.length) {
      this.costs = withRoom(this.costs, node + 1)
      this.nextRival = withRoom(this.nextRival, node + 1)
    }
    const { nextRival } = this
    let last = node
    for (let rival = this.firstRival[place]!, next = 0; rival !== NO_NODE; rival = next) {
      next = nextRival[rival]!
      if (cost <= this.costs[rival]! && this.memory.containsDraft(rival)) nextRival[rival] = SUPERSEDED
      else {
        nextRival[last] = rival
        last = rival
      }
    }
    nextRival[last] = NO_NODE
    this.firstRival[place] = node
    this.costs[node] = cost
    this.memory.keepDraft(node)
    this.frontier.push(node, cost + this.plan.greed * bound)
  }
}
