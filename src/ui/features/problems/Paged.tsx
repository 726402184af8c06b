import { useState, type ReactNode } from 'react'
import { Button } from '../../kit/Button'
import { formatNumber } from '../../kit/format'
import styles from './findings.module.css'

const MIN_STEP = 10

interface PagedProps<T> {
  label: string
  entries: readonly T[]
  pageSize: number
  /** For an entry that is listed even beyond the pages in view. */
  isKept?: (entry: T) => boolean
  className?: string
  /** Gives a list item with its key. */
  children: (entry: T, index: number) => ReactNode
}

/** A list that draws a page of its entries, and more on request. */
export function Paged<T>({ label, entries, pageSize, isKept, className, children }: PagedProps<T>) {
  const [limit, setLimit] = useState(pageSize)
  const rows = entries.flatMap((entry, at) => (at < limit || isKept?.(entry) ? [children(entry, at)] : []))
  return (
    <ul aria-label={label} className={className}>
      {rows}
      {rows.length < entries.length && (
        <li className={styles.more}>
          <Button size="sm" variant="ghost" onClick={() => setLimit(limit + Math.max(pageSize, MIN_STEP))}>
            Show more of the {formatNumber(entries.length)}
          </Button>
        </li>
      )}
    </ul>
  )
}
