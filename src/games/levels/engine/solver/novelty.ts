import { opposite, PULL, PUSH, type Action } from '../actions'
import type { Layout } from '../rules/board'
import { Physics } from '../rules/physics'
import { NOWHERE } from '../rules/piece'
import { Rows } from '../rules/rows'
import type { Sight } from '../rules/sight'
import { UNTOUCHED } from '../rules/timelines'
import type { Bounds } from './bounds'
import { actionsIn } from './cost'
import { Frontier } from './frontier'
import { NO_NODE, Tree } from './tree'
import { Walk } from './walk'

/** What counts against a shift. Repeats of its feature count by their logarithm. */
const WEIGHTS = { repeats: 4, distance: 0.5, shifts: 0.2, lateness: 0.03, lostTime: 0.1 }

/** This many points of a walk take as long as a node of a search, and are charged as one. */
const POINTS_PER_NODE = 8

/** A world line that ends in a shift, and is yet to be walked on from. */
interface Candidate {
  node: number
  shifts: number
  /** Numbers the piece shifted and the cell that it entered, with how near to an exit the walk before it got. */
  feature: number
  /** The part of its priority that never changes. */
  handicap: number
}

export interface NoveltyResult {
  /** A legal run that wins, and is seldom short. */
  actions?: Action[]
  nodes: number
}

/**
 * Looks for solutions, a shift at a time, and prefers the shift that is least like those tried.
 * So it finds long errands, such as fetching cover, that the bounds know nothing of.
 */
export class NoveltySearch {
  private readonly physics: Physics
  private readonly walk: Walk
  private readonly tree = new Tree()
  private readonly frontier = new Frontier()
  private readonly candidates: Candidate[] = []
  private readonly features = new Rows(3)
  private readonly featureCounts: number[] = []
  /** (Where each movable ends, the player's cell, the ceiling), and the least lateness with which each was met. */
  private readonly situations: Rows
  private readonly leastLateness: number[] = []
  private nodes = 0

  constructor(
    private readonly board: Layout,
    private readonly bounds: Bounds,
    private readonly sight: Sight,
  ) {
    this.physics = new Physics(board)
    this.walk = new Walk(this.physics, sight, bounds, this.tree)
    this.situations = new Rows(board.movables.length + 2)
    const root = this.tree.add(NO_NODE, 0, board.start, UNTOUCHED)
    this.enqueue({ node: root, shifts: 0, feature: this.featureOf(0, 0, NOWHERE), handicap: 0 })
  }

  /** Goes on from where it last stopped, until it has another run. */
  next(budget: number): NoveltyResult {
    const { frontier, walk, tree } = this
    this.nodes = 0
    while (frontier.size > 0 && this.nodes < budget) {
      const promised = frontier.lowest
      const candidate = this.candidates[frontier.pop()]!
      // Priorities only worsen, so each is brought up to date when its turn comes.
      if (this.priorityOf(candidate) > promised + 0.5) {
        this.enqueue(candidate)
        continue
      }
      walk.from(candidate.node)
      this.nodes += 2 + walk.size / POINTS_PER_NODE
      if (walk.exit !== NOWHERE)
        return { actions: tree.actionsTo(walk.nodeAt(walk.exit)), nodes: Math.ceil(this.nodes) }
      if (walk.size > 0) this.expand(candidate)
    }
    return { nodes: Math.ceil(this.nodes) }
  }

  private enqueue(candidate: Candidate): void {
    this.nodes += 0.25
    this.frontier.push(this.candidates.push(candidate) - 1, this.priorityOf(candidate))
  }

  private priorityOf({ feature, handicap }: Candidate): number {
    return WEIGHTS.repeats * log2(1 + this.featureCounts[feature]!) + handicap
  }

  private expand(parent: Candidate): void {
    const { neighbours, movables, timeDepth, allowPull } = this.board
    const timeline = this.tree.timelines[parent.node]!
    const distance = this.distanceLeft()
    if (distance === Infinity) return
    this.featureCounts[parent.feature]!++
    for (let movable = 0; movable < movables.length; movable++) {
      const last = this.physics.timelines.cellAt(timeline, movable, timeDepth - 1)
      const since = this.physics.timelines.restsFrom(timeline, movable)
      for (let side = 0; side < 4; side++) {
        const cell = neighbours[last * 4 + side]!
        if (cell === NOWHERE) continue
        this.tryTimes(parent, distance, cell, since, PUSH + opposite(side))
        if (allowPull) this.tryTimes(parent, distance, cell, since, PULL + side)
      }
    }
  }

  /** The fewest actions that the bounds allow from the last walk to an exit. A point with no time left does not count. */
  private distanceLeft(): number {
    const { walk, bounds } = this
    const { cells, timeDepth } = this.board
    let least = bounds.from(walk.points[0]!, timeDepth)
    for (let at = 1; at < walk.size; at++) {
      const point = walk.points[at]!
      if (walk.ceilingAt(point) > Math.floor(point / cells) + 1)
        least = Math.min(least, bounds.from(point, timeDepth))
    }
    return actionsIn(least)
  }

  /** Makes a shift as early as it can be made, and again whenever waiting leaves a higher ceiling. */
  private tryTimes(parent: Candidate, distance: number, cell: number, since: number, action: number): void {
    const { physics, walk, tree, sight } = this
    const { cells, timeDepth } = this.board
    const timeline = tree.timelines[parent.node]!
    let highest = 0
    for (let time = since; time + 1 < timeDepth; time++) {
      const from = time * cells + cell
      if (walk.ceilingAt(from) <= highest) continue
      this.nodes += 0.25
      if (physics.attempt(timeline, cell, time, action) || physics.shifts === 0 || physics.paradox) continue
      const point = physics.time * cells + physics.cell
      if (walk.holds(from, point)) continue
      const next = physics.commit(timeline)
      const ceiling = Math.min(
        walk.ceilingAt(from),
        sight.firstAlarm(from, time + 1, physics.timelines, next),
        sight.firstAlarm(point, time + 1, physics.timelines, next),
      )
      if (ceiling <= time + 1) continue
      highest = Math.max(highest, ceiling)
      const lateness = this.latenessIfLeast(next, physics.cell, ceiling)
      if (lateness === undefined) continue
      const mover = physics.movers[0]!
      this.enqueue({
        node: tree.add(walk.nodeAt(from), action, point, next),
        shifts: parent.shifts + 1,
        feature: this.featureOf(distance, mover, physics.timelines.cellAt(next, mover, timeDepth - 1)),
        handicap:
          WEIGHTS.distance * distance +
          WEIGHTS.shifts * parent.shifts +
          WEIGHTS.lateness * lateness +
          WEIGHTS.lostTime * (timeDepth - ceiling),
      })
    }
  }

  /** The sum of the times of the movables' last shifts, unless the same situation was met as early before. */
  private latenessIfLeast(timeline: number, cell: number, ceiling: number): number | undefined {
    const { timelines } = this.physics
    const { draft } = this.situations
    let lateness = 0
    for (let movable = 0; movable < timelines.count; movable++) {
      draft[movable] = timelines.cellAt(timeline, movable, this.board.timeDepth - 1)
      lateness += timelines.restsFrom(timeline, movable)
    }
    draft[timelines.count] = cell
    draft[timelines.count + 1] = ceiling
    const situation = this.situations.intern()
    if (lateness >= (this.leastLateness[situation] ?? Infinity)) return undefined
    return (this.leastLateness[situation] = lateness)
  }

  private featureOf(distance: number, movable: number, cell: number): number {
    const { draft } = this.features
    draft[0] = distance
    draft[1] = movable
    draft[2] = cell
    const feature = this.features.intern()
    this.featureCounts[feature] ??= 0
    return feature
  }
}

/** Exact at powers of two and straight between them. Unlike `Math.log2`, it is the same in every browser. */
function log2(whole: number): number {
  const power = 31 - Math.clz32(whole)
  return power + whole / (1 << power) - 1
}
