import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react'
import styles from './StepRows.module.css'

interface StepRowsProps {
  label: string
  /** Whenever it changes, the current row comes into view, and takes the focus if the list has it. */
  follow?: unknown
  children: ReactNode
}

/** The list beside a board. It scrolls within the height that it is given. */
export function StepRows({ label, follow, children }: StepRowsProps) {
  const scroller = useRef<HTMLOListElement>(null)
  // Only the list scrolls: `scrollIntoView` would move the page too.
  useEffect(() => {
    const box = scroller.current!
    const row = box.querySelector<HTMLElement>('[aria-current]')
    if (box.contains(document.activeElement)) row?.focus({ preventScroll: true })
    const top = row?.offsetTop ?? 0
    const margin = 2 * (row?.offsetHeight ?? 0)
    box.scrollTop = Math.min(top - margin / 2, Math.max(box.scrollTop, top + margin - box.clientHeight))
  }, [follow])
  return (
    <ol ref={scroller} className={styles.rows} aria-label={label}>
      {children}
    </ol>
  )
}

interface StepRowProps extends Pick<ComponentProps<'button'>, 'title' | 'onClick'> {
  number?: number
  name: string
  /** A few characters at the end of the row. */
  detail?: string
  /** Marks a step that matters with a bar of this colour. */
  color?: string
  isCurrent: boolean
  isTabStop?: boolean
}

export function StepRow({
  number,
  name,
  detail,
  color,
  isCurrent,
  isTabStop = isCurrent,
  ...button
}: StepRowProps) {
  return (
    <li>
      <button
        type="button"
        aria-current={isCurrent ? 'step' : undefined}
        tabIndex={isTabStop ? 0 : -1}
        className={color && styles.marked}
        style={{ borderLeftColor: color }}
        {...button}
      >
        {number !== undefined && <span className={styles.number}>{number}</span>}
        <span className="truncate">{name}</span>
        {detail && <span className={styles.detail}>{detail}</span>}
      </button>
    </li>
  )
}
