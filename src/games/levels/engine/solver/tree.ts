import { ACTIONS, type Action } from '../actions'
import { withRoom } from '../rules/rows'
import type { Sight, View } from '../rules/sight'
import type { Timelines } from '../rules/timelines'

export const NO_NODE = -1

/** World lines that share their beginnings. A node is the end of one, and node 0 is the start. */
export class Tree {
  size = 0
  parents = new Int32Array(256)
  points = new Int32Array(256)
  timelines = new Int32Array(256)
  private actions = new Int32Array(256)

  add(parent: number, action: number, point: number, timeline: number): number {
    const node = this.size++
    if (node === this.parents.length) {
      this.parents = withRoom(this.parents, this.size)
      this.points = withRoom(this.points, this.size)
      this.timelines = withRoom(this.timelines, this.size)
      this.actions = withRoom(this.actions, this.size)
    }
    this.parents[node] = parent
    this.points[node] = point
    this.timelines[node] = timeline
    this.actions[node] = action
    return node
  }

  actionsTo(node: number): Action[] {
    const actions: Action[] = []
    for (let at = node; at > 0; at = this.parents[at]!) actions.push(ACTIONS[this.actions[at]!]!)
    return actions.reverse()
  }
}

/** One world line at a time, laid out for the two questions that the rules ask of it. */
export class WorldLine {
  /** A point is on the line while its stamp is the current one, so nothing is ever cleared. */
  private readonly stamps: Int32Array
  private stamp = 0
  private readonly alarms: View[] = []
  private alarmCount = 0

  constructor(
    points: number,
    private readonly sight: Sight,
    private readonly timelines: Timelines,
  ) {
    this.stamps = new Int32Array(points)
  }

  load({ parents, points }: Tree, node: number): void {
    this.stamp++
    this.alarmCount = 0
    for (let at = node; at !== NO_NODE; at = parents[at]!) {
      const point = points[at]!
      this.stamps[point] = this.stamp
      const views = this.sight.alarms(point)
      for (let view = 0; view < views.length; view++) this.alarms[this.alarmCount++] = views[view]!
    }
  }

  holds(point: number): boolean {
    return this.stamps[point] === this.stamp
  }

  /** Whether going on to a point, at its time and in a timeline, gets any self seen. */
  isSeenAt(point: number, time: number, timeline: number): boolean {
    const own = this.sight.alarms(point)
    return (
      this.anyOpen(this.alarms, this.alarmCount, time, timeline) ||
      this.anyOpen(own, own.length, time, timeline)
    )
  }

  private anyOpen(views: readonly View[], size: number, time: number, timeline: number): boolean {
    for (let at = 0; at < size; at++) {
      const view = views[at]!
      if (view.time === time && this.sight.isOpen(view, this.timelines, timeline)) return true
    }
    return false
  }
}
