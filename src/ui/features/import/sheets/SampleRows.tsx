import clsx from 'clsx'
import { count } from '#core/text'
import type { Reading, SampleRow } from '#imports/reading'
import { Badge } from '../../../kit/Badge'
import { DataTable } from '../../../kit/DataTable'
import { Section } from '../../../kit/Layout'
import styles from './sheets.module.css'

const MAX_SHOWN_COLUMNS = 30

/** Rows of a file beside what each became. The columns in use come first. */
export function SampleRows({ reading: { headers, roles, samples } }: { reading: Reading }) {
  const roleOf = new Map(roles)
  const usedFirst = [...headers.entries()].sort(
    ([, a], [, b]) => Number(roleOf.has(b)) - Number(roleOf.has(a)),
  )
  const source = usedFirst.slice(0, MAX_SHOWN_COLUMNS).map(([at, header]) => ({
    header: (
      <div className={styles.header}>
        <span className="truncate" title={header}>
          {header}
        </span>
        {roleOf.has(header) && <Badge tone="info">{roleOf.get(header)}</Badge>}
      </div>
    ),
    cell: ({ cells }: SampleRow) => (
      <div className={clsx(styles.cell, 'truncate', !roleOf.has(header) && 'muted')} title={cells[at]}>
        {cells[at]}
      </div>
    ),
  }))
  const more = headers.length - source.length
  return (
    <Section title="Rows of the file" description="A few, with what each became." className={styles.samples}>
      <DataTable
        label="Rows of the file"
        className={styles.rows}
        rows={samples}
        columns={[
          { header: 'Line', numeric: true, cell: ({ line }) => <span className="muted">{line}</span> },
          {
            header: 'Became',
            cell: ({ became, leftOut }) => (
              <div className={clsx(styles.became, leftOut && styles.leftOut)}>{became}</div>
            ),
          },
          ...source,
        ]}
      />
      {more > 0 && <p className="muted small">The file has {count(more, 'more column')}.</p>}
    </Section>
  )
}
