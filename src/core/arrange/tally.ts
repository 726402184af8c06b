/** By rank, how many of these there are. */
export function tally(ranks: readonly number[], top: number): number[] {
  const counts = Array.from({ length: top + 1 }, () => 0)
  for (const rank of ranks) if (rank >= 0) counts[rank]!++
  return counts
}
