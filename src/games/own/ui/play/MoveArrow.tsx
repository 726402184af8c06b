import clsx from 'clsx'
import type { ComponentProps } from 'react'
import { CELL } from '../../engine/drawing/cells'
import type { MoveMark } from './moves'
import styles from './play.module.css'

interface MoveArrowProps extends ComponentProps<'g'> {
  mark: MoveMark
  /** Its whole cell answers the pointer. */
  fillsCell?: boolean
}

/** An arrow sits at the side by which its move enters the cell, so that four fit in one. A dot sits in a corner. */
export function MoveArrow({ mark, fillsCell, className, ...group }: MoveArrowProps) {
  const { x, y, direction } = mark
  const degrees = direction ? (Math.atan2(direction.y, direction.x) * 180) / Math.PI : 0
  return (
    <g
      className={clsx(styles.arrow, className)}
      transform={`translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL}) rotate(${degrees})`}
      {...group}
    >
      {fillsCell && <rect x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL} fill="transparent" />}
      {direction ? <circle cx={-11} r={7} /> : <circle cx={13} cy={-13} r={4} />}
      {direction && <path d="M-12.2-3l3 3-3 3" />}
    </g>
  )
}
