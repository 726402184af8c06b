import type { Layout } from '../../rules/board'
import { Rows, withRoom } from '../../rules/rows'

/** The two ways on from a point, as bits. Steps are swept up through time, and jumps down. */
export const STEPS = 1
export const JUMPS = 2
const BOTH = STEPS | JUMPS

/**
 * A snapshot is a time and a state of each followed box. For each this keeps the highest ceiling with which
 * the player has been offered each cell, and the cells that are still to be left.
 */
export class Snapshots {
  private readonly rows: Rows
  /** By `snapshot * cells + cell`. */
  private ceilings = new Int16Array(0)
  private untried = new Uint8Array(0)
  /** By snapshot, the queues that hold it. */
  private queued = new Uint8Array(0)
  /** By `time * 2`, the queue for steps; after it, that for jumps. */
  private readonly queues: number[][]

  constructor(
    private readonly board: Layout,
    boxes: number,
  ) {
    this.rows = new Rows(boxes + 1)
    this.queues = Array.from({ length: board.timeDepth * 2 }, () => [])
  }

  get size(): number {
    return this.rows.size
  }

  get isDone(): boolean {
    return this.queues.every((queue) => queue.length === 0)
  }

  of(states: Int32Array, time: number): number {
    const { rows, board } = this
    rows.draft[0] = time
    for (let box = 0; box < states.length; box++) rows.draft[box + 1] = states[box]!
    const snapshot = rows.intern()
    if (snapshot === this.queued.length) {
      this.queued = withRoom(this.queued, snapshot + 1)
      this.ceilings = withRoom(this.ceilings, this.queued.length * board.cells)
      this.untried = withRoom(this.untried, this.queued.length * board.cells)
    }
    return snapshot
  }

  stateIn(snapshot: number, box: number): number {
    return this.rows.values[snapshot * this.rows.width + box + 1]!
  }

  ceilingAt(snapshot: number, cell: number): number {
    return this.ceilings[snapshot * this.board.cells + cell]!
  }

  offer(snapshot: number, cell: number, ceiling: number): void {
    const at = snapshot * this.board.cells + cell
    if (ceiling <= this.ceilings[at]!) return
    this.ceilings[at] = ceiling
    this.untried[at] = BOTH
    if (this.queued[snapshot] !== BOTH) this.enqueue(snapshot)
  }

  /** Has every cell that was offered left again. */
  retry(snapshot: number): void {
    const { cells } = this.board
    for (let at = snapshot * cells; at < (snapshot + 1) * cells; at++) {
      if (this.ceilings[at]! > 0) this.untried[at] = BOTH
    }
    this.enqueue(snapshot)
  }

  /** A snapshot of this time with cells to be left in this way, if there is one. */
  next(time: number, way: number): number | undefined {
    const snapshot = this.queues[time * 2 + way - 1]!.pop()
    if (snapshot !== undefined) this.queued[snapshot]! &= ~way
    return snapshot
  }

  /** Whether a cell was still to be left in this way. From now on it is not. */
  take(snapshot: number, cell: number, way: number): boolean {
    const at = snapshot * this.board.cells + cell
    if (!(this.untried[at]! & way)) return false
    this.untried[at]! &= ~way
    return true
  }

  private enqueue(snapshot: number): void {
    const time = this.rows.values[snapshot * this.rows.width]!
    if (!(this.queued[snapshot]! & STEPS)) this.queues[time * 2]!.push(snapshot)
    if (!(this.queued[snapshot]! & JUMPS)) this.queues[time * 2 + 1]!.push(snapshot)
    this.queued[snapshot] = BOTH
  }
}
