/** How many colours the scale of tiers has, in the studio and in its reports. */
const STOPS = 6

/**
 * Where a rank lies on that scale, from 0 to 5. A short ladder keeps to the four middle colours. A longer one needs
 * the palest and the darkest too, or its neighbours would look alike.
 */
export function scalePosition(rank: number, ladderLength: number): number {
  const margin = ladderLength <= STOPS - 2 ? 1 : 0
  return margin + (rank * (STOPS - 1 - 2 * margin)) / Math.max(1, ladderLength - 1)
}
