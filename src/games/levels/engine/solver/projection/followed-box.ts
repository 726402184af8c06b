import { opposite } from '../../actions'
import type { Layout } from '../../rules/board'
import { NOWHERE, type Piece } from '../../rules/piece'
import { Rows } from '../../rules/rows'
import { ShiftSet } from './shift-set'

/** The state of a box that nothing has shifted. */
export const UNSHIFTED = 0

const CELL = 0
const ENDING = 1
const RESTS = 2

/** Stand-ins for an ending: the zone of the state's own cell, and none at all. */
const OWN_ZONE = -1
const HOME = -2

/**
 * Numbers what a projection knows of a box at the player's time: its cell, whether it rests there for good,
 * and its ending, which is what is remembered of its last shift. The rest of its history is forgotten, and
 * may be any chain of the shifts found so far that leads to that ending.
 *
 * A timed ending is the point that the last shift entered. An untimed one is only that cell's zone: the cells
 * among which the box can be shifted back and forth, named by the first of them.
 */
export class FollowedBox {
  readonly found: ShiftSet
  /** What had been found at the last `learn`. Zones and histories go by it, so they hold still in between. */
  readonly known: ShiftSet
  private readonly states = new Rows(3)
  private readonly zones: Int16Array
  private readonly deadlines = new Map<number, Int16Array>()
  private readonly outcomes = new Map<number, number[]>()

  constructor(
    private readonly board: Layout,
    readonly piece: Piece,
    private readonly timed: boolean,
    private readonly spend: (steps: number) => void,
  ) {
    this.found = new ShiftSet(board)
    this.known = new ShiftSet(board)
    this.zones = new Int16Array(board.cells).fill(NOWHERE)
    this.stateOf(piece.route[0]!, HOME, true)
  }

  /** Lets histories use all the shifts found. False if there is no new one. */
  learn(): boolean {
    if (this.known.size === this.found.size) return false
    this.known.copyFrom(this.found)
    this.zones.fill(NOWHERE)
    this.deadlines.clear()
    this.outcomes.clear()
    return true
  }

  cellOf(state: number): number {
    return this.states.values[state * 3 + CELL]!
  }

  rests(state: number): boolean {
    return this.states.values[state * 3 + RESTS] === 1
  }

  /** Whether its zone has since become part of a larger one. */
  isOutdated(state: number): boolean {
    return !this.timed && !this.rests(state) && this.zoneOf(this.endingIn(state)) !== this.endingIn(state)
  }

  mayBeIn(cell: number, time: number): boolean {
    return cell === this.piece.route[0] || this.known.entered[cell]! <= time
  }

  /** The state after a last shift. */
  restingIn(cell: number, since: number): number {
    return this.stateOf(cell, this.timed ? this.endingOf(cell, since) : OWN_ZONE, true)
  }

  /** The states that the box may have at the time `then`, if it has this one at `time`. */
  statesAt(state: number, time: number, then: number): readonly number[] {
    const { timeDepth } = this.board
    const key = (state * timeDepth + time) * timeDepth + then
    let states = this.outcomes.get(key)
    if (states) return states
    states = [state]
    for (let at = time; at !== then && state !== UNSHIFTED; at += Math.sign(then - time)) {
      this.spend(states.length * 20)
      const next = new Set<number>()
      for (const one of states) {
        if (then > time) this.addLater(next, one, at)
        else this.addEarlier(next, one, at)
      }
      states = [...next]
    }
    this.outcomes.set(key, states)
    return states
  }

  private addLater(states: Set<number>, state: number, time: number): void {
    if (this.rests(state)) return void states.add(state)
    const cell = this.cellOf(state)
    const ending = this.endingIn(state)
    const deadlines = this.deadlinesOf(ending)
    if (deadlines[cell]! > time) states.add(state)
    for (let direction = 0; direction < 4; direction++) {
      if (!this.known.has(cell, direction, time + 1)) continue
      const to = this.board.neighbours[cell * 4 + direction]!
      if (deadlines[to]! > time) states.add(this.stateOf(to, ending, false))
      if (this.endingOf(to, time + 1) === ending) states.add(this.restingIn(to, time + 1))
    }
  }

  private addEarlier(states: Set<number>, state: number, time: number): void {
    const cell = this.cellOf(state)
    const ending = this.endingIn(state)
    if (!this.rests(state)) {
      if (this.mayBeIn(cell, time - 1)) states.add(state)
    } else if (this.timed) {
      if (this.endingOf(cell, time) !== ending) return void states.add(state)
    } else if (this.found.entered[cell]! < time) states.add(state)
    for (let direction = 0; direction < 4; direction++) {
      const from = this.board.neighbours[cell * 4 + opposite(direction)]!
      if (from !== NOWHERE && this.known.has(from, direction, time))
        states.add(this.stateOf(from, ending, false))
    }
  }

  private stateOf(cell: number, ending: number, rests: boolean): number {
    const { draft } = this.states
    draft[CELL] = cell
    draft[ENDING] = ending
    draft[RESTS] = Number(rests)
    return this.states.intern()
  }

  private endingIn(state: number): number {
    const ending = this.states.values[state * 3 + ENDING]!
    return ending === OWN_ZONE ? this.zoneOf(this.cellOf(state)) : ending
  }

  private endingOf(cell: number, time: number): number {
    return this.timed ? time * this.board.cells + cell : this.zoneOf(cell)
  }

  /** By cell, the last time at which the box can stand there and still be shifted on to an ending. */
  private deadlinesOf(ending: number): Int16Array {
    const { cells, timeDepth, neighbours } = this.board
    let deadlines = this.deadlines.get(ending)
    if (deadlines) return deadlines
    deadlines = new Int16Array(cells).fill(-1)
    const sides = [...neighbours.keys()].filter((side) => this.known.hasAtAnyTime(side >> 2, side & 3))
    this.spend((sides.length * timeDepth) / 2 + neighbours.length)
    for (let time = timeDepth - 1; time > 0; time--) {
      for (const side of sides) {
        const cell = side >> 2
        const to = neighbours[side]!
        if (deadlines[cell]! >= 0 || !this.known.has(cell, side & 3, time)) continue
        if (deadlines[to]! >= time || this.endingOf(to, time) === ending) deadlines[cell] = time - 1
      }
    }
    this.deadlines.set(ending, deadlines)
    return deadlines
  }

  private zoneOf(cell: number): number {
    const { zones, known } = this
    if (zones[cell] === NOWHERE) {
      const onward = this.closureOf(cell, (from, direction) => known.hasAtAnyTime(from, direction))
      const zone = this.closureOf(
        cell,
        (_, direction, to) => onward.has(to) && known.hasAtAnyTime(to, opposite(direction)),
      )
      const first = Math.min(...zone)
      for (const member of zone) zones[member] = first
    }
    return zones[cell]!
  }

  private closureOf(cell: number, leads: (from: number, direction: number, to: number) => boolean) {
    const cells = new Set([cell])
    for (const from of cells) {
      for (let direction = 0; direction < 4; direction++) {
        const to = this.board.neighbours[from * 4 + direction]!
        if (to !== NOWHERE && leads(from, direction, to)) cells.add(to)
      }
    }
    return cells
  }
}
