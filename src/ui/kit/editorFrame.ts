import type { MouseEvent } from 'react'

/** The classes of a screen that edits or plays a board: `editor` holds a panel (`bar`, `well`, `line`) and a `side`. */
export { default as frame } from './editorFrame.module.css'

/** The cell under the pointer, which may lie off the board. `side` is a cell's, in the drawing's own units. */
export function cellUnder({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>, side: number) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse())
  return { x: Math.floor(x / side), y: Math.floor(y / side) }
}
