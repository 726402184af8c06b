import type { Cell } from '../../../engine/pack'

export type Highlight = (cells: readonly Cell[] | undefined) => void

/** Marks cells on the board while the pointer or the focus is on an element. */
export function highlightProps(cells: readonly Cell[], onHighlight: Highlight) {
  const [on, off] = [() => onHighlight(cells), () => onHighlight(undefined)]
  return { onPointerEnter: on, onFocus: on, onPointerLeave: off, onBlur: off }
}
