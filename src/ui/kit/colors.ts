const SERIES_COLORS = 6

/** For things that have no order, such as the lines of one chart. */
export function seriesColor(index: number): string {
  return `var(--series-${index % SERIES_COLORS})`
}

/** A see-through wash of a colour, for bands and fills. */
export function tint(color: string, percent = 12): string {
  return `color-mix(in srgb, ${color} ${percent}%, transparent)`
}
