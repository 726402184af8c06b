import type { Box } from './marks'
import { MM, PAGE_SIZES, type BookSettings } from './settings'

/** How grids stand on a page. */
export interface Arrangement {
  columns: number
  rows: number
  side: number
  /** The size of the type over each grid. */
  caption: number
  /** The room that each grid has over it and under it. */
  above: number
  below: number
}

export interface Geometry {
  width: number
  height: number
  /** Type is this much larger than on A5. */
  scale: number
  /** All that lies within the margins of a page, by its number. Odd pages are bound on the left. */
  frame(page: number): Box
  /** The frame without the heading and the page number. */
  body(page: number): Box
  puzzles: Arrangement
  solutions: Arrangement
}

const SHAPES = { 1: [1, 1], 2: [1, 2], 4: [2, 2], 6: [2, 3] } as const

/** The least room between rows of grids, as a share of a row. */
const ROW_GAP = 0.07

/** Under this side, a solution's digits would be smaller than 7 points. */
const SMALLEST_SOLUTION = 96

export function geometryOf({ pageSize, perPage, margin, gutter }: BookSettings): Geometry {
  const { width, height } = PAGE_SIZES[pageSize]
  const scale = Math.sqrt(height / PAGE_SIZES.a5.height)
  const frame = (page: number): Box => ({
    x: (margin + (page % 2 === 1 ? gutter : 0)) * MM,
    y: margin * MM,
    width: width - (2 * margin + gutter) * MM,
    height: height - 2 * margin * MM,
  })
  const [head, foot] = [32 * scale, 16 * scale]
  function body(page: number): Box {
    const box = frame(page)
    return { ...box, y: box.y + head, height: box.height - head - foot }
  }
  function arrange(columns: number, rows: number, type: number, hasFoot: boolean): Arrangement {
    const room = body(1)
    const caption = Math.min(type * scale, room.width / columns / 13)
    const [above, below] = [1.35 * caption, hasFoot ? 1.2 * caption : 0]
    const side = Math.min(
      (room.width - (columns - 1) * 1.7 * caption) / columns,
      (room.height / rows) * (1 - ROW_GAP) - above - below,
    )
    return { columns, rows, side, caption, above, below }
  }
  const [columns, rows] = SHAPES[perPage]
  const dense = arrange(3, 4, 7, false)
  return {
    width,
    height,
    scale,
    frame,
    body,
    puzzles: arrange(columns, rows, { 1: 14, 2: 10.5, 4: 9.5, 6: 8.5 }[perPage], true),
    solutions: perPage > 1 && dense.side >= SMALLEST_SOLUTION ? dense : arrange(2, 3, 8.5, false),
  }
}

/** The corner of a page's nth grid. Spare room goes evenly round the grids. */
export function gridCorner(body: Box, arrangement: Arrangement, nth: number): { x: number; y: number } {
  const { columns, rows, side, caption, above, below } = arrangement
  const spare = body.width - columns * side
  const between = columns > 1 ? Math.min(spare / (columns - 1), Math.max(3 * caption, spare / columns)) : 0
  const left = body.x + (spare - (columns - 1) * between) / 2
  const row = body.height / rows
  return {
    x: left + (nth % columns) * (side + between),
    y: body.y + Math.floor(nth / columns) * row + (row - side - above - below) * 0.4 + above,
  }
}
