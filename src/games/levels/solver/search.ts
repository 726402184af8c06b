import { ACTIONS, PULL, PUSH, RIFT, type Action } from '../actions'
import { Physics } from '../rules/physics'
import { EXIT } from '../rules/piece'
import { Rows, withRoom } from '../rules/rows'
import type { Sight } from '../rules/sight'
import { UNTOUCHED } from '../rules/timelines'
import type { Bounds } from './bounds'
import { ACTION, CLOSE_CALL, JUMP, SHIFT } from './cost'
import { Frontier } from './frontier'
import { Memory } from './memory'
import type { Outlook } from './outlook'
import { NO_NODE, Tree, WorldLine } from './tree'

export interface Run {
  actions: Action[]
  cost: number
}

export interface SearchPlan {
  outlook: Outlook
  bounds: Bounds
  sight: Sight
  /** Points that are remembered in full. */
  landmarks: readonly number[]
  /** Also checks each step against the whole world line, so that any run it finds is legal. */
  strict: boolean
  /** Only runs that cost less are looked for. */
  below: number
  /** Above 1 it heads for the exit sooner, stops at the first run, and proves nothing. */
  greed: number
  budget: number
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

class Search {
  private readonly plan: SearchPlan
  private readonly physics: Physics
  private readonly memory: Memory
  private readonly line: WorldLine | undefined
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

  constructor(plan: SearchPlan) {
    const { outlook, sight, landmarks, strict, below } = plan
    this.plan = plan
    this.below = below
    this.physics = new Physics(outlook.board)
    this.memory = new Memory(outlook, sight, this.physics, landmarks)
    this.line = strict ? new WorldLine(outlook.ceilings.length, sight, this.physics.timelines) : undefined
  }

  run(): SearchResult {
    const { frontier, tree, plan } = this
    const { start, cells } = plan.outlook.board
    const proves = plan.greed === 1
    this.memory.begin(start, UNTOUCHED)
    const bound = plan.bounds.from(start, this.memory.ceilingAbove(Math.floor(start / cells)))
    if (bound < this.below) this.add(NO_NODE, 0, this.placeOf(start, UNTOUCHED), 0, bound)
    while (
      tree.size < plan.budget &&
      (proves ? frontier.lowest < this.below : frontier.size > 0 && !this.best)
    ) {
      const node = frontier.pop()
      if (this.nextRival[node] !== SUPERSEDED) this.expand(node)
    }
    const open = proves || frontier.size === 0 ? frontier.lowest : bound
    return { run: this.best, atLeast: Math.min(open, this.cheapestCut, this.below), nodes: tree.size }
  }

  private expand(node: number): void {
    const { physics, tree } = this
    const { cells, movables } = physics.board
    const timeline = tree.timelines[node]!
    const cell = tree.points[node]! % cells
    const time = (tree.points[node]! / cells) | 0
    this.line?.load(tree, node)
    for (let action = 0; action < ACTIONS.length; action++) {
      const mustShift = action >= PUSH && action < RIFT
      if (mustShift && movables.length === 0) continue
      if (physics.attempt(timeline, cell, time, action) || physics.paradox) continue
      if (!(mustShift && action < PULL && physics.shifts === 0)) this.step(node, action)
    }
  }

  /** Follows the attempt that the physics has just allowed. */
  private step(node: number, action: number): void {
    const { physics, memory, tree, line } = this
    const { bounds, sight } = this.plan
    const { cell, time, timelines } = physics
    const point = time * physics.board.cells + cell
    if (memory.holds(node, point)) return
    const timeline = physics.commit(tree.timelines[node]!)
    const cost =
      this.costs[node]! +
      ACTION +
      (action >= RIFT ? JUMP : physics.shifts > 0 ? SHIFT : 0) +
      CLOSE_CALL * sight.countCloseCalls(timelines, timeline, point)
    if (cost >= this.below) return
    if (timelines.traitsAt(timeline, cell, time) & EXIT) {
      if (line?.holds(point)) return this.cut(cost)
      this.best = { actions: [...tree.actionsTo(node), ACTIONS[action]!], cost }
      this.below = cost
      return
    }
    if (!memory.follow(node, tree.points[node]!, point, timeline)) return
    const bound = bounds.from(point, memory.ceilingAbove(time))
    if (cost + bound >= this.below) return
    const place = this.placeOf(point, timeline)
    if (this.isOutdone(place, cost)) return
    if (line && (line.holds(point) || line.isSeenAt(point, time, timeline))) return this.cut(cost + bound)
    this.add(node, action, place, cost, bound)
  }

  private cut(atLeast: number): void {
    this.cheapestCut = Math.min(this.cheapestCut, atLeast)
  }

  private placeOf(point: number, timeline: number): number {
    const { places } = this
    const known = places.size
    places.draft[0] = point
    places.draft[1] = timeline
    const place = places.intern()
    if (place === this.firstRival.length) this.firstRival = withRoom(this.firstRival, place + 1)
    if (place === known) this.firstRival[place] = NO_NODE
    return place
  }

  private isOutdone(place: number, cost: number): boolean {
    for (let rival = this.firstRival[place]!; rival !== NO_NODE; rival = this.nextRival[rival]!) {
      if (this.costs[rival]! <= cost && this.memory.isWithinDraft(rival)) return true
    }
    return false
  }

  private add(parent: number, action: number, place: number, cost: number, bound: number): void {
    const { values } = this.places
    const node = this.tree.add(parent, action, values[place * 2]!, values[place * 2 + 1]!)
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
