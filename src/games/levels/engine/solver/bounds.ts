import { NOWHERE } from '../rules/piece'
import { withRoom } from '../rules/rows'
import type { Sight } from '../rules/sight'
import { costOfAction, JUMP } from './cost'
import type { Reachability } from './reachability'

const NO_LABEL = -1
/** On a board that could have more labels than this, neighbouring ceilings share one. */
const MAX_LABELS = 6_000_000

/**
 * The least that it can cost to win from each point, if movables give way wherever reachability says they
 * might. A way that stays lower in time can be dearer, so a point has a label for each ceiling that makes
 * a difference. They are found backwards from the exits, one action at a time.
 */
export class Bounds {
  private readonly firstLabel: Int32Array
  private size = 0
  private nextLabel = new Int32Array(1024)
  private points = new Int32Array(1024)
  /** The lowest ceiling under which the label's way is open. */
  private headroom = new Int32Array(1024)
  private costs = new Float64Array(1024)
  /** Labels from here on have not been extended yet, so they may be overwritten. */
  private settled = 0
  private readonly ceilingStep: number

  constructor(
    private readonly reachability: Reachability,
    sight: Sight,
  ) {
    const { timeDepth } = reachability.board
    // Where nobody watches there is no ceiling, and one label a point is enough.
    this.ceilingStep =
      sight.watchers.length > 0
        ? Math.ceil((reachability.ceilings.length * timeDepth) / MAX_LABELS)
        : timeDepth + 1
    this.firstLabel = new Int32Array(reachability.ceilings.length).fill(NO_LABEL)
    for (const point of reachability.wins) this.extend(point, 0, 0)
    while (this.settled < this.size) {
      const from = this.settled
      this.settled = this.size
      for (let label = from; label < this.settled; label++) {
        this.extend(this.points[label]!, this.headroom[label]!, this.costs[label]!)
      }
    }
  }

  /** `Infinity` where there is no way. */
  from(point: number, ceiling: number): number {
    let least = Infinity
    for (let label = this.firstLabel[point]!; label !== NO_LABEL; label = this.nextLabel[label]!) {
      if (this.headroom[label]! <= ceiling && this.costs[label]! < least) least = this.costs[label]!
    }
    return least
  }

  /** Offers a way on from `point` to every point that is one action before it. */
  private extend(point: number, headroom: number, costOnward: number): void {
    const { cells, neighbours, riftDelta, timeDepth } = this.reachability.board
    const cell = point % cells
    const time = (point / cells) | 0
    const cost = costOnward + costOfAction(false, false, this.reachability.certainCloseCalls(point))
    if (time > 0) {
      this.offer(point - cells, time - 1, headroom, cost)
      for (let side = cell * 4; side < cell * 4 + 4; side++) {
        const from = neighbours[side]!
        if (from !== NOWHERE) this.offer((time - 1) * cells + from, time - 1, headroom, cost)
      }
    }
    if (time + riftDelta < timeDepth) {
      this.offer(point + riftDelta * cells, time + riftDelta, headroom, cost + JUMP)
    }
    const mouths =
      this.reachability.tunnelsInto.size > 0 ? this.reachability.tunnelsInto.get(point) : undefined
    for (let at = 0; mouths && at < mouths.length; at++) {
      const then = (mouths[at]! / cells) | 0
      this.offer(mouths[at]!, then, time > then + 1 ? 0 : headroom, cost + JUMP)
    }
  }

  private offer(point: number, time: number, headroomOnward: number, cost: number): void {
    const needed = Math.max(headroomOnward, time + 1)
    if (needed > this.reachability.ceilings[point]!) return
    const headroom = needed - (needed % this.ceilingStep)
    let replaced = NO_LABEL
    for (let label = this.firstLabel[point]!; label !== NO_LABEL; label = this.nextLabel[label]!) {
      if (this.headroom[label]! <= headroom && this.costs[label]! <= cost) return
      if (label >= this.settled && this.headroom[label]! >= headroom && this.costs[label]! >= cost) {
        replaced = label
      }
    }
    const label = replaced === NO_LABEL ? this.addLabel(point) : replaced
    this.headroom[label] = headroom
    this.costs[label] = cost
  }

  private addLabel(point: number): number {
    const label = this.size++
    if (label === this.points.length) {
      this.nextLabel = withRoom(this.nextLabel, this.size)
      this.points = withRoom(this.points, this.size)
      this.headroom = withRoom(this.headroom, this.size)
      this.costs = withRoom(this.costs, this.size)
    }
    this.points[label] = point
    this.nextLabel[label] = this.firstLabel[point]!
    this.firstLabel[point] = label
    return label
  }
}
