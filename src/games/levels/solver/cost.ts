/**
 * The cost of a run is one number that compares as (actions, time jumps, shifts, close calls), which is
 * the order of preference among solutions. The four fields fill the 53 exact bits of a double.
 */
export const CLOSE_CALL = 1
export const SHIFT = 2 ** 17
export const JUMP = 2 ** 29
export const ACTION = 2 ** 41

export function actionsIn(cost: number): number {
  return Math.floor(cost / ACTION)
}
