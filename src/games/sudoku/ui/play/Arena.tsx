import type { ReactNode } from 'react'
import { Panel, Stack } from '#ui/kit/Layout'
import styles from './Play.module.css'

/** The board, with the controls beside it. */
export function Arena({ board, children }: { board: ReactNode; children: ReactNode }) {
  return (
    <div className={styles.arena}>
      <Panel className={styles.board}>{board}</Panel>
      <Stack gap={4} className={styles.side}>
        {children}
      </Stack>
    </div>
  )
}
