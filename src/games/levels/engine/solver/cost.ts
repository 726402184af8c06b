import type { Action } from '../actions'

/**
 * A cost is one number that compares as (actions, time jumps, shifts, close calls), which is the order of
 * preference among solutions. The four fields fill the 53 exact bits of a double.
 */
const SHIFT = 2 ** 17
export const JUMP = 2 ** 29
const ACTION = 2 ** 41

export interface Run {
  actions: Action[]
  cost: number
}

export function costOfAction(jumps: boolean, shifts: boolean, closeCalls: number): number {
  return ACTION + (jumps ? JUMP : 0) + (shifts ? SHIFT : 0) + closeCalls
}

export function actionsIn(cost: number): number {
  return Math.floor(cost / ACTION)
}
