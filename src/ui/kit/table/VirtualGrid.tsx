import type { ReactNode } from 'react'
import { useWidth } from '../charts/useWidth'
import { useVirtualRows } from './useVirtualRows'
import styles from './VirtualGrid.module.css'

interface VirtualGridProps<T> {
  label: string
  items: readonly T[]
  keyOf: (item: T) => string
  minCardWidth: number
  rowHeight: number
  /** When it changes, the grid scrolls to `startIndex`, or else to the top. */
  query: unknown
  startIndex?: () => number
  cardClassName?: string
  children: (item: T) => ReactNode
}

/** Cards in as many columns as fit. Only those in view are drawn. */
export function VirtualGrid<T>({ minCardWidth, ...cards }: VirtualGridProps<T>) {
  const [box, width] = useWidth()
  return (
    <div ref={box} className={styles.grid}>
      {width > 0 && <Cards {...cards} perRow={Math.max(1, Math.floor(width / minCardWidth))} />}
    </div>
  )
}

function Cards<T>(props: Omit<VirtualGridProps<T>, 'minCardWidth'> & { perRow: number }) {
  const { label, items, keyOf, perRow, rowHeight, query, startIndex, cardClassName, children } = props
  const { scroller, virtualizer, first, end } = useVirtualRows({
    count: Math.ceil(items.length / perRow),
    rowHeight,
    query,
    startRow: () => Math.floor((startIndex?.() ?? -1) / perRow),
  })
  const layout = {
    height: virtualizer.getTotalSize(),
    paddingTop: first * rowHeight,
    gridTemplateColumns: `repeat(${perRow}, minmax(0, 1fr))`,
    gridAutoRows: rowHeight,
  }
  return (
    <div ref={scroller} className={styles.scroller} tabIndex={0}>
      <ul aria-label={label} style={layout}>
        {items.slice(first * perRow, end * perRow).map((item, at) => (
          <li
            key={keyOf(item)}
            className={cardClassName}
            aria-posinset={first * perRow + at + 1}
            aria-setsize={items.length}
          >
            {children(item)}
          </li>
        ))}
      </ul>
    </div>
  )
}
