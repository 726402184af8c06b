import type { ReactNode } from 'react'
import type { Case } from '../../engine/case'
import styles from './Board.module.css'

interface TimeTableProps {
  mystery: Case
  label: string
  corner: string
  children: ReactNode
}

/** A table with a column for each window. The grid and the logs share it, so that their columns line up. */
export function TimeTable({ mystery, label, corner, children }: TimeTableProps) {
  return (
    <table className={styles.table} aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{corner}</th>
          {mystery.windows.map((name, window) => (
            <th key={window} scope="col">
              {name} {window === mystery.crime.window && <span className={styles.crime}>· crime</span>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  )
}
