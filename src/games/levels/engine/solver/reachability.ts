import { opposite } from '../actions'
import type { Layout } from '../rules/board'
import { EXIT, NOWHERE, OPAQUE, plannedCell, PULLABLE, PUSHABLE, SOLID } from '../rules/piece'
import type { Sight, View } from '../rules/sight'

const NEVER = 2 ** 15 - 1
/** After this many rounds every movable is taken to be possibly anywhere, which ends the rounds. */
const MAX_ROUNDS = 10
/** With more movables × points than this, that is taken from the start. */
const MAX_TRACKED = 8_000_000

/** What the analysis takes for granted. Under anything but `nothing` it guides a search, and proves nothing. */
export type Assumption = 'nothing' | 'no-new-cover' | 'no-shifts'

/**
 * All that might happen on a board, erring only towards "might": where the player might stand, and from
 * when each movable might be where. Whatever it rules out, no world line does.
 *
 * A self that is seen forbids one later time for good. Time is climbed a step at a time, so the first such
 * time is a ceiling, which only a tunnel into the future passes.
 */
export class Reachability {
  /** By point, the highest ceiling under which play might go on from it; 0 if it never does. */
  readonly ceilings: Int16Array
  /** The points at which the game might be won. */
  wins: number[] = []
  /** From a point to the points whose tunnels lead there. */
  readonly tunnelsInto = new Map<number, number[]>()
  /** By movable, the earliest time from which a shift might hold. */
  readonly leaves: Int16Array
  /** By `movable * cells + cell`, the earliest time at which it might stand there. */
  readonly arrives: Int16Array
  /** By cell, the earliest time at which a movable might block vision there, or be an exit there. */
  private readonly screenedFrom: Int16Array
  private readonly exitFrom: Int16Array
  /** By point, the traits of the scenery and of the movables that cannot have left yet. */
  private readonly certain: Uint8Array
  private readonly coverSpreads: boolean = true
  private changed = false

  constructor(
    readonly board: Layout,
    private readonly sight: Sight,
    assumption: Assumption = 'nothing',
  ) {
    const { cells, movables, scenery } = board
    this.ceilings = new Int16Array(scenery.length)
    this.certain = new Uint8Array(scenery.length)
    this.leaves = new Int16Array(movables.length).fill(NEVER)
    this.arrives = new Int16Array(movables.length * cells).fill(NEVER)
    this.screenedFrom = new Int16Array(cells).fill(NEVER)
    this.exitFrom = new Int16Array(cells).fill(NEVER)
    for (const [movable, { route }] of movables.entries()) {
      for (const cell of route) this.mayArrive(movable, cell, 0)
    }
    this.coverSpreads = assumption === 'nothing'
    if (assumption !== 'no-shifts') this.settle()
    else this.flood()
  }

  private settle(): void {
    const rounds = this.leaves.length * this.ceilings.length > MAX_TRACKED ? 0 : MAX_ROUNDS
    for (let round = 0; round < rounds; round++) if (!this.widen()) return
    this.allowEverything()
    this.flood()
  }

  /** Spreads the player, and then the movables. True if that may let the player go further. */
  private widen(): boolean {
    this.changed = false
    this.flood()
    this.spreadMovables()
    return this.changed
  }

  /** Whether the watcher has this view whatever is shifted. */
  isCertain({ watcher, cell, time, between }: View, margin = 0): boolean {
    if (!between && this.leaves[watcher.movable]! <= time) return false
    const line =
      between ?? this.sight.openLine(plannedCell(watcher.piece, time), cell, time, watcher.range + margin)
    if (!line) return false
    for (let at = 0; at < line.length; at++) if (this.screenedFrom[line[at]!]! <= time) return false
    return true
  }

  mayWinAt(cell: number, time: number): boolean {
    return (this.certain[time * this.board.cells + cell]! & EXIT) !== 0 || this.exitFrom[cell]! <= time
  }

  certainCloseCalls(point: number): number {
    const views = this.sight.closeCalls(point)
    let calls = 0
    for (let at = 0; at < views.length; at++) if (this.isCertain(views[at]!, this.sight.margin)) calls++
    return calls
  }

  /** The first time from `from` on at which a self at this point is certainly seen. */
  private firstAlarm(point: number, from: number): number {
    const views = this.sight.alarms(point)
    let first = this.board.timeDepth
    for (let at = 0; at < views.length; at++) {
      const view = views[at]!
      if (view.time >= from && view.time < first && this.isCertain(view)) first = view.time
    }
    return first
  }

  /** Spreads the player over the board, highest ceilings first. */
  private flood(): void {
    const { board, ceilings, certain } = this
    const { cells, timeDepth, neighbours, riftDelta, start } = board
    const waiting: number[][] = Array.from({ length: timeDepth + 1 }, () => [])
    const wins = new Set<number>()
    let top = this.firstAlarm(start, Math.floor(start / cells) + 1)

    const reach = (cell: number, time: number, ceiling: number): void => {
      const point = time * cells + cell
      if (ceilings[point]! >= ceiling && point !== start) return
      if (certain[point]! & SOLID) return
      if (this.mayWinAt(cell, time)) wins.add(point)
      if (certain[point]! & EXIT) return
      const lowered = Math.min(ceiling, this.firstAlarm(point, time))
      if (lowered <= time || lowered <= ceilings[point]!) return
      ceilings[point] = lowered
      waiting[lowered]!.push(point)
      top = Math.max(top, lowered)
    }

    this.markCertain()
    this.tunnelsInto.clear()
    ceilings.fill(0)
    ceilings[start] = top
    waiting[top]!.push(start)
    while (top > 0) {
      const ceiling = top
      const point = waiting[ceiling]!.pop()
      if (point === undefined) top--
      if (point === undefined || ceilings[point] !== ceiling) continue
      const cell = point % cells
      const time = (point / cells) | 0
      if (time + 1 < timeDepth) {
        reach(cell, time + 1, ceiling)
        for (let side = cell * 4; side < cell * 4 + 4; side++) {
          if (neighbours[side] !== NOWHERE) reach(neighbours[side]!, time + 1, ceiling)
        }
      }
      if (time >= riftDelta) reach(cell, time - riftDelta, ceiling)
      if (!this.mayHoldTunnel(point)) continue
      for (const target of this.targetsAt(point)) {
        const then = (target / cells) | 0
        this.tunnelsInto.set(target, [...(this.tunnelsInto.get(target) ?? []), point])
        reach(target % cells, then, then > time + 1 ? timeDepth : ceiling)
      }
    }
    this.wins = [...wins]
  }

  private mayHoldTunnel(point: number): boolean {
    return this.board.scenery[point] !== 0 || this.board.hasMovableTunnels
  }

  private targetsAt(point: number): number[] {
    const { tunnels, movables, cells } = this.board
    const fixed = tunnels.get(point)
    if (fixed !== undefined) return [fixed]
    const mayBeHere = (movable: number) => this.arrives[movable * cells + (point % cells)]! <= point / cells
    return movables.flatMap(({ target }, movable) =>
      target !== NOWHERE && mayBeHere(movable) ? [target] : [],
    )
  }

  private markCertain(): void {
    const { movables, scenery, cells, timeDepth } = this.board
    this.certain.set(scenery)
    for (const [movable, piece] of movables.entries()) {
      for (let time = 0; time < Math.min(timeDepth, this.leaves[movable]!); time++) {
        const cell = plannedCell(piece, time)
        if (cell !== NOWHERE) this.certain[time * cells + cell]! |= piece.traits
      }
    }
  }

  /** Tries every shift that the player might make. Earlier times come first, so one sweep carries a piece far. */
  private spreadMovables(): void {
    const { movables, cells, timeDepth, allowPull } = this.board
    for (let time = 1; time < timeDepth; time++) {
      for (let movable = 0; movable < movables.length; movable++) {
        const { traits } = movables[movable]!
        for (let cell = 0; cell < cells; cell++) {
          if (this.arrives[movable * cells + cell]! > time) continue
          for (let direction = 0; direction < 4; direction++) {
            const entered = this.board.neighbours[cell * 4 + direction]!
            if (entered === NOWHERE || this.board.clearFrom[entered]! > time) continue
            if (this.arrives[movable * cells + entered]! <= time && this.leaves[movable]! <= time) continue
            if (!this.mayRest(movable, cell, time)) continue
            const pushed = traits & PUSHABLE && traits & SOLID && this.mayPush(movable, cell, direction, time)
            if (!pushed && !(allowPull && traits & PULLABLE && this.mayPull(entered, direction, time)))
              continue
            if (time < this.leaves[movable]!) this.changed = true
            this.leaves[movable] = Math.min(time, this.leaves[movable]!)
            this.mayArrive(movable, entered, time)
          }
        }
      }
    }
  }

  /** A second shift at the time of the first is a paradox, so a piece must have arrived earlier. */
  private mayRest(movable: number, cell: number, time: number): boolean {
    return this.arrives[movable * this.board.cells + cell]! < time
  }

  /** Whether some row through this cell, no longer than the rules allow, might be pushed. */
  private mayPush(movable: number, cell: number, direction: number, time: number): boolean {
    const { neighbours, cells, maxPushChain, movables } = this.board
    const longest = Math.min(maxPushChain, movables.length)
    let row = 1
    for (let at = neighbours[cell * 4 + direction]!; ; at = neighbours[at * 4 + direction]!, row++) {
      if (at === NOWHERE || this.board.clearFrom[at]! > time) return false
      const traits = this.certain[time * cells + at]!
      if (!(traits & SOLID) || this.isHome(movable, at, time)) break
      if (!(traits & PUSHABLE)) return false
    }
    for (let at = cell; row <= longest; row++) {
      at = neighbours[at * 4 + opposite(direction)]!
      if (at === NOWHERE) return false
      if (this.ceilings[(time - 1) * cells + at]! >= time) return true
      if (!movables.some((_, other) => other !== movable && this.mayRest(other, at, time))) return false
    }
    return false
  }

  private isHome(movable: number, cell: number, time: number): boolean {
    return plannedCell(this.board.movables[movable]!, time) === cell
  }

  private mayPull(from: number, direction: number, time: number): boolean {
    const { neighbours, cells } = this.board
    const to = neighbours[from * 4 + direction]!
    if (to === NOWHERE || this.certain[time * cells + to]! & SOLID) return false
    return this.ceilings[(time - 1) * cells + from]! >= time
  }

  private mayArrive(movable: number, cell: number, time: number): void {
    const at = movable * this.board.cells + cell
    if (time >= this.arrives[at]!) return
    this.arrives[at] = time
    this.changed = true
    const { traits } = this.board.movables[movable]!
    if (traits & OPAQUE && this.coverSpreads)
      this.screenedFrom[cell] = Math.min(time, this.screenedFrom[cell]!)
    if (traits & EXIT) this.exitFrom[cell] = Math.min(time, this.exitFrom[cell]!)
  }

  private allowEverything(): void {
    this.leaves.fill(0)
    for (let movable = 0; movable < this.leaves.length; movable++) {
      for (let cell = 0; cell < this.board.cells; cell++) this.mayArrive(movable, cell, 0)
    }
  }
}
