import { DIRECTIONS, type Direction } from '../../engine/actions'

/* Both in the order of `DIRECTIONS`. */
export const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft']
export const WASD = ['w', 'd', 's', 'a']

export function directionOf(key: string): Direction {
  return DIRECTIONS[Math.max(ARROWS.indexOf(key), WASD.indexOf(key.toLowerCase()))]!
}
