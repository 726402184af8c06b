import { distanceBetween } from '../rules/board'
import type { Physics } from '../rules/physics'
import { NOWHERE, OPAQUE, PUSHABLE, SOLID } from '../rules/piece'
import type { Reachability } from './reachability'

/** Whether a movable has been shifted and the player is now farther from it than `radius`. */
export function isLeftBehind(
  { timelines, board }: Physics,
  timeline: number,
  movable: number,
  cell: number,
  radius: number,
): boolean {
  if (!timelines.wasShifted(timeline, movable)) return false
  const last = timelines.cellAt(timeline, movable, board.timeDepth - 1)
  return last !== NOWHERE && distanceBetween(board, last, cell) > radius
}

/**
 * Histories multiply: each way through one door meets each way through the next. A search may therefore
 * forget a movable that the player has left behind. From then on it is wherever suits the player: never in
 * the way, hiding whatever it might hide, and filling out any row that is pushed. That only allows more.
 */
export class Relaxation {
  constructor(
    private readonly reachability: Reachability,
    private readonly physics: Physics,
    private readonly radii: readonly number[],
  ) {}

  /** The timeline as it is remembered by a player in a cell. */
  from(timeline: number, cell: number): number {
    let remembered = timeline
    for (let movable = 0; movable < this.radii.length; movable++) {
      if (!isLeftBehind(this.physics, remembered, movable, cell, this.radii[movable]!)) continue
      remembered = this.physics.timelines.without(remembered, movable)
    }
    return remembered
  }

  hasForgotten(timeline: number, traits: number): boolean {
    for (let movable = 0; movable < this.radii.length; movable++) {
      if (this.isForgotten(timeline, movable, traits)) return true
    }
    return false
  }

  hidesViews(timeline: number): boolean {
    return this.hasForgotten(timeline, OPAQUE)
  }

  /** Attempts to push a row of a given length, of which some are forgotten and some are not. */
  attemptMixedRow(timeline: number, from: number, time: number, direction: number, length: number): boolean {
    const { physics } = this
    const { neighbours, movables, timeDepth, scenery, cells } = physics.board
    if (time >= timeDepth) return false
    let cell = from
    let shifts = 0
    let filled = false
    for (let step = 0; step < length; step++) {
      cell = neighbours[cell * 4 + direction]!
      if (cell === NOWHERE || scenery[time * cells + cell]! & SOLID) return false
      const before = shifts
      for (let movable = 0; movable < movables.length; movable++) {
        const { traits } = movables[movable]!
        if (!(traits & SOLID) || physics.timelines.cellAt(timeline, movable, time) !== cell) continue
        if (!(traits & PUSHABLE)) return false
        physics.movers[shifts++] = movable
      }
      if (shifts > before) continue
      // A row that ends in a forgotten piece shifts the same pieces as the row without it.
      if (step === length - 1 || !this.mayFill(timeline, cell, time)) return false
      filled = true
    }
    if (!filled || neighbours[cell * 4 + direction] === NOWHERE) return false
    return !physics.attemptShift(timeline, neighbours[from * 4 + direction]!, time, direction, shifts)
  }

  private mayFill(timeline: number, cell: number, time: number): boolean {
    const { board, placements } = this.reachability
    const { arrives } = placements
    for (let movable = 0; movable < this.radii.length; movable++) {
      if (arrives[movable * board.cells + cell]! < time && this.isForgotten(timeline, movable, PUSHABLE))
        return true
    }
    return false
  }

  private isForgotten(timeline: number, movable: number, traits: number): boolean {
    const { board, timelines } = this.physics
    return (
      (board.movables[movable]!.traits & traits) !== 0 &&
      timelines.cellAt(timeline, movable, board.timeDepth - 1) === NOWHERE
    )
  }
}
