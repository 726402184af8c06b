import { hasChapters, type Chapter } from '#core/ramp/chapters'
import type { Place } from '../useSlotDrag'

export const ROW_HEIGHT = 32
export const HEADING_HEIGHT = 30
const CARD = { minWidth: 104, height: 132 }
/** At either side of the board. */
const INSET = 12

/** A chapter's heading, or the slots from `start` up to `end` side by side. */
export interface Line {
  top: number
  height: number
  chapter: Chapter
  heading?: boolean
  start: number
  end: number
}

/** Where slots lie. The list has one to a line, and the board as many as fit. */
export interface SlotLayout {
  lines: Line[]
  height: number
  columns: number
  /** For the board. */
  card?: { left: number; width: number }
}

export function layoutOf(chapters: readonly Chapter[], boardWidth?: number): SlotLayout {
  const room = boardWidth === undefined ? undefined : Math.max(CARD.minWidth, boardWidth - 2 * INSET)
  const columns = room ? Math.floor(room / CARD.minWidth) : 1
  const headed = hasChapters(chapters)
  const lines: Line[] = []
  let height = 0
  function add(line: Omit<Line, 'top'>): void {
    lines.push({ ...line, top: height })
    height += line.height
  }
  for (const chapter of chapters) {
    if (headed)
      add({ height: HEADING_HEIGHT, chapter, heading: true, start: chapter.start, end: chapter.start })
    for (let start = chapter.start; start < chapter.end; start += columns)
      add({
        height: room ? CARD.height : ROW_HEIGHT,
        chapter,
        start,
        end: Math.min(chapter.end, start + columns),
      })
  }
  return { lines, height, columns, card: room ? { left: INSET, width: room / columns } : undefined }
}

/** The position of the last line that `isReached`, or 0. */
function lastLine(lines: readonly Line[], isReached: (line: Line) => boolean): number {
  let [low, high] = [0, lines.length]
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (isReached(lines[middle]!)) low = middle
    else high = middle
  }
  return low
}

export const lineAt = ({ lines }: SlotLayout, y: number) => lastLine(lines, ({ top }) => top <= y)
export const lineOfSlot = ({ lines }: SlotLayout, at: number) => lastLine(lines, ({ start }) => start <= at)

/** The gap nearest to a point, and the slot whose middle the point is on, if any. */
export function placeAt(layout: SlotLayout, x: number, y: number): { gap: Place; on?: number } {
  const line = layout.lines[lineAt(layout, y)]
  if (!line) return { gap: { at: 0 } }
  const along = layout.card ? (x - layout.card.left) / layout.card.width : (y - line.top) / line.height
  const at = Math.max(line.start, Math.min(line.end, line.start + Math.round(along)))
  const under = line.start + Math.floor(along)
  const isOn = along >= 0 && under < line.end && Math.abs((along % 1) - 0.5) < 0.35
  return { gap: { at, beside: line.chapter.start }, on: isOn ? under : undefined }
}

/** The box of a slot, or of a gap, which has no thickness. */
export function boxOf(layout: SlotLayout, { at, beside = at, onto }: Place) {
  const { lines, card } = layout
  const end = lines[lineOfSlot(layout, beside)]?.chapter.end ?? 0
  const line = lines[lineOfSlot(layout, Math.min(at, end - 1))] ?? { top: 0, height: ROW_HEIGHT, start: 0 }
  const along = at - line.start
  if (!card) return { top: line.top + along * line.height, height: onto ? line.height : 0, left: 0, right: 0 }
  return {
    top: line.top,
    height: line.height,
    left: card.left + along * card.width,
    width: onto ? card.width : 0,
  }
}
