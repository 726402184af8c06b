import type { Scale, ValueAt } from './curve'

/** Slots that are narrower than this are drawn together, in columns. */
const MIN_STEP = 2
const COLUMN_WIDTHS = [3, 8, 12]
/** In points of score for each column: a line that turns back by more than this is a scribble. */
const MAX_ZIGZAG = 6
/** How far from a spike's tip, or from a mark's middle, the pointer still means its slot. */
const SNAP = 7

/** Some neighbouring slots that have values, or one. */
export interface Column {
  /** Their middle, in slots. */
  at: number
  min: number
  median: number
  max: number
}

/** How many slots make a column that is at least this wide. */
export function slotsPerColumn({ step }: Scale, width: number): number {
  return Math.max(1, Math.ceil(width / step))
}

/** How many slots make a column. Teeth that are too fine to draw, as a hundred chapters have, get wider columns. */
export function columnSize(valueAt: ValueAt, scale: Scale, chapters = 1): number {
  if (scale.step >= MIN_STEP || scale.length === 0) return 1
  const sizes = COLUMN_WIDTHS.map((width) => slotsPerColumn(scale, width))
  const [narrowest, widest] = [sizes[0]!, sizes.at(-1)!]
  // Columns that are out of step with narrow chapters would draw a wave that the track does not have.
  const chapter = Math.round(scale.length / chapters)
  if (chapter <= widest) return Math.ceil(narrowest / chapter) * chapter
  // Judged by the whole track, so that a pan does not change it.
  const whole = { ...scale, first: 0, end: scale.length }
  return sizes.find((size) => zigzagOf(columnsOf(valueAt, whole, size)) <= MAX_ZIGZAG) ?? widest
}

function zigzagOf(columns: readonly Column[]): number {
  let turned = 0
  for (let at = 2; at < columns.length; at++) {
    const before = columns[at - 1]!.median - columns[at - 2]!.median
    const after = columns[at]!.median - columns[at - 1]!.median
    if (before * after < 0) turned += Math.min(Math.abs(before), Math.abs(after))
  }
  return turned / Math.max(1, columns.length)
}

/**
 * The values in sight, and the nearest on either side so that a line runs to the edge. Columns start at multiples of
 * their size, which keeps them from shimmering during a pan.
 */
export function columnsOf(valueAt: ValueAt, scale: Scale, size: number): Column[] {
  let [first, last] = [scale.first - size, scale.end - 1 + size]
  while (first > 0 && valueAt(first) === undefined) first--
  while (last < scale.length - 1 && valueAt(last) === undefined) last++
  const columns: Column[] = []
  const sorted = new Float64Array(size)
  for (let start = Math.max(0, first - (first % size)); start <= last; start += size) {
    const end = Math.min(scale.length, start + size)
    let held = 0
    // The last column reaches back, or it might hold nothing but the finale.
    for (let slot = Math.max(0, end - size); slot < end; slot++) {
      const value = valueAt(slot)
      if (value === undefined) continue
      // An insertion sort: a column is short, and a ramp mostly rises.
      let to = held++
      for (; to > 0 && sorted[to - 1]! > value; to--) sorted[to] = sorted[to - 1]!
      sorted[to] = value
    }
    if (held === 0) continue
    const median = (sorted[(held - 1) >> 1]! + sorted[held >> 1]!) / 2
    columns.push({ at: (start + end - 1) / 2, min: sorted[0]!, median, max: sorted[held - 1]! })
  }
  return columns
}

export function linePath(columns: readonly Column[], { x, y }: Scale, of: keyof Column = 'median'): string {
  const points = columns.map((column) => `${x(column.at)} ${y(column[of])}`)
  return points.length === 0 ? '' : `M${points.join('L')}h0`
}

/** From the lowest value of each column to its highest, so that a lone spike still shows. */
export function envelopePath(columns: readonly Column[], scale: Scale): string {
  const back = linePath(columns.toReversed(), scale, 'min').replace('M', 'L')
  return back && `${linePath(columns, scale, 'max')}${back}z`
}

/** The slot that is meant at a point: one whose value is drawn close by, or else the one that the point is over. */
export function slotNear(valueAt: ValueAt, scale: Scale, x: number, y: number): number {
  let best = scale.slotAt(x)
  if (scale.step >= SNAP) return best
  const distance = (slot: number) => Math.hypot(scale.x(slot) - x, scale.y(valueAt(slot) ?? Infinity) - y)
  // Where several slots share the pixel, none is the one that the point is over.
  const reach = scale.step < MIN_STEP ? Infinity : SNAP
  for (let slot = scale.slotAt(x - SNAP); slot <= scale.slotAt(x + SNAP); slot++)
    if (distance(slot) < Math.min(reach, distance(best))) best = slot
  return best
}

/** The slots that are `chosen`, as stretches of pixels. Those that touch are one. */
export function stretchesOf(
  chosen: (slot: number) => boolean,
  scale: Scale,
  wide: number,
): [number, number][] {
  const stretches: [from: number, to: number][] = []
  for (let slot = scale.first; slot < scale.end; slot++) {
    if (!chosen(slot)) continue
    const [from, last] = [scale.x(slot) - wide / 2, stretches.at(-1)]
    if (last && from <= last[1] + 0.5) last[1] = from + wide
    else stretches.push([from, from + wide])
  }
  return stretches
}
