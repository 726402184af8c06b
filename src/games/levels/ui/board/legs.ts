import type { Cell, Footstep } from '../../engine/drawing/picture'
import { centre } from './geometry'

/** How far off centre the first, second and later passes along the same cells are drawn. */
const LANES = [0, 7, -7, 13, -13]

/** Steps on foot in one direction. */
interface Stretch {
  dx: number
  dy: number
  /** Their positions in the path. */
  steps: number[]
  lane: number
  /** It follows on foot from the stretch before. */
  joined: boolean
}

function stretchesOf(path: readonly Footstep[]): Stretch[] {
  const stretches: Stretch[] = []
  let joined = false
  path.forEach((to, step) => {
    const from = path[step - 1] ?? to
    const [dx, dy] = [to.x - from.x, to.y - from.y]
    if (dx === 0 && dy === 0) return
    const last = stretches.at(-1)
    if (!to.jump && joined && last?.dx === dx && last.dy === dy) last.steps.push(step)
    else if (!to.jump) stretches.push({ dx, dy, steps: [step], lane: 0, joined })
    joined = !to.jump
  })

  const passes = new Map<string, number>()
  for (const stretch of stretches) {
    const edges = stretch.steps.map(
      (step) => `${2 * path[step]!.x - stretch.dx},${2 * path[step]!.y - stretch.dy}`,
    )
    const pass = Math.max(...edges.map((edge) => passes.get(edge) ?? 0))
    for (const edge of edges) passes.set(edge, pass + 1)
    stretch.lane = LANES[pass % LANES.length]!
  }
  return stretches
}

/**
 * By position in the path, the points to draw for each step on foot. A path that goes over its own tracks
 * takes a lane beside them, and its corners stay square.
 */
export function legsOf(path: readonly Footstep[]): Map<number, Cell[]> {
  const legs = new Map<number, Cell[]>()
  const stretches = stretchesOf(path)
  let stroke: Cell | undefined
  stretches.forEach(({ dx, steps, lane, joined }, index) => {
    const next = stretches[index + 1]
    const corner = next?.joined && (next.dx === 0) !== (dx === 0) ? next.lane : 0
    const inLane = (cell: Cell, along: number): Cell => {
      const { x, y } = centre(cell)
      return dx === 0 ? { x: x + lane, y: y + along } : { x: x + along, y: y + lane }
    }
    for (const step of steps) {
      const from = stroke && (joined || step !== steps[0]) ? stroke : inLane(path[step - 1]!, 0)
      const to = inLane(path[step]!, step === steps.at(-1) ? corner : 0)
      legs.set(step, [from, dx === 0 ? { x: to.x, y: from.y } : { x: from.x, y: to.y }, to])
      stroke = to
    }
  })
  return legs
}
