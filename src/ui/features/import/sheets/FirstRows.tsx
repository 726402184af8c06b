import clsx from 'clsx'
import { Badge } from '../../../kit/Badge'
import { DataTable } from '../../../kit/DataTable'
import { Row } from '../../../kit/Layout'
import styles from './sheets.module.css'

interface FirstRowsProps {
  columns: readonly string[]
  rows: readonly (readonly string[])[]
  /** What a column is taken for, if anything. */
  roleOf: (header: string) => string | undefined
}

/** The start of a sheet, with each column's role beside its header. */
export function FirstRows({ columns, rows, roleOf }: FirstRowsProps) {
  return (
    <DataTable
      label="First rows"
      rows={rows}
      columns={columns.map((header, at) => ({
        header: (
          <Row gap={1}>
            {header} {roleOf(header) && <Badge tone="info">{roleOf(header)}</Badge>}
          </Row>
        ),
        cell: (cells: readonly string[]) => <div className={clsx(styles.cell, 'truncate')}>{cells[at]}</div>,
      }))}
    />
  )
}
