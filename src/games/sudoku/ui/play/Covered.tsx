import { CELLS } from '../../engine/grid'
import { Board } from '../board/Board'

/** While the clock stands still, the board shows where the clues lie but not what they are. */
export function Covered({ givens }: { givens: string }) {
  const cells = CELLS.filter((cell) => givens[cell] !== '0')
  return (
    <Board
      label="The digits are hidden while the clock is stopped"
      givens={'0'.repeat(81)}
      diagram={{ cells }}
    />
  )
}
