import { ChevronRight } from 'lucide-react'
import { useState } from 'react'
import { count } from '#core/text'
import { DataTable } from '#ui/kit/DataTable'
import { Section, Stack } from '#ui/kit/Layout'
import {
  ATTEMPT_HEADER,
  describeAttempts,
  lookupTables,
  type VectorTable,
} from '../../engine/handover/vector-tables'
import type { Vectors } from '../../engine/handover/vectors'
import styles from './ship.module.css'

/** A case that climbs to a bound can be thousands long, and shows its point at the end. */
const MAX_ROWS = 200

export function VectorCases({ vectors }: { vectors: Vectors }) {
  const cases = [...vectors.cases, ...vectors.resumedCases]
  return (
    <Stack gap={4}>
      <Section
        title={count(cases.length, 'case')}
        description="Each is the few attempts that tell one number from its nearest neighbour, or one rule from a likely misreading."
      >
        <div>
          {cases.map(({ name, attempts }) => (
            <FoldedTable
              key={name}
              title={name}
              header={ATTEMPT_HEADER}
              rows={describeAttempts(attempts)}
              unit="attempt"
            />
          ))}
        </div>
      </Section>
      <Section
        title="Hints and activities"
        description="Both sides of each threshold, and of each band within the bounds."
      >
        <div>
          {lookupTables(vectors).map((table) => (
            <FoldedTable key={table.title} {...table} unit="vector" />
          ))}
        </div>
      </Section>
    </Stack>
  )
}

function FoldedTable({ title, header, rows, unit }: VectorTable & { unit: string }) {
  const [open, setOpen] = useState(false)
  const shown = rows.slice(-MAX_ROWS)
  const columns = header.map((name, at) => ({
    header: name,
    numeric: shown.every((row) => /^[-+]?[\d.]+$/.test(row[at]!)),
    cell: (row: string[]) => row[at],
  }))
  return (
    <details className={styles.case} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <ChevronRight />
        <span>{title}</span>
        <small>{count(rows.length, unit)}</small>
      </summary>
      {open && rows.length > MAX_ROWS && (
        <p className="muted small">The last {MAX_ROWS} are shown. The pack has all.</p>
      )}
      {open && <DataTable label={title} className={styles.table} rows={shown} columns={columns} />}
    </details>
  )
}
