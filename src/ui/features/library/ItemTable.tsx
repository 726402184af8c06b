import { useVirtualizer } from '@tanstack/react-virtual'
import clsx from 'clsx'
import { ArrowDown, ArrowUp, Columns3 } from 'lucide-react'
import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react'
import type { Item } from '#core/item'
import { IconButton } from '../../kit/Button'
import { Checkbox } from '../../kit/Choice'
import choice from '../../kit/Choice.module.css'
import { Menu, MenuCheck } from '../../kit/Menu'
import { useShortcut } from '../../kit/shortcuts'
import { paths } from '../../routing/paths'
import { navigate, useQuery } from '../../routing/router'
import styles from './Library.module.css'
import { useLibraryTable } from './useLibraryTable'
import type { Listing } from './useListing'
import { useScrollStart } from './useScrollStart'
import type { Selection } from './useSelection'

const ROW_HEIGHT = 36
const TICK_WIDTH = 40
const MENU_WIDTH = 34
const PAGE_ROWS = 12

interface ItemTableProps {
  label: string
  listing: Listing
  selection: Selection
  /** Shown in place of rows when there are none. */
  empty: ReactNode
}

export function ItemTable({ label, listing: { rows, columns }, selection, empty }: ItemTableProps) {
  const scroller = useRef<HTMLDivElement>(null)
  // oxlint-disable-next-line react/incompatible-library -- the virtualiser's answers are read afresh on each render
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    scrollMargin: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
  })
  const query = useQuery()
  const [drawnFor, setDrawnFor] = useState(query)
  if (drawnFor !== query) {
    setDrawnFor(query)
    // A new search scrolls to the top. Told now, the virtualiser draws no rows at the old place first.
    virtualizer.scrollOffset = 0
  }
  const inView = virtualizer.getVirtualItems()
  const first = inView[0]?.index ?? 0
  const table = useLibraryTable(
    columns,
    useMemo(() => rows.slice(first, first + inView.length), [rows, first, inView.length]),
  )
  const shown = table.getVisibleLeafColumns().flatMap(({ columnDef }) => columnDef.meta ?? [])
  const layout = {
    '--columns': `${TICK_WIDTH}px ${shown.map(({ width, grow }) => (grow ? `minmax(${width}px, ${grow}fr)` : `${width}px`)).join(' ')} ${MENU_WIDTH}px`,
    '--row': `${ROW_HEIGHT}px`,
    minWidth: shown.reduce((total, { width }) => total + width, TICK_WIDTH + MENU_WIDTH),
  } as CSSProperties

  useScrollStart(scroller, rows, (index) => index * ROW_HEIGHT)

  /** The row to take focus once it is drawn, and which of its controls. */
  const wanted = useRef<string>(undefined)
  function focusWanted(): void {
    const control = wanted.current && scroller.current?.querySelector<HTMLElement>(wanted.current)
    if (!control) return
    wanted.current = undefined
    control.focus({ preventScroll: true })
  }
  useEffect(focusWanted)

  function focusRow(index: number, control: 'a' | 'input'): void {
    wanted.current = `[aria-rowindex="${index + 2}"] ${control}`
    virtualizer.scrollToIndex(index)
    focusWanted()
  }

  function steer(event: KeyboardEvent, index: number, item: Item): void {
    const onTick = event.target instanceof HTMLInputElement
    const targets = {
      ArrowDown: index + 1,
      ArrowUp: index - 1,
      PageDown: index + PAGE_ROWS,
      PageUp: index - PAGE_ROWS,
      Home: 0,
      End: Infinity,
    }
    if (event.key in targets) {
      const to = Math.max(0, Math.min(rows.length - 1, targets[event.key as keyof typeof targets]))
      focusRow(to, onTick ? 'input' : 'a')
    } else if (event.key === ' ' && !onTick) selection.toggle(item.id, event.shiftKey)
    else return
    event.preventDefault()
  }

  useShortcut(['ArrowDown', 'ArrowUp'], () => focusRow(virtualizer.range?.startIndex ?? 0, 'a'), {
    label: 'Move through the rows; Enter opens one, and Space ticks it',
    enabled: rows.length > 0,
  })

  function click(event: MouseEvent, item: Item): void {
    if (!(event.target instanceof Element) || event.target.closest('a')) return
    const ticks = event.shiftKey || event.ctrlKey || event.metaKey || event.target.closest('[data-tick]')
    if (ticks) selection.toggle(item.id, event.shiftKey)
    else navigate(paths.item(item))
  }

  const all = rows.length > 0 && selection.selected.length === rows.length
  return (
    <div ref={scroller} className={styles.scroller}>
      <div role="table" aria-label={label} aria-rowcount={rows.length + 1} style={layout}>
        <div role="row" aria-rowindex={1} className={clsx(styles.row, styles.head)}>
          <div role="columnheader" className={styles.tick}>
            <Checkbox
              label="Select all"
              hideLabel
              checked={all}
              mixed={!all && selection.selected.length > 0}
              onChange={all ? selection.clear : selection.selectAll}
            />
          </div>
          {table.getVisibleLeafColumns().map((column) => {
            const { label: name, definition, numeric } = column.columnDef.meta ?? {}
            const order = column.getIsSorted()
            return (
              <div
                key={column.id}
                role="columnheader"
                title={definition ?? name}
                className={clsx(numeric && styles.numeric)}
                aria-sort={order ? `${order}ending` : undefined}
              >
                {column.getCanSort() ? (
                  <button type="button" onClick={column.getToggleSortingHandler()}>
                    <span className="truncate">{name}</span>
                    {order && (order === 'asc' ? <ArrowUp /> : <ArrowDown />)}
                  </button>
                ) : (
                  name
                )}
              </div>
            )
          })}
          <div role="columnheader" className={styles.chooser}>
            <Menu trigger={<IconButton icon={Columns3} size="sm" label="Choose columns" />}>
              {table
                .getAllLeafColumns()
                .filter((column) => column.getCanHide())
                .map((column) => (
                  <MenuCheck
                    key={column.id}
                    checked={column.getIsVisible()}
                    onChange={(visible) => column.toggleVisibility(visible)}
                  >
                    {column.columnDef.meta?.label}
                  </MenuCheck>
                ))}
            </Menu>
          </div>
        </div>
        <div role="rowgroup" style={{ height: rows.length * ROW_HEIGHT, paddingTop: first * ROW_HEIGHT }}>
          {table.getRowModel().rows.map((row) => {
            const { item } = row.original
            const ticked = selection.ids.has(item.id)
            return (
              <div
                // By place, so that a new search or order rewrites the rows and builds none.
                key={first + row.index}
                role="row"
                aria-rowindex={first + row.index + 2}
                className={clsx(styles.row, ticked && styles.ticked)}
                onClick={(event) => click(event, item)}
                onKeyDown={(event) => steer(event, first + row.index, item)}
              >
                <div role="cell" className={styles.tick} data-tick>
                  <input
                    type="checkbox"
                    className={choice.checkbox}
                    aria-label={`Select ${item.name}`}
                    checked={ticked}
                    readOnly
                  />
                </div>
                {row.getVisibleCells().map(({ column: { id, columnDef } }) => (
                  <div key={id} role="cell" className={clsx(columnDef.meta?.numeric && styles.numeric)}>
                    {columnDef.meta?.cell(row.original)}
                  </div>
                ))}
              </div>
            )
          })}
        </div>
      </div>
      {rows.length === 0 && empty}
    </div>
  )
}
