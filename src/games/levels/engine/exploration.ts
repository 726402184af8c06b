import { ACTIONS, PULL, PUSH, RIFT, type Action } from './actions'
import type { Layout } from './rules/board'
import { Physics, type Refusal } from './rules/physics'
import { EXIT } from './rules/piece'
import { Rows } from './rules/rows'
import type { Sight } from './rules/sight'
import { UNTOUCHED } from './rules/timelines'
import { NO_NODE, Tree, WorldLine } from './solver/tree'

export interface ExplorationCounts {
  visited: number
  deadEnds: number
  fragile: number
  /** The way to the exit that ended the exploration, if one did. It is legal, but may not be the shortest. */
  win?: Action[]
}

/**
 * The fixed, breadth-first exploration that the search metrics come from. Its order and its states are part
 * of the model: changing either moves scores. It shares no search code with the solver for that reason.
 * The model's settings call it the survey. A state keeps the first world line to reach it, and the walk ends
 * with the first state that can win, or at the cap.
 */
export function exploreStates(board: Layout, sight: Sight, cap: number): ExplorationCounts {
  return new Exploration(board, sight).run(cap)
}

class Exploration {
  private readonly physics: Physics
  private readonly line: WorldLine
  private readonly tree = new Tree()
  /** Where the movable pieces stand at the end of time. */
  private readonly endings: Rows
  /** (Point, ending). A state's number is its node's. */
  private readonly states = new Rows(2)
  private readonly counts: ExplorationCounts = { visited: 0, deadEnds: 0, fragile: 0 }

  constructor(
    private readonly board: Layout,
    sight: Sight,
  ) {
    this.physics = new Physics(board)
    this.line = new WorldLine(board.scenery.length, sight, this.physics.timelines)
    this.endings = new Rows(board.movables.length)
  }

  run(cap: number): ExplorationCounts {
    const { counts, tree, board } = this
    this.isNew(board.start, this.endingOf(UNTOUCHED))
    tree.add(NO_NODE, 0, board.start, UNTOUCHED)
    while (counts.visited < tree.size && counts.visited < cap && !counts.win) this.expand(counts.visited++)
    return counts
  }

  private expand(node: number): void {
    const { physics, tree, line, counts } = this
    const { cells } = this.board
    const timeline = tree.timelines[node]!
    const cell = tree.points[node]! % cells
    const time = (tree.points[node]! / cells) | 0
    const ending = this.states.values[node * 2 + 1]!
    let leadsOn = false
    let fragile = false
    line.load(tree, node)
    for (let action = 0; action < ACTIONS.length; action++) {
      const mustShift = action >= PUSH && action < RIFT
      if (mustShift && !physics.mightShift(timeline, cell, time, action)) continue
      const refusal = physics.attempt(timeline, cell, time, action)
      if (refusal) {
        fragile ||= this.isRefusedByLaterShifts(refusal, timeline, cell, time, action)
        continue
      }
      const point = physics.time * cells + physics.cell
      // A push of nothing repeats a move, which has been counted.
      if (line.holds(point) || (action < PULL && mustShift && physics.shifts === 0)) continue
      if (physics.paradox) {
        fragile = true
        continue
      }
      const next = physics.commit(timeline)
      if (physics.timelines.traitsAt(next, physics.cell, physics.time) & EXIT) {
        counts.win ??= [...tree.actionsTo(node), ACTIONS[action]!]
        leadsOn = true
      } else if (!line.isSeenAt(point, physics.time, next)) {
        if (!this.isNew(point, next === timeline ? ending : this.endingOf(next))) continue
        tree.add(node, action, point, next)
        leadsOn = true
      }
    }
    if (!leadsOn) counts.deadEnds++
    if (fragile) counts.fragile++
  }

  /** Only a shift looks past the time at which it ends, so later shifts can refuse nothing else. */
  private isRefusedByLaterShifts(why: Refusal, timeline: number, cell: number, time: number, action: number) {
    if (why !== 'moves-later' && why !== 'no-room') return false
    const { physics } = this
    const earlier = physics.timelines.until(timeline, time + 1)
    if (earlier === timeline || physics.attempt(earlier, cell, time, action)) return false
    return !this.line.holds(physics.time * this.board.cells + physics.cell)
  }

  private endingOf(timeline: number): number {
    const { timelines } = this.physics
    for (let movable = 0; movable < timelines.count; movable++) {
      this.endings.draft[movable] = timelines.cellAt(timeline, movable, this.board.timeDepth - 1)
    }
    return this.endings.intern()
  }

  private isNew(point: number, ending: number): boolean {
    const { states } = this
    const known = states.size
    states.draft[0] = point
    states.draft[1] = ending
    return states.intern() === known
  }
}
