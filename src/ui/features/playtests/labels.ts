export interface Mark {
  x: number
  text: string
}

export type PlacedLabel<M extends Mark> = M & {
  /** Row 0 is next to the plot, and row 1 above it. */
  row: 0 | 1
  left: number
  right: number
}

/** Enough for 11-pixel text, whose Chinese, Japanese and Korean letters are square. */
const textWidth = (text: string) => 6.4 * text.length + 5 * (text.match(/[\u2e80-\uffef]/g)?.length ?? 0)
const GAP = 8
const OVERHANG = 4

/**
 * Places labels in two rows above their marks, the first marks first, and leaves out those that find no room. No label
 * touches another, or the stem that leads from the upper row down to a mark.
 */
export function placeLabels<M extends Mark>(marks: readonly M[], from: number, to: number): PlacedLabel<M>[] {
  const placed: PlacedLabel<M>[] = []
  for (const mark of marks) {
    const width = textWidth(mark.text)
    const lefts = [mark.x - width / 2, mark.x - width + OVERHANG, mark.x - OVERHANG]
    const places = ([0, 1] as const).flatMap((row) =>
      lefts.map((left) => ({ ...mark, row, left, right: left + width })),
    )
    const open = places.filter(
      ({ row, left, right }) =>
        left >= from &&
        right <= to &&
        placed.every((other) => other.row !== row || other.right + GAP <= left || right + GAP <= other.left),
    )
    const free =
      open.find(({ left, right }) =>
        marks.every((other) => other === mark || other.x < left || other.x > right),
      ) ?? open.find(({ row }) => row === 1)
    if (free) placed.push(free)
  }
  return placed
}
