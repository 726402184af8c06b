import type { MouseEvent } from 'react'
import type { Cell } from '../../engine/pack'
import { CELL } from '../board/geometry'

/** The cell under the pointer, which may lie off the board. */
export function cellUnder({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): Cell {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse())
  return { x: Math.floor(x / CELL), y: Math.floor(y / CELL) }
}
