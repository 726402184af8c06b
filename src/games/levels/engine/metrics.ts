import type { ExplorationCounts } from './exploration'
import type { Play } from './play'
import { distanceBetween, type Layout } from './rules/board'
import { NOWHERE, plannedCell, SOLID } from './rules/piece'
import type { Sight } from './rules/sight'
import { Timelines, UNTOUCHED } from './rules/timelines'
import { MECHANICS, type Mechanic, type Metric } from './terms'

/** What one action of a run does. */
export interface Turn {
  play: Play
  /** A push of nothing counts as a move. */
  verb: 'move' | 'wait' | 'push' | 'pull' | 'rift' | 'tunnel'
  /** The ids of the watchers that would see the player, were their range longer by the margin. */
  closeCalls: string[]
  /** A patrol makes a close call, or passes within a step. */
  meetsPatrol: boolean
}

/** `plays` is a whole run, the start first. */
export function turnsOf(plays: readonly Play[], sight: Sight): Turn[] {
  return plays.slice(1).map((play, at) => {
    const { board, player, world } = play
    const cell = player.y * board.width + player.x
    const callers = sight
      .closeCalls(player.t * board.cells + cell)
      .filter((view) => sight.isOpen(view, world.physics.timelines, world.timeline, sight.margin))
      .map((view) => view.watcher.piece)
    const word = play.actions[at]!.split(' ')[0] as Turn['verb']
    const meetsPatrol = board.pieces.some((piece) => {
      if (!piece.patrols) return false
      const there = plannedCell(piece, player.t)
      return callers.includes(piece) || (there !== NOWHERE && distanceBetween(board, there, cell) <= 1)
    })
    const verb = word === 'push' && play.shifted.length === 0 ? 'move' : word
    return { play, verb, closeCalls: callers.map(({ id }) => id), meetsPatrol }
  })
}

export function mechanicsOf(turns: readonly Turn[]): Mechanic[] {
  const used = new Set<string>(turns.map(({ verb }) => verb))
  if (turns.some(({ closeCalls }) => closeCalls.length > 0)) used.add('watchers')
  if (turns.some(({ meetsPatrol }) => meetsPatrol)) used.add('patrols')
  return MECHANICS.map(({ id }) => id).filter((id) => used.has(id))
}

export function metricsOf(
  board: Layout,
  sight: Sight,
  turns: readonly Turn[],
  counts: ExplorationCounts,
): Record<Metric, number> {
  const jumps = turns.filter(({ verb }) => verb === 'rift' || verb === 'tunnel').length
  const shifts = turns.filter(({ verb }) => verb === 'push' || verb === 'pull').length
  return {
    shortestSolutionLength: turns.length,
    visitedNodes: counts.visited,
    deadEndRatio: counts.deadEnds / counts.visited,
    requiredRiftCount: jumps,
    requiredPushPullCount: shifts,
    enemyExposureEvents: turns.reduce((sum, { closeCalls }) => sum + closeCalls.length, 0),
    paradoxFragilityCount: counts.fragile,
    timeDepth: board.timeDepth,
    operationDensity: (jumps + shifts) / turns.length,
    watchedShare: watchedShare(board, sight),
  }
}

function watchedShare(board: Layout, sight: Sight): number {
  if (sight.watchers.length === 0) return 0
  const timelines = new Timelines(board)
  const unseenFloor = new Uint8Array(board.cells)
  let floor = 0
  let watched = 0
  const see = (cell: number) => {
    watched += unseenFloor[cell]!
    unseenFloor[cell] = 0
  }
  for (let time = 0; time < board.timeDepth; time++) {
    for (let cell = 0; cell < board.cells; cell++) {
      floor += unseenFloor[cell] = timelines.traitsAt(UNTOUCHED, cell, time) & SOLID ? 0 : 1
    }
    for (const watcher of sight.watchers) sight.eachSeen(watcher, time, timelines, UNTOUCHED, see)
  }
  return floor === 0 ? 0 : watched / floor
}
