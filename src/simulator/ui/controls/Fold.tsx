import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Stack } from '#ui/kit/Layout'
import styles from './controls.module.css'

interface FoldProps {
  title: string
  note?: ReactNode
  open?: boolean
  children: ReactNode
}

/** A group of controls that opens and closes. */
export function Fold({ title, note, open, children }: FoldProps) {
  return (
    <details className={styles.fold} open={open}>
      <summary>
        <ChevronRight />
        {title}
        {note && <small>{note}</small>}
      </summary>
      <Stack gap={1}>{children}</Stack>
    </details>
  )
}
