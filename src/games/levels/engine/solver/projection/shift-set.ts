import type { Layout } from '../../rules/board'
import { NEVER } from '../placements'

/** How a shift is made. Moved up by a direction, each is one bit of a byte. */
export const PUSHED = 1
export const PULLED = 16
const EITHER = PUSHED | PULLED

/** Shifts of one box, each known by the cell that it leaves, its direction and the time from which it holds. */
export class ShiftSet {
  size = 0
  /** By cell, the earliest time at which a shift enters it. */
  readonly entered: Int16Array
  private readonly byPoint: Uint8Array
  private readonly byCell: Uint8Array

  constructor(private readonly board: Layout) {
    this.entered = new Int16Array(board.cells).fill(NEVER)
    this.byPoint = new Uint8Array(board.scenery.length)
    this.byCell = new Uint8Array(board.cells)
  }

  has(cell: number, direction: number, time: number, how = EITHER): boolean {
    return (this.byPoint[time * this.board.cells + cell]! & (how << direction)) !== 0
  }

  hasAtAnyTime(cell: number, direction: number): boolean {
    return (this.byCell[cell]! & (EITHER << direction)) !== 0
  }

  add(cell: number, direction: number, time: number, how: number): void {
    if (this.has(cell, direction, time, how)) return
    const to = this.board.neighbours[cell * 4 + direction]!
    this.entered[to] = Math.min(time, this.entered[to]!)
    this.byPoint[time * this.board.cells + cell]! |= how << direction
    this.byCell[cell]! |= how << direction
    this.size++
  }

  copyFrom(other: ShiftSet): void {
    this.entered.set(other.entered)
    this.byPoint.set(other.byPoint)
    this.byCell.set(other.byCell)
    this.size = other.size
  }
}
