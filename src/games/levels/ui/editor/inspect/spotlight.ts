import type { Cell } from '../../../engine/pack'

export type Spotlight = (cells: readonly Cell[] | undefined) => void

/** Marks cells on the board while the pointer or the focus is on an element. */
export function spotlighting(cells: readonly Cell[], onSpotlight: Spotlight) {
  const [on, off] = [() => onSpotlight(cells), () => onSpotlight(undefined)]
  return { onPointerEnter: on, onFocus: on, onPointerLeave: off, onBlur: off }
}
