const TIER_STOPS = 4
const SERIES_COLORS = 6

/** The colour of a rank on a ladder of any length. A rank that is not on the ladder is grey. */
export function tierColor(rank: number, ladderLength: number): string {
  if (rank < 0) return 'var(--line-control)'
  const position = (rank / Math.max(1, ladderLength - 1)) * (TIER_STOPS - 1)
  const stop = Math.floor(position)
  const beyond = Math.round((position - stop) * 100)
  if (beyond === 0) return `var(--tier-${stop})`
  return `color-mix(in oklch, var(--tier-${stop}), var(--tier-${stop + 1}) ${beyond}%)`
}

/** For things that have no order, such as the lines of one chart. */
export function seriesColor(index: number): string {
  return `var(--series-${index % SERIES_COLORS})`
}

/** A see-through wash of a colour, for bands and fills. */
export function tint(color: string, percent = 12): string {
  return `color-mix(in srgb, ${color} ${percent}%, transparent)`
}
