import { distanceBetween, type Layout } from './board'
import { NOWHERE, OPAQUE, plannedCell, type Piece } from './piece'
import type { Timelines } from './timelines'

interface Watcher {
  piece: Piece
  delay: number
  range: number
  /** Its position among the movables, or -1 for scenery. */
  movable: number
}

/** A view of a cell at a time that the scenery leaves open. Only movable pieces can still close it. */
export interface View {
  watcher: Watcher
  cell: number
  time: number
  /** The cells strictly between. Unknown for a movable watcher. */
  between: readonly number[] | undefined
}

const NONE: readonly never[] = []

/** The cells strictly between two centres. Through a corner the line steps diagonally. */
export function cellsBetween(width: number, from: number, to: number): number[] {
  const dx = (to % width) - (from % width)
  const dy = ((to / width) | 0) - ((from / width) | 0)
  const between: number[] = []
  for (let cell = from, across = 0, down = 0; cell !== to;) {
    // Compares how far along the line the next vertical and the next horizontal grid line are.
    const lead = (2 * across + 1) * Math.abs(dy) - (2 * down + 1) * Math.abs(dx)
    if (lead <= 0) {
      cell += Math.sign(dx)
      across++
    }
    if (lead >= 0) {
      cell += Math.sign(dy) * width
      down++
    }
    if (cell !== to) between.push(cell)
  }
  return between
}

/** Who sees what on a board. It works out the views of a point when they are first asked for. */
export class Sight {
  readonly watchers: Watcher[] = []
  /** The movables that block vision. */
  readonly screens: number[]
  private readonly alarmsByPoint: (readonly View[] | undefined)[]
  private readonly closeCallsByPoint: (readonly View[] | undefined)[]
  private readonly lines = new Map<number, number[]>()

  constructor(
    private readonly board: Layout /** How much further than its range a watcher still makes a close call. */,
    readonly margin = 0,
  ) {
    for (const piece of board.pieces) {
      if (piece.watch) this.watchers.push({ piece, ...piece.watch, movable: board.movables.indexOf(piece) })
    }
    this.screens = board.movables.flatMap((piece, movable) => (piece.traits & OPAQUE ? [movable] : []))
    const points = this.watchers.length > 0 ? board.scenery.length : 0
    this.alarmsByPoint = Array<undefined>(points).fill(undefined)
    this.closeCallsByPoint = this.alarmsByPoint.slice()
  }

  /** The views in which a self at this point shows, each at its watcher's delay after it. */
  alarms(point: number): readonly View[] {
    if (this.watchers.length === 0) return NONE
    return (this.alarmsByPoint[point] ??= this.viewsOf(point, true, 0))
  }

  /** The views of this point at its own time, with every range longer by the margin. */
  closeCalls(point: number): readonly View[] {
    if (this.watchers.length === 0) return NONE
    return (this.closeCallsByPoint[point] ??= this.viewsOf(point, false, this.margin))
  }

  countCloseCalls(timelines: Timelines, timeline: number, point: number): number {
    const views = this.closeCalls(point)
    let calls = 0
    for (let at = 0; at < views.length; at++) {
      if (this.isOpen(views[at]!, timelines, timeline, this.margin)) calls++
    }
    return calls
  }

  /** The first time from `from` on at which a self at this point is seen in a timeline, or the time depth. */
  firstAlarm(point: number, from: number, timelines: Timelines, timeline: number): number {
    const views = this.alarms(point)
    let first = this.board.timeDepth
    for (let at = 0; at < views.length; at++) {
      const view = views[at]!
      if (view.time >= from && view.time < first && this.isOpen(view, timelines, timeline)) first = view.time
    }
    return first
  }

  /** Whether the watcher has this view, with the movable pieces where a timeline has them. */
  isOpen(view: View, timelines: Timelines, timeline: number, margin = 0): boolean {
    const { watcher, cell, time } = view
    const between =
      view.between ??
      this.openLine(timelines.cellAt(timeline, watcher.movable, time), cell, time, watcher.range + margin)
    if (!between) return false
    for (let at = 0; at < this.screens.length; at++) {
      if (between.includes(timelines.cellAt(timeline, this.screens[at]!, time))) return false
    }
    return true
  }

  viewOf(watcher: Watcher, cell: number, time: number, margin = 0): View | undefined {
    if (time >= this.board.timeDepth) return undefined
    if (watcher.movable >= 0) return { watcher, cell, time, between: undefined }
    const between = this.openLine(plannedCell(watcher.piece, time), cell, time, watcher.range + margin)
    return between && { watcher, cell, time, between }
  }

  /** Calls `visit` with each cell that a watcher sees at a time. */
  eachSeen(
    watcher: Watcher,
    time: number,
    timelines: Timelines,
    timeline: number,
    visit: (cell: number) => void,
  ): void {
    const { width, height } = this.board
    const { piece, movable } = watcher
    const from = movable >= 0 ? timelines.cellAt(timeline, movable, time) : plannedCell(piece, time)
    if (from === NOWHERE) return
    const [fromX, fromY, range] = [from % width, (from / width) | 0, Math.floor(watcher.range)]
    for (let y = Math.max(0, fromY - range); y <= Math.min(height - 1, fromY + range); y++) {
      const reach = range - Math.abs(y - fromY)
      for (let x = Math.max(0, fromX - reach); x <= Math.min(width - 1, fromX + reach); x++) {
        const view = this.viewOf(watcher, y * width + x, time)
        if (view && this.isOpen(view, timelines, timeline)) visit(view.cell)
      }
    }
  }

  /** The cells between, if the cell is in range and no scenery hides it. */
  openLine(from: number, to: number, time: number, range: number): readonly number[] | undefined {
    const { board } = this
    if (from === NOWHERE) return undefined
    const distance = distanceBetween(board, from, to)
    if (distance > range) return undefined
    if (distance < 2) return NONE
    const key = from * board.cells + to
    let between = this.lines.get(key)
    if (!between) this.lines.set(key, (between = cellsBetween(board.width, from, to)))
    for (let at = 0; at < between.length; at++) {
      if (board.scenery[time * board.cells + between[at]!]! & OPAQUE) return undefined
    }
    return between
  }

  private viewsOf(point: number, delayed: boolean, margin: number): readonly View[] {
    const cell = point % this.board.cells
    const time = (point / this.board.cells) | 0
    let views: View[] | undefined
    for (const watcher of this.watchers) {
      const view = this.viewOf(watcher, cell, delayed ? time + watcher.delay : time, margin)
      if (view) (views ??= []).push(view)
    }
    return views ?? NONE
  }
}
