import type { Layout } from '../rules/board'
import { EXIT, NOWHERE, SOLID } from '../rules/piece'
import type { Sight, View } from '../rules/sight'
import { Placements } from './placements'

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
  readonly placements: Placements

  constructor(
    readonly board: Layout,
    private readonly sight: Sight,
    assumption: Assumption = 'nothing',
  ) {
    this.ceilings = new Int16Array(board.scenery.length)
    this.placements = new Placements(board, { coverSpreads: assumption === 'nothing' })
    if (assumption !== 'no-shifts') this.settle()
    else this.flood()
  }

  private settle(): void {
    const rounds = this.board.movables.length * this.ceilings.length > MAX_TRACKED ? 0 : MAX_ROUNDS
    for (let round = 0; round < rounds; round++) if (!this.widen()) return
    this.placements.allowEverything()
    this.flood()
  }

  /** Spreads the player, and then the movables. True if that may let the player go further. */
  private widen(): boolean {
    this.flood()
    return this.placements.spread(this.ceilings)
  }

  /** Whether the watcher has this view whatever is shifted. */
  isCertain(view: View, margin = 0): boolean {
    const line = this.placements.certainLine(this.sight, view, margin)
    if (!line) return false
    const { screenedFrom } = this.placements
    for (let at = 0; at < line.length; at++) if (screenedFrom[line[at]!]! <= view.time) return false
    return true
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
    const { board, ceilings, placements } = this
    const { certain } = placements
    const { cells, timeDepth, neighbours, riftDelta, start } = board
    const waiting: number[][] = Array.from({ length: timeDepth + 1 }, () => [])
    const wins = new Set<number>()
    let top = this.firstAlarm(start, Math.floor(start / cells) + 1)

    const reach = (cell: number, time: number, ceiling: number): void => {
      const point = time * cells + cell
      if (ceilings[point]! >= ceiling && point !== start) return
      if (certain[point]! & SOLID) return
      if (placements.mayWinAt(cell, time)) wins.add(point)
      if (certain[point]! & EXIT) return
      const lowered = Math.min(ceiling, this.firstAlarm(point, time))
      if (lowered <= time || lowered <= ceilings[point]!) return
      ceilings[point] = lowered
      waiting[lowered]!.push(point)
      top = Math.max(top, lowered)
    }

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
      if (!placements.mayHoldTunnel(point)) continue
      for (const target of placements.targetsAt(point)) {
        const then = (target / cells) | 0
        this.tunnelsInto.set(target, [...(this.tunnelsInto.get(target) ?? []), point])
        reach(target % cells, then, then > time + 1 ? timeDepth : ceiling)
      }
    }
    this.wins = [...wins]
  }
}
