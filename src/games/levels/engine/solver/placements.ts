import { opposite } from '../actions'
import type { Layout } from '../rules/board'
import { EXIT, NOWHERE, OPAQUE, plannedCell, PULLABLE, PUSHABLE, SOLID } from '../rules/piece'
import type { Sight, View } from '../rules/sight'

export const NEVER = 2 ** 15 - 1

interface Options {
  /** False takes it for granted that a shifted movable hides nothing. */
  coverSpreads?: boolean
  /** Movables that the caller follows itself. Here they neither block nor hide, and only fill out rows. */
  followed?: readonly number[]
  /** By point, 0 where no solution passes. No shift ends there. */
  passable?: Uint8Array
}

/** From when each movable might be where, erring only towards "might". It grows as the player gets further. */
export class Placements {
  /** By movable, the earliest time from which a shift might hold. */
  readonly leaves: Int16Array
  /** By `movable * cells + cell`, the earliest time at which it might stand there. */
  readonly arrives: Int16Array
  /** By cell, the earliest time at which a movable might block vision there, or be an exit there. */
  readonly screenedFrom: Int16Array
  private readonly exitFrom: Int16Array
  /** By point, the traits of the scenery and of the movables that cannot have left yet. */
  readonly certain: Uint8Array
  private changed = false

  constructor(
    private readonly board: Layout,
    private readonly options: Options,
  ) {
    const { cells, movables, scenery } = board
    this.certain = new Uint8Array(scenery.length)
    this.leaves = new Int16Array(movables.length).fill(NEVER)
    this.arrives = new Int16Array(movables.length * cells).fill(NEVER)
    this.screenedFrom = new Int16Array(cells).fill(NEVER)
    this.exitFrom = new Int16Array(cells).fill(NEVER)
    for (const [movable, { route }] of movables.entries()) {
      for (const cell of route) this.mayArrive(movable, cell, 0, true)
    }
    this.markCertain()
  }

  /** The cells that a view crosses, unless its watcher may have been shifted or does not have it. */
  certainLine(
    sight: Sight,
    { watcher, cell, time, between }: View,
    margin = 0,
  ): readonly number[] | undefined {
    if (between || this.leaves[watcher.movable]! <= time) return between
    return sight.openLine(plannedCell(watcher.piece, time), cell, time, watcher.range + margin)
  }

  mayWinAt(cell: number, time: number): boolean {
    return (this.certain[time * this.board.cells + cell]! & EXIT) !== 0 || this.exitFrom[cell]! <= time
  }

  /** Whether a movable that is not followed might be pushed from a cell at a time. */
  mayFill(cell: number, time: number): boolean {
    return this.board.movables.some(
      ({ traits }, movable) =>
        traits & PUSHABLE && this.mayRest(movable, cell, time) && !this.options.followed?.includes(movable),
    )
  }

  mayHoldTunnel(point: number): boolean {
    return this.board.scenery[point] !== 0 || this.board.hasMovableTunnels
  }

  targetsAt(point: number): number[] {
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
      if (this.options.followed?.includes(movable)) continue
      for (let time = 0; time < Math.min(timeDepth, this.leaves[movable]!); time++) {
        const cell = plannedCell(piece, time)
        if (cell !== NOWHERE) this.certain[time * cells + cell]! |= piece.traits
      }
    }
  }

  /**
   * Tries every shift that a player with these ceilings might make. True if that allows more than before.
   * Earlier times come first, so one sweep carries a piece far.
   */
  spread(ceilings: Int16Array): boolean {
    this.changed = false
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
            const pushed =
              traits & PUSHABLE && traits & SOLID && this.mayPush(ceilings, movable, cell, direction, time)
            if (
              !pushed &&
              !(allowPull && traits & PULLABLE && this.mayPull(ceilings, entered, direction, time))
            )
              continue
            if (time < this.leaves[movable]!) this.changed = true
            this.leaves[movable] = Math.min(time, this.leaves[movable]!)
            this.mayArrive(movable, entered, time)
          }
        }
      }
    }
    if (this.changed) this.markCertain()
    return this.changed
  }

  /** A second shift at the time of the first is a paradox, so a piece must have arrived earlier. */
  private mayRest(movable: number, cell: number, time: number): boolean {
    return this.arrives[movable * this.board.cells + cell]! < time
  }

  /** Whether some row through this cell, no longer than the rules allow, might be pushed. */
  private mayPush(
    ceilings: Int16Array,
    movable: number,
    cell: number,
    direction: number,
    time: number,
  ): boolean {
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
      const onto = time * cells + at
      at = neighbours[at * 4 + opposite(direction)]!
      if (at === NOWHERE) return false
      if (ceilings[(time - 1) * cells + at]! >= time && this.options.passable?.[onto] !== 0) return true
      if (!movables.some((_, other) => other !== movable && this.mayRest(other, at, time))) return false
    }
    return false
  }

  private isHome(movable: number, cell: number, time: number): boolean {
    return plannedCell(this.board.movables[movable]!, time) === cell
  }

  private mayPull(ceilings: Int16Array, from: number, direction: number, time: number): boolean {
    const { neighbours, cells } = this.board
    const to = neighbours[from * 4 + direction]!
    if (to === NOWHERE || this.certain[time * cells + to]! & SOLID) return false
    return ceilings[(time - 1) * cells + from]! >= time && this.options.passable?.[time * cells + to] !== 0
  }

  private mayArrive(
    movable: number,
    cell: number,
    time: number,
    hides = this.options.coverSpreads ?? true,
  ): void {
    const at = movable * this.board.cells + cell
    if (time >= this.arrives[at]!) return
    this.arrives[at] = time
    this.changed = true
    const { traits } = this.board.movables[movable]!
    if (traits & OPAQUE && hides && !this.options.followed?.includes(movable))
      this.screenedFrom[cell] = Math.min(time, this.screenedFrom[cell]!)
    if (traits & EXIT) this.exitFrom[cell] = Math.min(time, this.exitFrom[cell]!)
  }

  allowEverything(): void {
    this.leaves.fill(0)
    for (let movable = 0; movable < this.leaves.length; movable++) {
      for (let cell = 0; cell < this.board.cells; cell++) this.mayArrive(movable, cell, 0)
    }
    this.markCertain()
  }
}
