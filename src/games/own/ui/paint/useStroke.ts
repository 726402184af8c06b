import { useRef, useState } from 'react'
import type { Cell } from '../../engine/drawing/cells'
import { lineTo, type Stroke } from './grid'

/** The stroke under way. It is only shown until it ends, so that it becomes one edit and one measurement. */
export function useStroke(onStroke: (stroke: Stroke) => void) {
  // Events read the ref, so that none waits for a redraw.
  const held = useRef<Stroke>(undefined)
  const [shown, show] = useState<Stroke>()
  const hold = (stroke: Stroke | undefined) => show((held.current = stroke))
  return {
    shown,
    down: (symbol: string, cell: Cell) => hold(held.current ?? { symbol, cells: [cell] }),
    drag(to: Cell) {
      const stroke = held.current
      const line = stroke ? lineTo(stroke.cells.at(-1)!, to) : []
      if (stroke && line.length > 0) hold({ ...stroke, cells: [...stroke.cells, ...line] })
    },
    up: () => {
      if (held.current) onStroke(held.current)
      hold(undefined)
    },
    cancel: () => hold(undefined),
  }
}
