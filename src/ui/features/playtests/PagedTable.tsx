import type { RowData } from '@tanstack/react-table'
import { Download } from 'lucide-react'
import { useState } from 'react'
import { Button } from '../../kit/Button'
import { formatNumber } from '../../kit/format'
import { Panel } from '../../kit/Layout'
import { Table } from '../../kit/table/Table'
import { useTableModel, type TableColumn } from '../../kit/table/useTableModel'
import { setQuery, useQuery } from '../../routing/router'

const PAGE = 100

interface PagedTableProps<Row> {
  title: string
  label: string
  rows: readonly Row[]
  columns: readonly TableColumn<Row>[]
  onSave: () => void
}

/** A sortable table of levels, a hundred at a time. */
export function PagedTable<Row extends RowData & { position: number }>({
  title,
  label,
  rows,
  columns,
  onSave,
}: PagedTableProps<Row>) {
  const [page, setPage] = useState(0)
  const first = page * PAGE < rows.length ? page * PAGE : 0
  const table = useTableModel({
    rows,
    rowId: ({ position }) => String(position),
    columns,
    query: useQuery(),
    setQuery(changes) {
      setPage(0)
      setQuery(changes)
    },
  })

  const actions = (
    <>
      {rows.length > PAGE && (
        <>
          <span className="muted small numeric">
            {formatNumber(first + 1)}–{formatNumber(Math.min(rows.length, first + PAGE))} of{' '}
            {formatNumber(rows.length)}
          </span>
          <Button size="sm" data-repeats disabled={first === 0} onClick={() => setPage(page - 1)}>
            Previous
          </Button>
          <Button
            size="sm"
            data-repeats
            disabled={first + PAGE >= rows.length}
            onClick={() => setPage(first / PAGE + 1)}
          >
            Next
          </Button>
        </>
      )}
      <Button size="sm" variant="ghost" icon={Download} onClick={onSave}>
        Save as CSV
      </Button>
    </>
  )
  return (
    <Panel flush title={title} actions={actions}>
      <Table label={label} table={table} rows={table.rows.slice(first, first + PAGE)} />
    </Panel>
  )
}
