import type { Layout } from './board'
import { NOWHERE, plannedCell } from './piece'
import { Rows } from './rows'

/** The timeline in which nothing has been shifted. */
export const UNTOUCHED = 0

const CELL = 0
const SINCE = 1
const PREVIOUS = 2

/**
 * Numbers every history of the movable pieces that a search meets; equal histories get the same number.
 *
 * A timeline holds each movable's last stay: a cell, the time since when, and the stay before. A shift
 * needs the piece to rest from then on, so a piece's stays are always in order of time. Stay `m` is
 * movable `m` as the level placed it.
 */
export class Timelines {
  readonly count: number
  private readonly stays = new Rows(3)
  private readonly rows: Rows
  /** By `movable * timeDepth + time`. */
  private readonly planned: Int16Array
  private readonly traits: Uint8Array
  /** By cell, whether the level itself ever places a movable there. */
  private readonly homes: Uint8Array
  /** By cell, the last timeline that was found to shift a movable there. */
  private readonly trodden: Int32Array
  private troddenIn = UNTOUCHED

  constructor(private readonly board: Layout) {
    const { movables, timeDepth } = board
    this.count = movables.length
    this.rows = new Rows(this.count)
    this.planned = new Int16Array(this.count * timeDepth)
    this.traits = Uint8Array.from(movables, (piece) => piece.traits)
    this.homes = new Uint8Array(board.cells)
    this.trodden = new Int32Array(board.cells).fill(-1)
    for (const [movable, piece] of movables.entries()) {
      for (const cell of piece.route) this.homes[cell] = 1
      const last = plannedCell(piece, timeDepth - 1)
      let since = 0
      for (let time = 0; time < timeDepth; time++) {
        this.planned[movable * timeDepth + time] = plannedCell(piece, time)
        if (plannedCell(piece, time) !== last) since = time + 1
      }
      this.rows.draft[movable] = this.stay(last, since, -1 - movable)
    }
    this.rows.intern()
  }

  cellAt(timeline: number, movable: number, time: number): number {
    const stays = this.stays.values
    let stay = this.rows.values[timeline * this.count + movable]!
    for (; stays[stay * 3 + SINCE]! > time; stay = stays[stay * 3 + PREVIOUS]!) {
      if (stay === movable) return this.planned[movable * this.board.timeDepth + time]!
    }
    return stays[stay * 3 + CELL]!
  }

  /** The time from which a movable no longer moves. */
  restsFrom(timeline: number, movable: number): number {
    return this.stays.values[this.rows.values[timeline * this.count + movable]! * 3 + SINCE]!
  }

  wasShifted(timeline: number, movable: number): boolean {
    return this.rows.values[timeline * this.count + movable] !== movable
  }

  /** The traits of everything that stands in a cell at a time. */
  traitsAt(timeline: number, cell: number, time: number): number {
    let traits = this.board.scenery[time * this.board.cells + cell]!
    if (!this.isTrodden(timeline, cell)) return traits
    for (let movable = 0; movable < this.count; movable++) {
      if (this.cellAt(timeline, movable, time) === cell) traits |= this.traits[movable]!
    }
    return traits
  }

  holdsMovable(timeline: number, cell: number, time: number): boolean {
    if (!this.isTrodden(timeline, cell)) return false
    for (let movable = 0; movable < this.count; movable++) {
      if (this.cellAt(timeline, movable, time) === cell) return true
    }
    return false
  }

  /** Whether any movable might ever stand in a cell. A search asks this of one timeline many times in a row. */
  private isTrodden(timeline: number, cell: number): boolean {
    if (timeline !== this.troddenIn) {
      const stays = this.stays.values
      this.troddenIn = timeline
      for (let movable = 0; movable < this.count; movable++) {
        let stay = this.rows.values[timeline * this.count + movable]!
        for (; stay !== movable; stay = stays[stay * 3 + PREVIOUS]!) {
          if (stays[stay * 3 + CELL] !== NOWHERE) this.trodden[stays[stay * 3 + CELL]!] = timeline
        }
      }
    }
    return this.trodden[cell] === timeline || this.homes[cell] === 1
  }

  /** Whether a movable stands in a cell at any time from `from` on. */
  visits(timeline: number, movable: number, cell: number, from: number): boolean {
    const stays = this.stays.values
    for (let stay = this.rows.values[timeline * this.count + movable]!; ;) {
      if (stays[stay * 3 + CELL] === cell) return true
      const since = stays[stay * 3 + SINCE]!
      if (since <= from) return false
      const previous = stays[stay * 3 + PREVIOUS]!
      if (stay === movable) {
        const first = movable * this.board.timeDepth
        return this.planned.subarray(first + from, first + since).includes(cell)
      }
      stay = previous
    }
  }

  /** The timeline in which the first `size` of `movers` go one cell in a direction, from a time on. */
  shifted(timeline: number, movers: Int32Array, size: number, direction: number, time: number): number {
    const draft = this.draftOf(timeline)
    for (let at = 0; at < size; at++) {
      const stay = draft[movers[at]!]!
      const cell = this.board.neighbours[this.stays.values[stay * 3 + CELL]! * 4 + direction]!
      draft[movers[at]!] = this.stay(cell, time, stay)
    }
    return this.rows.intern()
  }

  /** The timeline without the shifts that begin after a time. */
  until(timeline: number, time: number): number {
    const draft = this.draftOf(timeline)
    const stays = this.stays.values
    let changed = false
    for (let movable = 0; movable < this.count; movable++) {
      while (draft[movable] !== movable && stays[draft[movable]! * 3 + SINCE]! > time) {
        draft[movable] = stays[draft[movable]! * 3 + PREVIOUS]!
        changed = true
      }
    }
    return changed ? this.rows.intern() : timeline
  }

  /** The timeline with a movable nowhere at any time. */
  without(timeline: number, movable: number): number {
    this.draftOf(timeline)[movable] = this.stay(NOWHERE, 0, movable)
    return this.rows.intern()
  }

  private draftOf(timeline: number): Int32Array {
    const { draft, values } = this.rows
    for (let movable = 0; movable < this.count; movable++) {
      draft[movable] = values[timeline * this.count + movable]!
    }
    return draft
  }

  private stay(cell: number, since: number, previous: number): number {
    const { draft } = this.stays
    draft[CELL] = cell
    draft[SINCE] = since
    draft[PREVIOUS] = previous
    return this.stays.intern()
  }
}
