import type { RowData } from '@tanstack/react-table'
import { ArrowDown, ArrowUp } from 'lucide-react'
import type { MouseEvent } from 'react'
import { Checkbox } from '../Choice'
import choice from '../Choice.module.css'
import { DataTable, type Column, type DataTableProps } from '../DataTable'
import styles from './Table.module.css'
import type { TableModel } from './useTableModel'

export interface TableProps<Row extends RowData> extends Omit<DataTableProps<Row>, 'columns'> {
  table: TableModel<Row>
}

/** Draws some of a model's rows, with the controls that sort and select them. */
export function Table<Row extends RowData>({ table, onRowClick, ...props }: TableProps<Row>) {
  const columns = [
    ...(table.rowName ? [checkboxColumn(table)] : []),
    ...table.columns.filter(({ state }) => state.getIsVisible()).map(withSortButton),
  ]
  function click(row: Row, index: number, event: MouseEvent): void {
    const { target, shiftKey, ctrlKey, metaKey, detail } = event
    if (detail > 1 || !(target instanceof Element) || target.closest('a, input, button')) return
    // React also passes up the clicks in a cell's popover.
    if (!event.currentTarget.contains(target)) return
    const ticks = shiftKey || ctrlKey || metaKey || target.closest('td:first-child')
    if (table.rowName && ticks) table.toggle(row, shiftKey)
    else onRowClick?.(row, index, event)
  }
  const clickable = onRowClick ?? table.rowName
  return <DataTable rowKey={table.rowId} {...props} columns={columns} onRowClick={clickable && click} />
}

export function RowCheckbox<Row extends RowData>({ table, row }: { table: TableModel<Row>; row: Row }) {
  return (
    <input
      type="checkbox"
      className={choice.checkbox}
      aria-label={`Select ${table.rowName?.(row)}`}
      checked={table.isSelected(row)}
      readOnly
      onClick={(event) => table.toggle(row, event.shiftKey)}
    />
  )
}

function checkboxColumn<Row extends RowData>(table: TableModel<Row>): Column<Row> {
  const some = table.selected.length > 0
  const all = some && table.selected.length === table.rows.length
  const toggleAll = all ? table.clearSelection : table.selectAll
  return {
    header: <Checkbox label="Select all" hideLabel checked={all} mixed={some && !all} onChange={toggleAll} />,
    cell: (row) => <RowCheckbox table={table} row={row} />,
  }
}

function withSortButton<Row extends RowData>(column: TableModel<Row>['columns'][number]): Column<Row> {
  const { header, heading = header, definition, numeric, cell, state } = column
  if (!state.getCanSort()) return { header: heading, numeric, cell, headerProps: { title: definition } }
  const order = state.getIsSorted() || undefined
  return {
    numeric,
    cell,
    headerProps: { title: definition ?? header, 'aria-sort': order && `${order}ending` },
    header: (
      <button type="button" data-repeats className={styles.sort} onClick={state.getToggleSortingHandler()}>
        <span className="truncate">{header}</span>
        {order && (order === 'asc' ? <ArrowUp /> : <ArrowDown />)}
      </button>
    ),
  }
}
