import clsx from 'clsx'
import { Fragment, type ComponentProps, type MouseEvent, type ReactNode, type Ref } from 'react'
import styles from './DataTable.module.css'
import { scrollStop } from './scrollStop'

export interface Column<Row> {
  /** Keeps the header's state and focus while other columns come and go. */
  key?: string
  header: ReactNode
  cell: (row: Row, index: number) => ReactNode
  /** Tabular figures, aligned right. */
  numeric?: boolean
  width?: number | string
  headerProps?: ComponentProps<'th'>
}

export interface DataTableProps<Row> {
  label: string
  columns: readonly Column<Row>[]
  rows: readonly Row[]
  rowKey?: (row: Row, index: number) => string | number
  isCurrent?: (row: Row, index: number) => boolean
  /** For the mouse. Put a link or a button in a cell too, for the keyboard. */
  onRowClick?: (row: Row, index: number, event: MouseEvent) => void
  maxHeight?: number | string
  empty?: ReactNode
  className?: string
  ref?: Ref<HTMLDivElement>
  tableProps?: ComponentProps<'table'>
  bodyProps?: ComponentProps<'tbody'>
  rowProps?: (row: Row, index: number) => ComponentProps<'tr'>
  /** A row of its own to put above this one, such as a heading. */
  above?: (row: Row, index: number) => ReactNode
}

/** Draws rows as they are given, up to a few hundred. `Table` adds sorting, filters, groups and selection. */
export function DataTable<Row>({
  ref = scrollStop,
  tableProps,
  bodyProps,
  rowProps,
  above,
  ...props
}: DataTableProps<Row>) {
  const { label, columns, rows, rowKey, isCurrent, onRowClick, maxHeight, empty, className } = props
  return (
    <div className={clsx(styles.scroller, className)} style={{ maxHeight }} ref={ref}>
      <table className={styles.table} aria-label={label} {...tableProps}>
        <thead>
          <tr aria-rowindex={tableProps?.['aria-rowcount'] && 1}>
            {columns.map(({ key, header, numeric, width, headerProps }, at) => {
              const Cell = header ? 'th' : 'td'
              return (
                <Cell
                  key={key ?? at}
                  className={clsx(numeric && styles.numeric)}
                  style={{ width }}
                  {...headerProps}
                >
                  {header}
                </Cell>
              )
            })}
          </tr>
        </thead>
        <tbody {...bodyProps}>
          {rows.map((row, index) => (
            <Fragment key={rowKey?.(row, index) ?? index}>
              {above?.(row, index)}
              <tr
                aria-current={isCurrent?.(row, index) || undefined}
                className={clsx(onRowClick && styles.clickable)}
                onClick={onRowClick && ((event) => onRowClick(row, index, event))}
                {...rowProps?.(row, index)}
              >
                {columns.map(({ cell, numeric }, at) => (
                  <td key={at} className={clsx(numeric && styles.numeric)}>
                    {cell(row, index)}
                  </td>
                ))}
              </tr>
            </Fragment>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && empty && <div className={styles.empty}>{empty}</div>}
    </div>
  )
}
