/** What came of one action on a board. */
export interface Step<Board> {
  board: Board
  mistake: boolean
  solved: boolean
}

/** An action that is neither right nor wrong. It still ends the child's idleness. */
export function neutral<Board>(board: Board): Step<Board> {
  return { board, mistake: false, solved: false }
}
