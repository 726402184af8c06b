import type { ReactNode } from 'react'
import { Panel, Row, Stack } from '#ui/kit/Layout'
import { CELLS } from '../../engine/grid'
import { Board } from '../board/Board'
import styles from './Play.module.css'

/** The board, with the controls beside it. */
export function PlayLayout({ board, children }: { board: ReactNode; children: ReactNode }) {
  return (
    <Row wrap gap={4} align="flex-start" justify="center">
      <Panel className={styles.board}>{board}</Panel>
      <Stack gap={4} className={styles.side}>
        {children}
      </Stack>
    </Row>
  )
}

/** While the clock stands still, the board shows where the clues lie but not what they are. */
export function HiddenBoard({ givens }: { givens: string }) {
  const cells = CELLS.filter((cell) => givens[cell] !== '0')
  return (
    <Board
      label="The digits are hidden while the clock is stopped"
      givens={'0'.repeat(81)}
      diagram={{ cells }}
    />
  )
}
