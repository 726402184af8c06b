import { lowestBit } from '#core/bits'
import { distanceBetween } from '../rules/board'
import type { Physics } from '../rules/physics'
import { OPAQUE, plannedCell } from '../rules/piece'
import { withRoom } from '../rules/rows'
import type { Sight, View } from '../rules/sight'
import type { Reachability } from './reachability'

/**
 * What a search remembers of each node's world line, as a row of bits. Fewer bits are never worse.
 *
 * - Alarms: times at which a self is seen whatever is shifted.
 * - Suspicions: times at which a self is seen for now. A shift that might hide it drops them.
 * - Landmarks: which of a few chosen points the line holds. For those, the rules apply in full.
 *
 * Forgetting only ever allows more than the rules do, so a search over these rows gives a lower bound.
 */
export class Memory {
  /** By point, its landmark's number plus one. */
  private readonly landmarkAt: Int32Array | undefined
  private readonly words: number
  private readonly suspicionsAt: number
  private readonly landmarksAt: number
  private readonly width: number
  private readonly latestTunnelExit: number
  private rows: Int32Array
  private readonly draft: Int32Array

  constructor(
    private readonly reachability: Reachability,
    private readonly sight: Sight,
    private readonly physics: Physics,
    private readonly landmarks: readonly number[],
  ) {
    const { timeDepth, cells, scenery } = reachability.board
    const sightCanChange = sight.screens.length > 0 || sight.watchers.some(({ movable }) => movable >= 0)
    this.words = sight.watchers.length > 0 ? Math.ceil(timeDepth / 32) : 0
    this.suspicionsAt = this.words
    this.landmarksAt = this.words * (sightCanChange ? 2 : 1)
    this.width = this.landmarksAt + Math.ceil(landmarks.length / 32)
    this.draft = new Int32Array(this.width)
    this.rows = new Int32Array(this.width * 256)
    this.landmarkAt = landmarks.length > 0 ? new Int32Array(scenery.length) : undefined
    for (const [at, point] of landmarks.entries()) this.landmarkAt![point] = at + 1
    this.latestTunnelExit = Math.floor(Math.max(0, ...reachability.tunnelsInto.keys()) / cells)
  }

  /** Drafts the row of the start. */
  begin(point: number, timeline: number): void {
    this.draft.fill(0)
    this.visit(point, timeline)
  }

  /** Whether the row of a node knows that its line holds a point. */
  holds(node: number, point: number): boolean {
    const landmark = this.landmarkAt ? this.landmarkAt[point]! - 1 : -1
    return landmark >= 0 && hasBit(this.rows, node * this.width + this.landmarksAt, landmark)
  }

  /**
   * Drafts the row that follows a node's after the physics' last attempt. False if that is detected.
   * With `hidden`, every view that a movable might close counts as closed.
   */
  follow(node: number, from: number, to: number, timeline: number, hidden: boolean): boolean {
    const { draft, width, rows } = this
    const { time, shifts } = this.physics
    for (let word = 0; word < width; word++) draft[word] = rows[node * width + word]!
    const suspects = this.landmarksAt > this.suspicionsAt
    if (suspects && shifts > 0) {
      this.dropSuspicions(timeline)
      this.visit(from, timeline)
    }
    this.visit(to, timeline)
    if (this.words === 0) return true
    if (hasBit(draft, 0, time)) return false
    if (hidden) draft.fill(0, this.suspicionsAt, this.landmarksAt)
    this.forbidUnreachableTimes(time)
    return (
      !suspects || hidden || !(hasBit(draft, this.suspicionsAt, time) || this.isLandmarkSeen(time, timeline))
    )
  }

  /** The draft's first alarm after a time, or the time depth. */
  ceilingAbove(time: number): number {
    for (let word = (time + 1) >> 5; word < this.words; word++) {
      const bits =
        word === (time + 1) >> 5 ? this.draft[word]! & (-1 << ((time + 1) & 31)) : this.draft[word]!
      if (bits !== 0) return Math.min(this.reachability.board.timeDepth, word * 32 + lowestBit(bits))
    }
    return this.reachability.board.timeDepth
  }

  keepDraft(node: number): void {
    const { width, draft } = this
    if ((node + 1) * width > this.rows.length) this.rows = withRoom(this.rows, (node + 1) * width)
    for (let word = 0; word < width; word++) this.rows[node * width + word] = draft[word]!
  }

  isWithinDraft(node: number): boolean {
    const { width, rows, draft } = this
    for (let word = 0; word < width; word++) if (rows[node * width + word]! & ~draft[word]!) return false
    return true
  }

  containsDraft(node: number): boolean {
    const { width, rows, draft } = this
    for (let word = 0; word < width; word++) if (draft[word]! & ~rows[node * width + word]!) return false
    return true
  }

  private visit(point: number, timeline: number): void {
    const { draft, sight } = this
    const landmark = this.landmarkAt ? this.landmarkAt[point]! - 1 : -1
    if (landmark >= 0) setBit(draft, this.landmarksAt, landmark)
    const views = sight.alarms(point)
    for (let at = 0; at < views.length; at++) {
      const view = views[at]!
      if (this.landmarksAt === this.suspicionsAt || this.reachability.isCertain(view))
        setBit(draft, 0, view.time)
      else if (sight.isOpen(view, this.physics.timelines, timeline))
        setBit(draft, this.suspicionsAt, view.time)
    }
  }

  private dropSuspicions(timeline: number): void {
    const { physics, draft } = this
    for (let time = physics.time; time < this.reachability.board.timeDepth; time++) {
      if (!hasBit(draft, this.suspicionsAt, time)) continue
      for (let at = 0; at < physics.shifts; at++) {
        if (!this.mayHide(physics.movers[at]!, timeline, time)) continue
        draft[this.suspicionsAt + (time >> 5)]! &= ~(1 << (time & 31))
      }
    }
  }

  /** Whether a movable, where it now stands, might have closed some view at a time. */
  private mayHide(movable: number, timeline: number, time: number): boolean {
    const { traits, watch } = this.reachability.board.movables[movable]!
    if (watch) return true
    if (!(traits & OPAQUE)) return false
    const cell = this.physics.timelines.cellAt(timeline, movable, time)
    return this.sight.watchers.some(
      (watcher) =>
        watcher.movable >= 0 ||
        distanceBetween(this.reachability.board, plannedCell(watcher.piece, time), cell) < watcher.range,
    )
  }

  private isLandmarkSeen(time: number, timeline: number): boolean {
    const isSeen = (view: View) =>
      view.time === time && this.sight.isOpen(view, this.physics.timelines, timeline)
    for (let word = this.landmarksAt; word < this.width; word++) {
      for (let bits = this.draft[word]!; bits !== 0; bits &= bits - 1) {
        const point = this.landmarks[(word - this.landmarksAt) * 32 + lowestBit(bits)]!
        if (this.sight.alarms(point).some(isSeen)) return true
      }
    }
    return false
  }

  /** Nothing passes an alarm that is later than every tunnel's end. Marking all times past it makes rows comparable. */
  private forbidUnreachableTimes(time: number): void {
    const ceiling = this.ceilingAbove(Math.max(time, this.latestTunnelExit))
    if (ceiling === this.reachability.board.timeDepth) return
    for (let word = ceiling >> 5; word < this.words; word++) {
      const past = word === ceiling >> 5 ? -1 << (ceiling & 31) : -1
      this.draft[word]! |= past
      if (this.landmarksAt > this.suspicionsAt) this.draft[this.suspicionsAt + word]! |= past
    }
  }
}

function hasBit(words: Int32Array, from: number, bit: number): boolean {
  return (words[from + (bit >> 5)]! & (1 << (bit & 31))) !== 0
}

function setBit(words: Int32Array, from: number, bit: number): void {
  words[from + (bit >> 5)]! |= 1 << (bit & 31)
}
