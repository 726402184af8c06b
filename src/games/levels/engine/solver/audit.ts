import { ACTIONS, RIFT, type Action } from '../actions'
import { distanceBetween, type Layout } from '../rules/board'
import { Physics } from '../rules/physics'
import { EXIT, OPAQUE, PRESENT } from '../rules/piece'
import type { Sight } from '../rules/sight'
import { UNTOUCHED } from '../rules/timelines'
import { costOfAction, type Run } from './cost'
import type { Shift } from './nearby-shifts'
import { isLeftBehind } from './relaxation'

interface Audit {
  /** The run at its real cost, if it is legal and wins. */
  run?: Run
  shifts: Shift[]
  /** The movables that the relaxed search forgot on the way. */
  forgotten: Set<number>
  /** Those of them that seem to be why the run fails. */
  missed: Set<number>
  /** The past selves that the run walks into, or that get it seen. */
  selves: Set<number>
}

/** Plays a run by the real rules. It goes on past a collision or a detection, to find more faults. */
export function audit(board: Layout, sight: Sight, radii: readonly number[], actions: Action[]): Audit {
  const { cells, movables } = board
  const physics = new Physics(board)
  const { timelines } = physics
  const found: Audit = { shifts: [], forgotten: new Set(), missed: new Set(), selves: new Set() }
  const line = [board.start]
  let timeline = UNTOUCHED
  let cost = 0

  function blameNearest(point: number, traits: number): boolean {
    const distance = (movable: number) =>
      distanceBetween(board, timelines.cellAt(timeline, movable, Math.floor(point / cells)), point % cells)
    const [nearest] = [...found.forgotten]
      .filter((movable) => movables[movable]!.traits & traits)
      .sort((a, b) => distance(a) - distance(b))
    if (nearest !== undefined) found.missed.add(nearest)
    return nearest !== undefined
  }

  const isSeen = (self: number) =>
    sight.alarms(self).some((view) => view.time === physics.time && sight.isOpen(view, timelines, timeline))

  for (const [turn, word] of actions.entries()) {
    const [from, action] = [line[turn]!, ACTIONS.indexOf(word)]
    const [cell, time] = [from % cells, Math.floor(from / cells)]
    if (physics.attempt(timeline, cell, time, action) ?? physics.paradox) {
      blameNearest(from, PRESENT)
      return found
    }
    const point = physics.time * cells + physics.cell
    timeline = physics.commit(timeline)
    if (physics.shifts > 0) found.shifts.push({ cell, time, action })
    cost += costOfAction(
      action >= RIFT,
      physics.shifts > 0,
      sight.countCloseCalls(timelines, timeline, point),
    )
    for (const [movable, radius] of radii.entries()) {
      if (isLeftBehind(physics, timeline, movable, physics.cell, radius)) found.forgotten.add(movable)
    }
    if (line.includes(point)) found.selves.add(point)
    line.push(point)
    const faultless = found.missed.size === 0 && found.selves.size === 0
    if (timelines.traitsAt(timeline, physics.cell, physics.time) & EXIT) {
      return faultless ? { ...found, run: { actions: actions.slice(0, turn + 1), cost } } : found
    }
    for (const self of line.filter(isSeen)) if (!blameNearest(self, OPAQUE)) found.selves.add(self)
  }
  return found
}
