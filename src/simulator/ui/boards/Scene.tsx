import type { ReactNode } from 'react'
import { describeBoard, type Board } from '../../engine/activities/board'
import styles from './boards.module.css'
import { ColourGrid } from './ColourGrid'
import { LabyrinthField } from './LabyrinthField'
import { NumberCards } from './NumberCards'
import type { SceneProps } from './parts'

/** What the child sees. It scales with its box, from a thumbnail to the whole stage. */
export function Scene({ board, children, ...props }: SceneProps<Board> & { children?: ReactNode }) {
  return (
    <div className={styles.scene} data-activity={board.activity}>
      <div className={styles.board} role={props.onStep ? 'group' : 'img'} aria-label={describeBoard(board)}>
        {board.activity === 'colours' && <ColourGrid board={board} {...props} />}
        {board.activity === 'labyrinth' && <LabyrinthField board={board} {...props} />}
        {board.activity === 'numbers' && <NumberCards board={board} {...props} />}
      </div>
      {children}
    </div>
  )
}
