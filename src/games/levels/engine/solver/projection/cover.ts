import { distanceBetween, type Layout } from '../../rules/board'
import { NOWHERE, OPAQUE, SOLID } from '../../rules/piece'
import type { Sight } from '../../rules/sight'
import type { Placements } from '../placements'
import type { FollowedBox } from './followed-box'

/** Which views a projection takes to be open: those that neither a followed box nor any other might close. */
export class Cover {
  private readonly isAllSolid: boolean

  constructor(
    private readonly board: Layout,
    private readonly sight: Sight,
    private readonly boxes: readonly FollowedBox[],
    private readonly others: Placements,
  ) {
    this.isAllSolid = sight.screens.every((movable) => board.movables[movable]!.traits & SOLID)
  }

  /**
   * The first time from `time` on at which a self at a point is seen, given the boxes' states at `time`.
   * If the player then stands in the cell `held`, nothing solid gives cover there.
   */
  firstAlarm(point: number, states: Int32Array, time: number, held = NOWHERE): number {
    const views = this.sight.alarms(point)
    let first = this.board.timeDepth
    for (let at = 0; at < views.length; at++) {
      const view = views[at]!
      if (view.time < time || view.time >= first) continue
      const line = this.others.certainLine(this.sight, view)
      if (!line) continue
      const bare = view.time === time && this.isAllSolid ? held : NOWHERE
      let open = true
      for (let step = 0; step < line.length && open; step++) {
        open = line[step] === bare || !this.mayScreen(line[step]!, view.time, states, time)
      }
      if (open) first = view.time
    }
    return first
  }

  private mayScreen(cell: number, then: number, states: Int32Array, time: number): boolean {
    if (this.others.screenedFrom[cell]! <= then) return true
    for (let at = 0; at < states.length; at++) {
      const box = this.boxes[at]!
      if (!(box.piece.traits & OPAQUE)) continue
      const from = box.cellOf(states[at]!)
      if (from === cell) return true
      if (box.rests(states[at]!) || !box.mayBeIn(cell, then)) continue
      if (distanceBetween(this.board, from, cell) <= then - time) return true
    }
    return false
  }
}
