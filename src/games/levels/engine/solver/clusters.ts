import { distanceBetween, type Layout } from '../rules/board'

/** Whether two movables start within two steps of each other. */
export function areNear(board: Layout, a: number, b: number): boolean {
  return distanceBetween(board, board.movables[a]!.route[0]!, board.movables[b]!.route[0]!) <= 2
}

/** These movables in groups, where each is near another of its group. */
export function clustersOf(board: Layout, movables: readonly number[]): number[][] {
  let clusters: number[][] = []
  for (const movable of movables) {
    const near = clusters.filter((cluster) => cluster.some((other) => areNear(board, movable, other)))
    clusters = [...clusters.filter((cluster) => !near.includes(cluster)), [...near.flat(), movable]]
  }
  return clusters.map((cluster) => cluster.sort((a, b) => a - b))
}
