import type { RowData } from '@tanstack/react-table'
import { useEffect, useRef, type KeyboardEvent } from 'react'
import { useShortcut } from '../shortcuts'
import { Table, type TableProps } from './Table'
import styles from './Table.module.css'
import { useVirtualRows } from './useVirtualRows'

const ROW_HEIGHT = 36
const CHECKBOX_WIDTH = 40
const CHOOSER_WIDTH = 34
const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 12,
  PageUp: -12,
  Home: -Infinity,
  End: Infinity,
}

/** A `Table` with checkboxes and a column chooser, which fills its parent and draws only the rows in view. */
export function VirtualTable<Row extends RowData>({
  startRow,
  ...props
}: Omit<TableProps<Row>, 'rows'> & { startRow: () => number }) {
  const { rows, columns, query } = props.table
  const { scroller, virtualizer, first, end } = useVirtualRows({
    count: rows.length,
    rowHeight: ROW_HEIGHT,
    query,
    startRow,
    overscan: 6,
    scrollMargin: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
  })

  /** Selects the control to take focus once its row is drawn. */
  const wanted = useRef<string>(undefined)
  function focusWanted(): void {
    const control = wanted.current && scroller.current?.querySelector<HTMLElement>(wanted.current)
    if (!control) return
    wanted.current = undefined
    control.focus({ preventScroll: true })
  }
  useEffect(focusWanted)

  function focusRow(to: number, control: 'a' | 'input'): void {
    const index = Math.max(0, Math.min(rows.length - 1, to))
    wanted.current = `[aria-rowindex="${index + 2}"] ${control}`
    virtualizer.scrollToIndex(index)
    focusWanted()
  }
  useShortcut(['ArrowDown', 'ArrowUp'], () => focusRow(virtualizer.range?.startIndex ?? 0, 'a'), {
    label: 'Move through the rows; Enter opens one, and Space ticks it',
    enabled: rows.length > 0,
  })

  function keyDown(event: KeyboardEvent, row: Row, index: number): void {
    const onCheckbox = event.target instanceof HTMLInputElement
    const step = KEY_STEPS[event.key]
    if (step) focusRow(index + step, onCheckbox ? 'input' : 'a')
    else if (event.key === ' ' && !onCheckbox) props.table.toggle(row, event.shiftKey)
    else return
    event.preventDefault()
  }

  const shown = columns.filter(({ state }) => state.getIsVisible())
  const tracks = shown.map(({ width = 0, grow = 0 }) => `minmax(${width}px, ${grow}fr)`)
  const style = {
    '--columns': `${CHECKBOX_WIDTH}px ${tracks.join(' ')} ${CHOOSER_WIDTH}px`,
    '--row': `${ROW_HEIGHT}px`,
    minWidth: shown.reduce((total, { width = 0 }) => total + width, CHECKBOX_WIDTH + CHOOSER_WIDTH),
    height: (rows.length + 1) * ROW_HEIGHT,
  }
  return (
    <Table
      {...props}
      ref={scroller}
      className={styles.virtual}
      tableProps={{ 'aria-rowcount': rows.length + 1, style }}
      bodyProps={{ style: { paddingTop: first * ROW_HEIGHT } }}
      rows={rows.slice(first, end)}
      // By place, so that a new search or order rewrites the rows and builds none.
      rowKey={(_, at) => first + at}
      rowProps={(row, at) => ({
        'aria-rowindex': first + at + 2,
        'data-selected': props.table.isSelected(row) || undefined,
        onKeyDown: (event) => keyDown(event, row, first + at),
      })}
    />
  )
}
