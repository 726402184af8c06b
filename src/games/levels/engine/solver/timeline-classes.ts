import type { Physics } from '../rules/physics'
import { Rows } from '../rules/rows'
import { isLeftBehind } from './relaxation'

/** How coarsely a search for any solution tells timelines apart. */
export interface Granularity {
  /** Beyond this distance from the player it matters only whether a movable was shifted. */
  radius: number
  /** Whether it matters when a movable came to rest, besides where. */
  timed: boolean
}

const FAR = -1

/** Numbers timelines so that those which look alike get one number. Merging on it is quick, and may lose solutions. */
export class TimelineClasses {
  private readonly looks: Rows

  constructor(
    private readonly physics: Physics,
    private readonly granularity: Granularity,
  ) {
    this.looks = new Rows(physics.board.movables.length)
  }

  of(timeline: number, cell: number): number {
    const { physics, granularity, looks } = this
    const { timeDepth } = physics.board
    for (let movable = 0; movable < looks.width; movable++) {
      const last = physics.timelines.cellAt(timeline, movable, timeDepth - 1)
      const since = granularity.timed ? physics.timelines.restsFrom(timeline, movable) : 0
      const far = isLeftBehind(physics, timeline, movable, cell, granularity.radius)
      looks.draft[movable] = far ? FAR : last * timeDepth + since
    }
    return looks.intern()
  }
}
