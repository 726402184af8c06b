import type { RowData } from '@tanstack/react-table'
import { useEffect, useMemo, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { useShortcut } from '../shortcuts'
import { Table, type TableProps } from './Table'
import styles from './Table.module.css'
import { useVirtualRows } from './useVirtualRows'

const ROW_HEIGHT = 36
const CHECKBOX_WIDTH = 40
const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 12,
  PageUp: -12,
  Home: -Infinity,
  End: Infinity,
}

interface VirtualTableProps<Row extends RowData> extends Omit<TableProps<Row>, 'rows'> {
  startRow: () => number
  groupHeading: (name: string | undefined, members: readonly Row[]) => ReactNode
}

/** Each group's heading takes a line too. This gives every row's line, and the groups by their first rows. */
function useLines<Row>(count: number, groups: ReadonlyMap<string | undefined, Row[]>) {
  return useMemo(() => {
    const headings = new Map<number, [string | undefined, Row[]]>()
    let start = 0
    for (const group of groups) {
      headings.set(start, group)
      start += group[1].length
    }
    const lines = new Int32Array(count)
    for (let at = 0; at < count; at++) lines[at] = (lines[at - 1] ?? -1) + (headings.has(at) ? 2 : 1)
    return { headings, lines }
  }, [count, groups])
}

/** A `Table` with checkboxes and its groups' headings, which fills its parent and draws only the rows in view. */
export function VirtualTable<Row extends RowData>({
  startRow,
  groupHeading,
  ...props
}: VirtualTableProps<Row>) {
  const { rows, groups, columns, query } = props.table
  const { headings, lines } = useLines(rows.length, groups)
  const lineCount = rows.length + headings.size
  const rowAt = (line: number) =>
    Math.max(
      0,
      lines.findIndex((each) => each >= line),
    )
  const { scroller, virtualizer, ...inView } = useVirtualRows({
    count: lineCount,
    rowHeight: ROW_HEIGHT,
    query,
    startRow: () => lines[startRow()] ?? -1,
    overscan: 6,
    scrollMargin: ROW_HEIGHT,
    scrollPaddingStart: ROW_HEIGHT,
  })
  const first = rowAt(inView.first)
  const end = first + inView.end - inView.first
  const firstLine = (lines[first] ?? 0) - Number(headings.has(first))

  /** Selects the control to take focus once its row is drawn. */
  const wanted = useRef<string>(undefined)
  function focusWanted(): void {
    const control = wanted.current && scroller.current?.querySelector<HTMLElement>(wanted.current)
    if (!control) return
    wanted.current = undefined
    control.focus({ preventScroll: true })
  }
  useEffect(focusWanted)

  function focusRow(to: number, control: string): void {
    const index = lines[Math.max(0, Math.min(rows.length - 1, to))] ?? 0
    wanted.current = `[aria-rowindex="${index + 2}"] ${control}`
    virtualizer.scrollToIndex(index)
    focusWanted()
  }
  useShortcut(['ArrowDown', 'ArrowUp'], () => focusRow(rowAt(virtualizer.range?.startIndex ?? 0), 'a'), {
    label: 'Move through the rows; Enter opens one, and Space ticks it',
    enabled: rows.length > 0,
  })

  function keyDown(event: KeyboardEvent, row: Row, index: number): void {
    const { target, currentTarget } = event
    // React also passes up the keys of a cell's popover.
    if (!(target instanceof HTMLElement) || !currentTarget.contains(target)) return
    const isOnLink = target instanceof HTMLAnchorElement
    const step = KEY_STEPS[event.key]
    if (step)
      focusRow(
        index + step,
        `> :nth-child(${(target.closest('td')?.cellIndex ?? 0) + 1}) ${target.localName}`,
      )
    else if (event.key === ' ' && isOnLink) props.table.toggle(row, event.shiftKey)
    else return
    event.preventDefault()
  }

  const shown = columns.filter(({ state }) => state.getIsVisible())
  const tracks = shown.map(({ width = 0, grow = 0 }) => `minmax(${width}px, ${grow}fr)`)
  const style = {
    '--columns': `${CHECKBOX_WIDTH}px ${tracks.join(' ')}`,
    '--checkbox': `${CHECKBOX_WIDTH}px`,
    '--row': `${ROW_HEIGHT}px`,
    minWidth: shown.reduce((total, { width = 0 }) => total + width, CHECKBOX_WIDTH),
    height: (lineCount + 1) * ROW_HEIGHT,
  }
  return (
    <Table
      {...props}
      ref={scroller}
      className={styles.virtual}
      tableProps={{ 'aria-rowcount': lineCount + 1, style }}
      bodyProps={{ style: { paddingTop: firstLine * ROW_HEIGHT } }}
      rows={rows.slice(first, end)}
      // By place, so that a new search or order rewrites the rows and builds none.
      rowKey={(_, at) => first + at}
      above={(_, at) => {
        const group = headings.get(first + at)
        return (
          group && (
            <tr className={styles.heading} aria-rowindex={lines[first + at]! + 1}>
              <th scope="rowgroup" colSpan={shown.length + 1}>
                {groupHeading(...group)}
              </th>
            </tr>
          )
        )
      }}
      rowProps={(row, at) => ({
        'aria-rowindex': lines[first + at]! + 2,
        'data-selected': props.table.isSelected(row) || undefined,
        onKeyDown: (event) => keyDown(event, row, first + at),
      })}
    />
  )
}
