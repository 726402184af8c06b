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
   * If the player stands in the cell `held` at that time, nothing else that is solid gives cover there just then,
   * nor where a followed box stands.
   */
  firstAlarm(point: number, states: Int32Array, time: number, held = NOWHERE): number {
    const views = this.sight.alarms(point)
    let first = this.board.timeDepth
    for (let at = 0; at < views.length; at++) {
      const view = views[at]!
      if (view.time < time || view.time >= first) continue
      const line = this.others.certainLine(this.sight, view)
      if (!line) continue
      let open = true
      for (let step = 0; step < line.length && open; step++) {
        open = !this.mayScreen(line[step]!, view.time, states, time, held)
      }
      if (open) first = view.time
    }
    return first
  }

  private mayScreen(cell: number, then: number, states: Int32Array, time: number, held: number): boolean {
    let isTaken = cell === held
    for (let at = 0; at < states.length; at++) {
      const box = this.boxes[at]!
      const from = box.cellOf(states[at]!)
      isTaken ||= from === cell
      if (!(box.piece.traits & OPAQUE)) continue
      if (from === cell) return true
      if (box.rests(states[at]!) || !box.mayBeIn(cell, then)) continue
      if (distanceBetween(this.board, from, cell) <= then - time) return true
    }
    return (
      this.others.screenedFrom[cell]! <= then &&
      !(isTaken && then === time && held !== NOWHERE && this.isAllSolid)
    )
  }
}
