import type { MouseEvent } from 'react'
import { DIRECTIONS, type Direction } from '../../engine/actions'
import type { Cell } from '../../engine/pack'
import { CELL } from '../board/geometry'

/* Both in the order of `DIRECTIONS`. */
export const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft']
export const WASD = ['w', 'd', 's', 'a']

export function directionOf(key: string): Direction {
  return DIRECTIONS[Math.max(ARROWS.indexOf(key), WASD.indexOf(key.toLowerCase()))]!
}

/** The cell under the pointer, which may lie off the board. */
export function cellUnder({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): Cell {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse())
  return { x: Math.floor(x / CELL), y: Math.floor(y / CELL) }
}
