import { ACTIONS, type Action } from '../actions'
import type { Board } from '../rules/board'
import { Physics } from '../rules/physics'
import type { Sight } from '../rules/sight'
import { UNTOUCHED } from '../rules/timelines'

/** The past selves that a winning run forgot: those that it walks into, or that get it seen. None if it is legal. */
export function conflictsOf(board: Board, sight: Sight, actions: readonly Action[]): number[] {
  const physics = new Physics(board)
  const line = [board.start]
  const conflicts = new Set<number>()
  let timeline = UNTOUCHED
  for (const [turn, action] of actions.entries()) {
    const from = line.at(-1)!
    physics.attempt(timeline, from % board.cells, Math.floor(from / board.cells), ACTIONS.indexOf(action))
    timeline = physics.commit(timeline)
    const point = physics.time * board.cells + physics.cell
    if (line.includes(point)) conflicts.add(point)
    line.push(point)
    if (turn === actions.length - 1) break
    for (const self of line) {
      for (const view of sight.alarms(self)) {
        if (view.time === physics.time && sight.isOpen(view, physics.timelines, timeline)) conflicts.add(self)
      }
    }
  }
  return [...conflicts]
}
