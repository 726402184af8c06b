import { distanceBetween, type Layout } from '../rules/board'

/** A push or pull, with where and when the player makes it. */
export interface Shift {
  cell: number
  time: number
  action: number
}

/** How far a shift may stray from one of a run. If it may stray in space, it may be any push or pull. */
export interface Leeway {
  distance: number
  time: number
}

export type ShiftFilter = (cell: number, time: number, action: number) => boolean

/** Lets through the shifts within a leeway of these. */
export function nearbyShifts(board: Layout, shifts: readonly Shift[], leeway: Leeway): ShiftFilter {
  const byCell: (Shift[] | undefined)[] = []
  return (cell, time, action) => {
    byCell[cell] ??= shifts.filter((shift) => distanceBetween(board, shift.cell, cell) <= leeway.distance)
    return byCell[cell].some(
      (shift) =>
        Math.abs(shift.time - time) <= leeway.time && (leeway.distance > 0 || shift.action === action),
    )
  }
}
