import type { ComponentProps } from 'react'
import type { HintLevel } from '#adaptive/hints'
import { capitalise } from '#core/text'
import { DIRECTIONS } from '../../engine/activities/labyrinth'
import type { Step } from '../../engine/activities/step'
import styles from './boards.module.css'

/** The keys, in the order of `DIRECTIONS`. */
export const ARROWS = DIRECTIONS.map((direction) => `Arrow${capitalise(direction)}`)

/** A button on a board that is being played, and a plain shape on one that is only drawn. */
export function Piece({ live, ...props }: ComponentProps<'button'> & { live: boolean }) {
  if (live) return <button type="button" {...props} />
  return <span className={props.className}>{props.children}</span>
}

/** The very specific hint: a hand that taps on the middle of its parent. */
export function Pointer() {
  return (
    <svg viewBox="0 0 24 24" className={styles.pointer} aria-hidden data-pointer>
      <path d="M8 14V3a1.7 1.7 0 0 1 3.4 0v6a1.6 1.6 0 0 1 3.2 0v1a1.6 1.6 0 0 1 3.2 0v1a1.6 1.6 0 0 1 3.2 0v5q0 6-6 6h-3q-2.8 0-4.5-2.5l-4-5.5a1.7 1.7 0 0 1 2.7-2z" />
      <path d="M11.4 9v3M14.6 10v2.3M17.8 11v1.7" />
    </svg>
  )
}

/** A wrong choice shakes its head. */
export function shake(element: Element): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return
  element.animate({ translate: ['0', '-5px', '5px', '-3px', '0'] }, 260)
}

export interface SceneProps<Board> {
  board: Board
  hint?: HintLevel
  /** Without it the board is only a drawing. */
  onStep?: (step: Step<Board>) => void
}
