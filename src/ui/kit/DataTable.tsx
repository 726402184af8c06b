import clsx from 'clsx'
import type { ReactNode } from 'react'
import styles from './DataTable.module.css'
import { scrollStop } from './scrollStop'

export interface Column<Row> {
  header: ReactNode
  cell: (row: Row, index: number) => ReactNode
  /** Tabular figures, aligned right. */
  numeric?: boolean
  width?: number | string
}

interface DataTableProps<Row> {
  label: string
  columns: readonly Column<Row>[]
  rows: readonly Row[]
  rowKey?: (row: Row) => string | number
  isCurrent?: (row: Row, index: number) => boolean
  /** For the mouse. Put a link or a button in a cell too, for the keyboard. */
  onRowClick?: (row: Row, index: number) => void
  maxHeight?: number | string
  empty?: ReactNode
}

/** A plain table, for up to a few hundred rows. */
export function DataTable<Row>({
  label,
  columns,
  rows,
  rowKey,
  isCurrent,
  onRowClick,
  maxHeight,
  empty,
}: DataTableProps<Row>) {
  return (
    <div className={styles.scroller} style={{ maxHeight }} ref={scrollStop}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, numeric, width }, at) => {
              const Cell = header ? 'th' : 'td'
              return (
                <Cell key={at} className={clsx(numeric && styles.numeric)} style={{ width }}>
                  {header}
                </Cell>
              )
            })}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr
              key={rowKey?.(row) ?? index}
              aria-current={isCurrent?.(row, index) || undefined}
              className={clsx(onRowClick && styles.clickable)}
              onClick={onRowClick && (() => onRowClick(row, index))}
            >
              {columns.map(({ cell, numeric }, at) => (
                <td key={at} className={clsx(numeric && styles.numeric)}>
                  {cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && empty && <div className={styles.empty}>{empty}</div>}
    </div>
  )
}
