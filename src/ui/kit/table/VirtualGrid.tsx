import { Fragment, useCallback, useMemo, type ReactNode } from 'react'
import { useWidth } from '../charts/useWidth'
import { useVirtualRows } from './useVirtualRows'
import styles from './VirtualGrid.module.css'

interface VirtualGridProps<T> {
  label: string
  items: readonly T[]
  /** The same items by group, in order. It is empty if they are not grouped. */
  groups?: ReadonlyMap<string | undefined, readonly T[]>
  groupHeading?: (name: string | undefined, members: readonly T[]) => ReactNode
  keyOf: (item: T) => string
  minCardWidth: number
  rowHeight: number
  /** When it changes, the grid scrolls to `startIndex`, or else to the top. */
  query: unknown
  startIndex?: () => number
  cardClassName?: string
  children: (item: T) => ReactNode
}

const HEADING_HEIGHT = 40

/** Cards in as many columns as fit, under their groups' headings. Only those in view are drawn. */
export function VirtualGrid<T>({ minCardWidth, ...cards }: VirtualGridProps<T>) {
  const [box, width] = useWidth()
  return (
    <div ref={box} className={styles.grid}>
      {width > 0 && <Cards {...cards} perRow={Math.max(1, Math.floor(width / minCardWidth))} />}
    </div>
  )
}

interface Line<T> {
  group: readonly [name: string | undefined, members: readonly T[]]
  /** Its first card, among the group's. A heading has none. */
  from?: number
}

function Cards<T>(props: Omit<VirtualGridProps<T>, 'minCardWidth'> & { perRow: number }) {
  const { label, items, groups, groupHeading, keyOf, perRow, rowHeight } = props
  const { query, startIndex, cardClassName, children } = props
  const lines = useMemo(() => {
    const rowsOf = (group: Line<T>['group']): Line<T>[] =>
      Array.from({ length: Math.ceil(group[1].length / perRow) }, (_, row) => ({ group, from: row * perRow }))
    return groups?.size
      ? [...groups].flatMap((group): Line<T>[] => [{ group }, ...rowsOf(group)])
      : rowsOf([undefined, items])
  }, [items, groups, perRow])
  const cardsOf = ({ group: [, members], from }: Line<T>) =>
    from === undefined ? [] : members.slice(from, from + perRow)
  const { scroller, virtualizer, top, first, end } = useVirtualRows({
    count: lines.length,
    rowHeight,
    heightOf: useCallback(
      (line: number) => (lines[line]?.from === undefined ? HEADING_HEIGHT : rowHeight),
      [lines, rowHeight],
    ),
    query,
    startRow() {
      const wanted = items[startIndex?.() ?? -1]
      return wanted === undefined ? -1 : lines.findIndex((line) => cardsOf(line).includes(wanted))
    },
  })
  const drawn = lines.slice(first, end)
  const sections = [...new Set(drawn.map(({ group }) => group))].map(
    (group) => [group, drawn.filter((line) => line.group === group)] as const,
  )
  const layout = { gridTemplateColumns: `repeat(${perRow}, minmax(0, 1fr))`, gridAutoRows: rowHeight }
  return (
    <div ref={scroller} className={styles.scroller} tabIndex={0}>
      <div style={{ height: virtualizer.getTotalSize(), paddingTop: top }}>
        {sections.map(([[name, members], inView]) => (
          <Fragment key={name ?? ''}>
            {inView[0]!.from === undefined && (
              <h2 className={styles.heading} style={{ height: HEADING_HEIGHT }}>
                {groupHeading?.(name, members)}
              </h2>
            )}
            <ul aria-label={name || label} className={styles.cards} style={layout}>
              {inView.flatMap(cardsOf).map((item, at) => (
                <li
                  key={keyOf(item)}
                  className={cardClassName}
                  aria-posinset={(inView[0]!.from ?? 0) + at + 1}
                  aria-setsize={members.length}
                >
                  {children(item)}
                </li>
              ))}
            </ul>
          </Fragment>
        ))}
      </div>
    </div>
  )
}
