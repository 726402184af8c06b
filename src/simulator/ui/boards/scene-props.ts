import type { Step } from '../../engine/activities/step'
import type { HintLevel } from '../../engine/hints'

export interface SceneProps<Board> {
  board: Board
  hint?: HintLevel
  /** Without it the board is only a drawing. */
  onStep?: (step: Step<Board>) => void
}
