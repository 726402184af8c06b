import type { Warning } from '#core/game'
import { count } from '#core/text'
import type { Level } from './level'

/** What is known of the fewest moves that win. Both ends are equal once that is proved. */
export interface FewestMoves {
  atLeast: number
  atMost: number
}

/** Where the source's par or move limit is shown to be wrong. */
export function parWarnings({ par, moveLimit }: Level, { atLeast, atMost }: FewestMoves): Warning[] {
  const needs = `it takes ${atLeast === atMost ? '' : 'at least '}${count(atLeast, 'move')}`
  const causes = [
    par !== undefined && atMost < par && `Its par is ${par}, but it can be won in ${count(atMost, 'move')}`,
    par !== undefined && atLeast > par && `Its par of ${par} cannot be reached, as ${needs}`,
    moveLimit !== undefined &&
      atLeast > moveLimit &&
      `Its move limit of ${moveLimit} cannot be met, as ${needs}`,
  ]
  const fix = 'Change the number or the level, or check that the rules count moves as the game does.'
  return causes.filter((cause) => cause !== false).map((cause) => ({ code: 'item/par-differs', cause, fix }))
}
