import clsx from 'clsx'
import type { ComponentProps } from 'react'
import { CELL } from '../board/cells'
import type { MoveMark } from './moves'
import styles from './play.module.css'

/** An arrow sits at the side by which its move enters the cell, so that four of them fit in one. */
export function MoveArrow({ mark, className, ...group }: { mark: MoveMark } & ComponentProps<'g'>) {
  const { x, y, direction } = mark
  const degrees = direction ? (Math.atan2(direction.y, direction.x) * 180) / Math.PI : 0
  return (
    <g
      className={clsx(styles.arrow, className)}
      transform={`translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL}) rotate(${degrees})`}
      {...group}
    >
      <circle cx={direction ? -11 : 0} r={7} />
      <path d={direction ? 'M-12.2-3l3 3-3 3' : 'M0 0h0'} />
    </g>
  )
}
