import clsx from 'clsx'
import type { ReactNode } from 'react'
import styles from './Board.module.css'
import { CELL } from './geometry'

/** A glyph by itself, for a button or a key. */
export function GlyphIcon({ size = 18, children }: { size?: number; children: ReactNode }) {
  return (
    <svg
      className={clsx(styles.palette, styles.icon)}
      style={{ width: size, height: size }}
      viewBox={`${-CELL / 2} ${-CELL / 2} ${CELL} ${CELL}`}
      aria-hidden
    >
      {children}
    </svg>
  )
}
