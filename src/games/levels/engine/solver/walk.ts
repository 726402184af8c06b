import { MOVE, RIFT, TUNNEL, WAIT } from '../actions'
import type { Physics } from '../rules/physics'
import { EXIT, NOWHERE, SOLID, TUNNEL_MOUTH } from '../rules/piece'
import type { Sight } from '../rules/sight'
import type { Bounds } from './bounds'
import { NO_NODE, type Tree } from './tree'

const HELD = -1

/**
 * Where a world line can go on to without shifting anything. It keeps one legal way to each point: the
 * shortest of those with the highest ceiling.
 */
export class Walk {
  /** The first `size` are the points reached, highest ceilings first. */
  readonly points: Int32Array
  size = 0
  /** The exit that ended the walk, or `NOWHERE`. */
  exit = NOWHERE
  /** A point is taken while its stamp is the current one, so nothing is ever cleared. */
  private readonly stamps: Int32Array
  private stamp = 0
  /** By point taken, its ceiling. It is 0 for one that is blocked, and `HELD` for one on the line before the walk. */
  private readonly ceilings: Int16Array
  private readonly previous: Int32Array
  private readonly actions: Uint8Array
  private readonly nodes: Int32Array
  /** By point, the last point on the way there, itself included, that a watcher sees. */
  private readonly lastSeen: Int32Array
  /** By time, the first time from then on at which a self from before the walk is seen. */
  private readonly firstAlarms: Int16Array
  private readonly waiting: number[][]
  private highest = 0
  private timeline = 0

  constructor(
    private readonly physics: Physics,
    private readonly sight: Sight,
    private readonly bounds: Bounds,
    private readonly tree: Tree,
  ) {
    const { scenery, timeDepth } = physics.board
    this.points = new Int32Array(scenery.length)
    this.ceilings = new Int16Array(scenery.length)
    this.stamps = new Int32Array(scenery.length)
    this.previous = new Int32Array(scenery.length)
    this.actions = new Uint8Array(scenery.length)
    this.nodes = new Int32Array(scenery.length)
    this.lastSeen = new Int32Array(scenery.length)
    this.firstAlarms = new Int16Array(timeDepth + 1)
    this.waiting = Array.from({ length: timeDepth + 1 }, () => [])
  }

  /** Walks on from the end of a world line. It reaches nothing if the line's last action ends the game. */
  from(node: number): void {
    const { waiting, tree } = this
    const { cells } = this.physics.board
    const start = tree.points[node]!
    const time = (start / cells) | 0
    this.size = 0
    this.exit = NOWHERE
    this.load(node)
    this.nodes[start] = node
    if (tree.parents[node] !== NO_NODE) {
      if (this.physics.timelines.traitsAt(this.timeline, start % cells, time) & EXIT) this.exit = start
      if (this.exit === start || this.firstAlarms[time] === time) return
    }
    this.lastSeen[start] = NOWHERE
    this.highest = 0
    this.enqueue(start, this.firstAlarms[time + 1]!)
    while (this.highest > 0) {
      const queue = waiting[this.highest--]!
      for (let at = 0; at < queue.length && this.exit === NOWHERE; at++) this.leave(queue[at]!)
      queue.length = 0
    }
  }

  /** The first later time at which a self on the way to a point is seen; 0 if the point was not reached. */
  ceilingAt(point: number): number {
    return this.stamps[point] === this.stamp ? Math.max(0, this.ceilings[point]!) : 0
  }

  /** Whether the world line that ends at a point reached holds another point. */
  holds(end: number, point: number): boolean {
    if (this.stamps[point] !== this.stamp) return false
    let at = end
    while (at !== point && at !== this.points[0]) at = this.previous[at]!
    return at === point || this.ceilings[point] === HELD
  }

  /** The node of the tree that ends at a point reached. The way there is added when it is first asked for. */
  nodeAt(point: number): number {
    const way: number[] = []
    for (let at = point; this.nodes[at] === NO_NODE; at = this.previous[at]!) way.push(at)
    for (const at of way.reverse()) {
      this.nodes[at] = this.tree.add(this.nodes[this.previous[at]!]!, this.actions[at]!, at, this.timeline)
    }
    return this.nodes[point]!
  }

  private load(node: number): void {
    const { tree, sight, firstAlarms } = this
    const { timelines, board } = this.physics
    this.stamp++
    this.timeline = tree.timelines[node]!
    firstAlarms.fill(board.timeDepth)
    for (let at = node; at !== NO_NODE; at = tree.parents[at]!) {
      this.stamps[tree.points[at]!] = this.stamp
      this.ceilings[tree.points[at]!] = HELD
      for (const view of sight.alarms(tree.points[at]!)) {
        if (sight.isOpen(view, timelines, this.timeline)) firstAlarms[view.time] = view.time
      }
    }
    for (let time = board.timeDepth - 1; time >= 0; time--) {
      firstAlarms[time] = Math.min(firstAlarms[time]!, firstAlarms[time + 1]!)
    }
  }

  private leave(point: number): void {
    const { physics, stamps, stamp } = this
    const { cells, timeDepth, neighbours, riftDelta, scenery, hasMovableTunnels } = physics.board
    const time = (point / cells) | 0
    const cell = point - time * cells
    this.points[this.size++] = point
    if (time + 1 < timeDepth) {
      const later = (time + 1) * cells
      for (let direction = 0; direction < 4; direction++) {
        const next = neighbours[cell * 4 + direction]!
        if (next !== NOWHERE && stamps[later + next] !== stamp)
          this.reach(point, MOVE + direction, next, time + 1)
      }
      if (stamps[later + cell] !== stamp) this.reach(point, WAIT, cell, time + 1)
    }
    if (time >= riftDelta && stamps[point - riftDelta * cells] !== stamp)
      this.reach(point, RIFT, cell, time - riftDelta)
    if (!(scenery[point]! & TUNNEL_MOUTH) && !hasMovableTunnels) return
    if (physics.attempt(this.timeline, cell, time, TUNNEL)) return
    if (stamps[physics.time * cells + physics.cell] !== stamp)
      this.reach(point, TUNNEL, physics.cell, physics.time)
  }

  private reach(from: number, action: number, cell: number, time: number): void {
    const { timelines, board } = this.physics
    const point = time * board.cells + cell
    const traits = timelines.traitsAt(this.timeline, cell, time)
    if (traits & SOLID) {
      this.stamps[point] = this.stamp
      this.ceilings[point] = 0
      return
    }
    let ceiling = this.firstAlarms[time]!
    for (let self = this.lastSeen[from]!; self !== NOWHERE; self = this.lastSeen[this.previous[self]!]!) {
      ceiling = Math.min(ceiling, this.sight.firstAlarm(self, time, timelines, this.timeline))
    }
    const own = this.sight.firstAlarm(point, time, timelines, this.timeline)
    ceiling = Math.min(ceiling, own)
    if (traits & EXIT) this.exit = point
    else if (ceiling === time || this.bounds.from(point, ceiling) === Infinity) return
    this.stamps[point] = this.stamp
    this.previous[point] = from
    this.actions[point] = action
    this.nodes[point] = NO_NODE
    this.lastSeen[point] = own < board.timeDepth ? point : this.lastSeen[from]!
    this.enqueue(point, ceiling)
  }

  private enqueue(point: number, ceiling: number): void {
    this.ceilings[point] = ceiling
    this.waiting[ceiling]!.push(point)
    this.highest = Math.max(this.highest, ceiling)
  }
}
