import type { Step } from '../../../../adaptive/activities/step'
import type { HintLevel } from '../../../../adaptive/hints'

export interface SceneProps<Board> {
  board: Board
  hint?: HintLevel
  /** Without it the board is only a drawing. */
  onStep?: (step: Step<Board>) => void
}
