import { MOVE, opposite, PULL, PUSH, RIFT, TUNNEL, WAIT } from '../actions'
import type { Layout } from './board'
import { NOWHERE, PULLABLE, PUSHABLE, SOLID } from './piece'
import { Timelines } from './timelines'

export type Refusal =
  | 'off-board'
  | 'end-of-time'
  | 'before-time'
  | 'blocked'
  | 'no-tunnel'
  | 'not-pushable'
  | 'chain-too-long'
  | 'pushed-off-board'
  | 'pull-not-allowed'
  | 'nothing-to-pull'
  | 'moves-later'
  | 'no-room'

/**
 * What an action does to the player and the pieces. It knows nothing of the world line, so self-collision
 * and detection are the caller's. An attempt leaves its result in the fields, and allocates nothing.
 */
export class Physics {
  readonly timelines: Timelines
  /** Where the last attempt ends. */
  cell = 0
  time = 0
  /** How many pieces it shifts; they are the first of `movers`. */
  shifts = 0
  readonly movers: Int32Array
  /** It shifts a piece at the very time at which an earlier shift placed it. */
  paradox = false
  private direction = 0

  constructor(readonly board: Layout) {
    this.timelines = new Timelines(board)
    this.movers = new Int32Array(board.movables.length)
  }

  /** Why the action is refused, if it is. */
  attempt(timeline: number, cell: number, time: number, action: number): Refusal | undefined {
    this.shifts = 0
    this.paradox = false
    if (action === RIFT) return this.arrive(timeline, cell, time - this.board.riftDelta)
    if (action === TUNNEL) return this.tunnel(timeline, cell, time)
    if (action === WAIT) return this.arrive(timeline, cell, time + 1)
    this.direction = action - (action >= PULL ? PULL : action >= PUSH ? PUSH : MOVE)
    const next = this.board.neighbours[cell * 4 + this.direction]!
    if (next === NOWHERE) return 'off-board'
    const refusal = this.arrive(timeline, next, time + 1)
    if (action >= PULL) return refusal ?? this.pull(timeline, cell, time)
    return action >= PUSH && refusal === 'blocked' ? this.push(timeline) : refusal
  }

  /** A quick test that spares most attempts to push or pull: whether a movable stands where it would have to. */
  mightShift(timeline: number, cell: number, time: number, action: number): boolean {
    const pulls = action >= PULL
    const there = this.board.neighbours[cell * 4 + (pulls ? opposite(action - PULL) : action - PUSH)]!
    return there !== NOWHERE && this.timelines.holdsMovable(timeline, there, pulls ? time : time + 1)
  }

  /** Attempts a push whose first `shifts` movers the caller has listed, and which ends in `cell` at `time`. */
  attemptShift(
    timeline: number,
    cell: number,
    time: number,
    direction: number,
    shifts: number,
  ): Refusal | undefined {
    this.cell = cell
    this.time = time
    this.direction = direction
    this.shifts = shifts
    this.paradox = false
    return this.checkShift(timeline, time)
  }

  /** The timeline after the last attempt, which was made in `timeline` and was not refused. */
  commit(timeline: number): number {
    if (this.shifts === 0) return timeline
    return this.timelines.shifted(timeline, this.movers, this.shifts, this.direction, this.time)
  }

  private arrive(timeline: number, cell: number, time: number): Refusal | undefined {
    if (time < 0) return 'before-time'
    if (time >= this.board.timeDepth) return 'end-of-time'
    this.cell = cell
    this.time = time
    return this.timelines.traitsAt(timeline, cell, time) & SOLID ? 'blocked' : undefined
  }

  private tunnel(timeline: number, cell: number, time: number): Refusal | undefined {
    const { tunnels, movables, cells } = this.board
    let target = tunnels.get(time * cells + cell) ?? NOWHERE
    for (let movable = 0; target === NOWHERE && movable < movables.length; movable++) {
      const leadsTo = movables[movable]!.target
      if (leadsTo !== NOWHERE && this.timelines.cellAt(timeline, movable, time) === cell) target = leadsTo
    }
    return target === NOWHERE ? 'no-tunnel' : this.arrive(timeline, target % cells, (target / cells) | 0)
  }

  private push(timeline: number): Refusal | undefined {
    const { scenery, movables, neighbours, cells, maxPushChain } = this.board
    for (let cell = this.cell; ; cell = neighbours[cell * 4 + this.direction]!) {
      if (cell === NOWHERE) return 'pushed-off-board'
      if (scenery[this.time * cells + cell]! & SOLID) return this.shifts > 0 ? 'no-room' : 'not-pushable'
      const before = this.shifts
      for (let movable = 0; movable < movables.length; movable++) {
        const { traits } = movables[movable]!
        if (!(traits & SOLID) || this.timelines.cellAt(timeline, movable, this.time) !== cell) continue
        if (!(traits & PUSHABLE)) return 'not-pushable'
        this.movers[this.shifts++] = movable
      }
      if (this.shifts > maxPushChain) return 'chain-too-long'
      if (this.shifts === before) return this.checkShift(timeline, this.time)
    }
  }

  private pull(timeline: number, cell: number, time: number): Refusal | undefined {
    const { movables, neighbours, allowPull } = this.board
    if (!allowPull) return 'pull-not-allowed'
    const behind = neighbours[cell * 4 + opposite(this.direction)]!
    for (let movable = 0; behind !== NOWHERE && movable < movables.length; movable++) {
      if (!(movables[movable]!.traits & PULLABLE)) continue
      if (this.timelines.cellAt(timeline, movable, time) !== behind) continue
      this.movers[this.shifts++] = movable
      return this.checkShift(timeline, time)
    }
    return 'nothing-to-pull'
  }

  /** `foundAt` is the time at which the movers were found in the cells that they leave. */
  private checkShift(timeline: number, foundAt: number): Refusal | undefined {
    const { timelines, movers, shifts, time } = this
    for (let at = 0; at < shifts; at++) {
      const mover = movers[at]!
      const restsFrom = timelines.restsFrom(timeline, mover)
      const left = timelines.cellAt(timeline, mover, foundAt)
      // A shift can put a patrol back where it just stood, so a later shift need not mean a later move.
      for (let later = restsFrom; later > foundAt; later--) {
        if (timelines.cellAt(timeline, mover, later) !== left) return 'moves-later'
      }
      if (restsFrom >= time && timelines.wasShifted(timeline, mover)) this.paradox = true
      const entered = this.board.neighbours[left * 4 + this.direction]!
      if (this.board.clearFrom[entered]! > time) return 'no-room'
      for (let other = 0; other < timelines.count; other++) {
        if (timelines.visits(timeline, other, entered, time) && !this.isMover(other)) return 'no-room'
      }
    }
    return undefined
  }

  private isMover(movable: number): boolean {
    for (let at = 0; at < this.shifts; at++) if (this.movers[at] === movable) return true
    return false
  }
}
