import { opposite, WAIT } from '../../actions'
import type { Layout } from '../../rules/board'
import { NOWHERE, OPAQUE, PULLABLE, PUSHABLE, SOLID } from '../../rules/piece'
import type { Sight } from '../../rules/sight'
import { Placements } from '../placements'
import type { Reachability } from '../reachability'
import { Cover } from './cover'
import { FollowedBox, UNSHIFTED } from './followed-box'
import { PULLED, PUSHED } from './shift-set'
import { JUMPS, Snapshots, STEPS } from './snapshots'

/** What all the projections of a board share. */
export interface Ground {
  reachability: Reachability
  sight: Sight
  /** By point, 1 unless the bounds rule out that a solution passes it. */
  passable: Uint8Array
  /** By cell, the last time at which a view of a passable point crosses it. */
  crossedUntil: Int16Array
}

export interface Focus {
  /** Positions among the movables. Each must be a plain box. */
  boxes: readonly number[]
  /** Whether the cell and time of each box's last shift are remembered exactly. */
  timed: boolean
}

export interface ProjectionResult {
  outcome: 'no-way-out' | 'way-out' | 'unfinished'
  nodes: number
}

/** A step is about one look at a cell. This many take as long as a node of a search, and are charged as one. */
const STEPS_PER_NODE = 150
const NO_BOX = -1

/**
 * Floods the board with a few boxes followed closely, and all other movables wherever a player who got that
 * far might have put them. It keeps no histories and no costs, so it ends where a search drowns in the orders
 * and times of shifts. It only allows more than the rules do: if it finds no way out, there is none.
 */
export function project(ground: Ground, focus: Focus, budget: number): ProjectionResult {
  return new Projection(ground, focus, budget * STEPS_PER_NODE).run()
}

class Projection {
  private readonly board: Layout
  private readonly boxes: FollowedBox[]
  private readonly others: Placements
  private readonly cover: Cover
  private readonly snapshots: Snapshots
  /** By point, the highest ceiling in any snapshot. */
  private readonly highest: Int16Array
  /** The cells being left, and by cell its ceiling, or 0 if it is not one of them. */
  private readonly leaving: number[] = []
  private readonly ceilings: Int16Array
  /** The boxes' states before an action, at the time at which it ends, and after its own shift. */
  private readonly before: Int32Array
  private readonly meanwhile: Int32Array
  private readonly after: Int32Array
  /** The followed boxes stay put until the others have spread, since most ways out need no more. */
  private mayShift = false
  private mayWin = false
  private steps = 0

  constructor(
    private readonly ground: Ground,
    { boxes, timed }: Focus,
    private readonly budget: number,
  ) {
    const { board } = ground.reachability
    const spend = (steps: number) => void (this.steps += steps)
    this.board = board
    this.boxes = boxes.map((movable) => new FollowedBox(board, board.movables[movable]!, timed, spend))
    this.others = new Placements(board, { followed: boxes, passable: ground.passable })
    this.cover = new Cover(board, ground.sight, this.boxes, this.others)
    this.snapshots = new Snapshots(board, boxes.length)
    this.highest = new Int16Array(board.scenery.length)
    this.ceilings = new Int16Array(board.cells)
    this.before = new Int32Array(boxes.length)
    this.meanwhile = new Int32Array(boxes.length).fill(UNSHIFTED)
    this.after = new Int32Array(boxes.length)
  }

  run(): ProjectionResult {
    const { cells, start, timeDepth } = this.board
    this.snapshots.offer(this.snapshotOf(this.meanwhile, Math.floor(start / cells)), start % cells, timeDepth)
    const outcome = this.isConfined() ? 'no-way-out' : this.mayWin ? 'way-out' : 'unfinished'
    return { outcome, nodes: Math.ceil(Math.min(this.steps, this.budget) / STEPS_PER_NODE) }
  }

  private get isOver(): boolean {
    return this.mayWin || this.steps >= this.budget
  }

  /** Floods until neither the player nor any movable gets further. False if that is cut short. */
  private isConfined(): boolean {
    const { snapshots, boxes, board } = this
    for (;;) {
      do this.sweep()
      while (!this.mayShift && !snapshots.isDone && !this.isOver)
      this.steps += board.scenery.length * board.movables.length
      if (this.isOver) return false
      if (!this.others.spread(this.highest)) {
        if (!snapshots.isDone) continue
        const learnt = boxes.filter((box) => box.learn())
        if (learnt.length === 0 && (this.mayShift || boxes.length === 0)) return true
        this.mayShift = true
      }
      this.steps += (snapshots.size * board.cells) / 4
      for (let snapshot = 0; snapshot < snapshots.size; snapshot++) {
        if (!boxes.some((box, at) => box.isOutdated(snapshots.stateIn(snapshot, at))))
          snapshots.retry(snapshot)
      }
    }
  }

  private sweep(): void {
    const { timeDepth } = this.board
    for (let time = 0; time < timeDepth; time++) this.leaveAll(time, STEPS)
    for (let time = timeDepth - 1; time >= 0; time--) this.leaveAll(time, JUMPS)
  }

  private leaveAll(time: number, way: number): void {
    while (!this.isOver) {
      const snapshot = this.snapshots.next(time, way)
      if (snapshot === undefined) return
      this.load(snapshot, time, way)
      if (this.leaving.length === 0) continue
      if (way === JUMPS) this.jump(time)
      else if (time + 1 < this.board.timeDepth) this.eachOutcome(time, time + 1, () => this.step(time))
    }
  }

  /** Finds the cells of a snapshot that are still to be left, and in which the player survives. */
  private load(snapshot: number, time: number, way: number): void {
    const { snapshots, before, leaving, ceilings, others, highest } = this
    const { reachability, passable } = this.ground
    const { cells, start } = this.board
    for (let box = 0; box < before.length; box++) before[box] = snapshots.stateIn(snapshot, box)
    leaving.length = 0
    ceilings.fill(0)
    this.steps += 20 + cells / 4
    for (let cell = 0; cell < cells; cell++) {
      if (!snapshots.take(snapshot, cell, way)) continue
      const point = time * cells + cell
      let ceiling = Math.min(snapshots.ceilingAt(snapshot, cell), reachability.ceilings[point]!)
      this.steps += 4
      // The game begins whatever stands at the start or sees it.
      if (point !== start) {
        if (!passable[point] || others.certain[point]! & SOLID || this.boxIn(before, cell) !== NO_BOX)
          continue
        if (others.mayWinAt(cell, time)) this.mayWin = true
        ceiling = Math.min(ceiling, this.cover.firstAlarm(point, before, time))
      }
      if (ceiling <= time) continue
      leaving.push(cell)
      ceilings[cell] = ceiling
      highest[point] = Math.max(highest[point]!, ceiling)
    }
  }

  /** Calls `visit` with `meanwhile` filled in each way in which earlier shifts may have left the boxes at a time. */
  private eachOutcome(from: number, to: number, visit: () => void, at = 0): void {
    const box = this.boxes[at]
    if (!box) return visit()
    const states = box.statesAt(this.before[at]!, from, to)
    this.steps += 4 + states.length
    for (let pick = 0; pick < states.length && !this.isOver; pick++) {
      this.meanwhile[at] = states[pick]!
      if (this.boxIn(this.meanwhile, box.cellOf(states[pick]!)) === at)
        this.eachOutcome(from, to, visit, at + 1)
    }
  }

  private jump(time: number): void {
    const { snapshots, leaving, ceilings, others, meanwhile } = this
    const { cells, riftDelta, timeDepth } = this.board
    if (time >= riftDelta) {
      this.eachOutcome(time, time - riftDelta, () => {
        const snapshot = this.snapshotOf(meanwhile, time - riftDelta)
        this.steps += leaving.length
        for (const cell of leaving) snapshots.offer(snapshot, cell, ceilings[cell]!)
      })
    }
    for (const cell of leaving) {
      if (!others.mayHoldTunnel(time * cells + cell)) continue
      for (const target of others.targetsAt(time * cells + cell)) {
        const to = Math.floor(target / cells)
        const ceiling = to > time + 1 ? timeDepth : ceilings[cell]!
        this.eachOutcome(time, to, () =>
          snapshots.offer(this.snapshotOf(meanwhile, to), target % cells, ceiling),
        )
      }
    }
  }

  private step(time: number): void {
    const { snapshots, boxes, before, meanwhile, ceilings } = this
    const { cells, neighbours, allowPull } = this.board
    const snapshot = this.snapshotOf(meanwhile, time + 1)
    this.steps += this.leaving.length * 7
    for (const cell of this.leaving) {
      for (let action = 0; action <= WAIT; action++) {
        const onto = action === WAIT ? cell : neighbours[cell * 4 + action]!
        if (onto === NOWHERE || ceilings[cell]! <= snapshots.ceilingAt(snapshot, onto)) continue
        if (this.meetsShifter(cell, onto, time)) continue
        const alarm = this.cover.firstAlarm(time * cells + cell, meanwhile, time + 1, onto)
        snapshots.offer(snapshot, onto, Math.min(ceilings[cell]!, alarm))
      }
    }
    for (let at = 0; at < boxes.length && this.mayShift; at++) {
      if (!boxes[at]!.rests(before[at]!)) continue
      const { traits } = boxes[at]!.piece
      for (let direction = 0; direction < 4; direction++) {
        if (traits & PUSHABLE) this.push(at, direction, time)
        if (traits & PULLABLE && allowPull) this.pull(at, direction, time)
      }
    }
  }

  /**
   * Whether a step runs into the past self that shifts a box during it. A push fills the cell that the box
   * leaves. A pull is made from the cell that it enters, and ends in the next. So nobody swaps places with a box.
   */
  private meetsShifter(from: number, onto: number, time: number): boolean {
    const { neighbours } = this.board
    for (let at = 0; at < this.boxes.length; at++) {
      const box = this.boxes[at]!
      const left = box.cellOf(this.before[at]!)
      const entered = box.cellOf(this.meanwhile[at]!)
      if (left === entered) continue
      const direction = neighbours.indexOf(entered, left * 4) - left * 4
      const clearOfPull = from !== entered && onto !== neighbours[entered * 4 + direction]
      const harmless = (onto === left ? 0 : PUSHED) | (clearOfPull ? PULLED : 0)
      if (!box.known.has(left, direction, time + 1, harmless)) return true
    }
    return false
  }

  /** Tries every row in which this is the farthest followed box. */
  private push(last: number, direction: number, time: number): void {
    const { boxes, before, meanwhile } = this
    const { neighbours, maxPushChain, movables } = this.board
    let onto = boxes[last]!.cellOf(meanwhile[last]!)
    if (!this.hasRoom(neighbours[onto * 4 + direction]!, time + 1)) return
    const row = [last]
    for (let length = 1; length <= Math.min(maxPushChain, movables.length); length++) {
      const from = neighbours[onto * 4 + opposite(direction)]!
      if (from === NOWHERE) return
      if (this.ceilings[from]! > 0) this.shift(row, from, direction, time, PUSHED)
      const at = this.boxIn(meanwhile, from)
      if (at !== NO_BOX) {
        if (!(boxes[at]!.piece.traits & PUSHABLE) || !boxes[at]!.rests(before[at]!)) return
        row.push(at)
      } else if (!this.others.mayFill(from, time + 1)) return
      onto = from
    }
  }

  private pull(at: number, direction: number, time: number): void {
    const { neighbours, cells } = this.board
    const from = neighbours[this.boxes[at]!.cellOf(this.meanwhile[at]!) * 4 + direction]!
    if (!this.hasRoom(from, time + 1) || this.ceilings[from] === 0) return
    const onto = neighbours[from * 4 + direction]!
    if (onto === NOWHERE || this.boxIn(this.meanwhile, onto) !== NO_BOX) return
    if (!(this.others.certain[(time + 1) * cells + onto]! & SOLID))
      this.shift([at], from, direction, time, PULLED)
  }

  private shift(movers: readonly number[], from: number, direction: number, time: number, how: number): void {
    const { boxes, meanwhile, after } = this
    const { reachability, passable, crossedUntil } = this.ground
    const { cells, neighbours } = this.board
    const point = time * cells + from
    const onto = neighbours[from * 4 + direction]!
    if (!passable[(time + 1) * cells + onto] || this.meetsShifter(from, onto, time)) return
    this.steps += 30
    let ceiling = this.ceilings[from]!
    after.set(meanwhile)
    for (const at of movers) {
      const box = boxes[at]!
      const entered = neighbours[box.cellOf(meanwhile[at]!) * 4 + direction]!
      after[at] = box.restingIn(entered, time + 1)
      // New cover may hide whichever past self set the ceiling.
      if (box.piece.traits & OPAQUE && crossedUntil[entered]! > time) ceiling = reachability.ceilings[point]!
    }
    ceiling = Math.min(ceiling, this.cover.firstAlarm(point, after, time + 1, onto))
    if (ceiling <= time + 1 && !reachability.placements.mayWinAt(onto, time + 1)) return
    for (const at of movers) boxes[at]!.found.add(boxes[at]!.cellOf(meanwhile[at]!), direction, time + 1, how)
    this.snapshots.offer(this.snapshotOf(after, time + 1), onto, ceiling)
  }

  private hasRoom(cell: number, time: number): boolean {
    return (
      cell !== NOWHERE && this.board.clearFrom[cell]! <= time && this.boxIn(this.meanwhile, cell) === NO_BOX
    )
  }

  /** The first box in a cell. */
  private boxIn(states: Int32Array, cell: number): number {
    for (let at = 0; at < states.length; at++) if (this.boxes[at]!.cellOf(states[at]!) === cell) return at
    return NO_BOX
  }

  private snapshotOf(states: Int32Array, time: number): number {
    const known = this.snapshots.size
    const snapshot = this.snapshots.of(states, time)
    this.steps += snapshot === known ? this.board.cells : 8
    return snapshot
  }
}
