export type Side = 'right' | 'left' | 'bottom' | 'top'

interface Size {
  width: number
  height: number
}

export interface Box extends Size {
  x: number
  y: number
}

export interface Placement {
  x: number
  y: number
  /** The side of the target that the card lies on. Absent where it points at nothing. */
  side?: Side
}

const GAP = 16
const EDGE = 12
/** A card that is a little too wide for the margin covers the target's edge, and still points at it. */
const MAX_COVERED = 48

/** Where a card goes: on the first side of its target that has room, or else in the window's bottom corner. */
export function placeCard(card: Size, view: Size, target?: Box, preferred: Side = 'right'): Placement {
  const [maxX, maxY] = [view.width - card.width - EDGE, view.height - card.height - EDGE]
  const corner = { x: maxX, y: maxY }
  if (!target) return corner
  const x = Math.max(EDGE, Math.min(maxX, target.x + (target.width - card.width) / 2))
  const y = Math.max(EDGE, Math.min(maxY, target.y + (target.height - card.height) / 2))
  const right = target.x + target.width
  const places: Placement[] = [
    { side: 'right', x: Math.max(right - MAX_COVERED, Math.min(maxX, right + GAP)), y },
    { side: 'left', x: target.x - card.width - GAP, y },
    { side: 'bottom', x, y: target.y + target.height + GAP },
    { side: 'top', x, y: target.y - card.height - GAP },
  ]
  const fitting = places.filter((at) => at.x >= EDGE && at.x <= maxX && at.y >= EDGE && at.y <= maxY)
  return fitting.find(({ side }) => side === preferred) ?? fitting[0] ?? corner
}

/** The part of `box` that lies within `frame`, if any. */
export function overlap(box: Box, frame: Box): Box | undefined {
  const [x, y] = [Math.max(box.x, frame.x), Math.max(box.y, frame.y)]
  const width = Math.min(box.x + box.width, frame.x + frame.width) - x
  const height = Math.min(box.y + box.height, frame.y + frame.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : undefined
}
