import type { Layout } from '../rules/board'
import { EXIT, TUNNEL_MOUTH } from '../rules/piece'
import type { Sight } from '../rules/sight'
import { audit } from './audit'
import type { Run } from './cost'

/** How far a movable is remembered, at each time that forgetting it has let an illegal run through. */
const RADII = [0, 3, 6, Infinity]
const TIME_SPREAD = 3

/**
 * How much a relaxed search must remember. It starts with almost nothing, and learns from each run that
 * breaks the real rules. Every lesson adds something, so in the end the search is exact.
 */
export class Refinement {
  /** The points of a world line that are remembered in full. */
  readonly landmarks: number[] = []
  /** By movable, the distance beyond which it is forgotten once shifted. */
  readonly radii: number[]
  private widenings = 0

  /** With a `focus`, those movables are always remembered, and the others never. */
  constructor(
    private readonly board: Layout,
    private readonly sight: Sight,
    forgetful: boolean,
    private readonly focus?: readonly number[],
  ) {
    this.radii = board.movables.map(({ traits, watch }, movable) =>
      forgetful && !focus?.includes(movable) && !watch && !(traits & (EXIT | TUNNEL_MOUTH))
        ? RADII[0]!
        : Infinity,
    )
  }

  get lessons(): number {
    return this.landmarks.length + this.widenings
  }

  /** Plays a relaxed run by the real rules, and learns from any difference. It gives the real run if that wins. */
  review(relaxed: Run): Run | undefined {
    const { run, forgotten, missed, selves } = audit(this.board, this.sight, this.radii, relaxed.actions)
    const known = this.landmarks.length
    for (const self of selves) this.remember(self)
    if (this.focus) return run
    const unexplained = missed.size === 0 && this.landmarks.length === known && run?.cost !== relaxed.cost
    for (const movable of unexplained ? forgotten : missed) {
      this.radii[movable] = RADII.find((radius) => radius > this.radii[movable]!)!
      this.widenings++
    }
    return run
  }

  /** The same trick is usually possible a little earlier or later, so those times are learnt with it. */
  private remember(point: number): void {
    const { cells, scenery } = this.board
    for (let near = point - TIME_SPREAD * cells; near <= point + TIME_SPREAD * cells; near += cells) {
      if (near >= 0 && near < scenery.length && !this.landmarks.includes(near)) this.landmarks.push(near)
    }
  }
}
