import { removeObjects } from '../editing/objects'
import { layOut, type Board } from '../rules/board'
import { NOWHERE, type Piece } from '../rules/piece'
import { Sight } from '../rules/sight'
import { solve } from '../solver/solve'
import type { Mechanic } from '../terms'

function without(board: Board, goes: (piece: Piece) => boolean): Board {
  return layOut(removeObjects(board.pack, board.pieces.filter(goes)))
}

/** A tool helps the player, so a level is longer without it. An obstacle makes it shorter by going. */
const ABSENCES: Record<Mechanic, [role: 'tool' | 'obstacle', (board: Board) => Board]> = {
  push: ['tool', (board) => ({ ...board, maxPushChain: 0 })],
  pull: ['tool', (board) => ({ ...board, allowPull: false })],
  rift: ['tool', (board) => ({ ...board, riftDelta: board.timeDepth })],
  tunnel: ['tool', (board) => without(board, ({ target }) => target !== NOWHERE)],
  watchers: [
    'obstacle',
    (board) => ({ ...board, pieces: board.pieces.map((piece) => ({ ...piece, watch: undefined })) }),
  ],
  patrols: ['obstacle', (board) => without(board, ({ patrols }) => patrols)],
}

/** Whether it is proved that taking a mechanic away changes the shortest solution by at least `saving` actions. */
export function isNeeded(
  board: Board,
  mechanic: Mechanic,
  length: number,
  saving: number,
  budget: number,
): boolean {
  const [role, takeAway] = ABSENCES[mechanic]
  const altered = takeAway(board)
  const { atLeast, solution } = solve(altered, new Sight(altered), budget)
  return role === 'tool' ? atLeast >= length + saving : (solution?.length ?? Infinity) <= length - saving
}
