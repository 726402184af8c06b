import type { LevelMap, MapObject, Pair, Rect } from './map'

export type Geometry = Pick<LevelMap, 'orientation' | 'cellSize' | 'stagger' | 'skew'>

/** The distance in pixels from one column to the next, and from one row to the next, as objects are placed. */
export function cellStep({ orientation, cellSize: [width, height], stagger }: Geometry): Pair {
  if (orientation === 'isometric') return [height, height]
  if (!stagger) return [width, height]
  return stagger.axis === 'x' ? [(width + stagger.side) / 2, height] : [width, (height + stagger.side) / 2]
}

/** The top left corner, in the picture, of the box around a cell. An isometric map hangs from its top corner. */
export function cellCorner(geometry: Geometry, x: number, y: number): Pair {
  const { orientation, cellSize, stagger, skew } = geometry
  const [width, height] = cellSize
  if (orientation === 'isometric') return [((x - y - 1) * width) / 2, ((x + y) * height) / 2]
  if (skew) return [x * width + (y + 1) * skew[0], y * height + x * skew[1]]
  const [across, down] = cellStep(geometry)
  const shift = stagger && ((stagger.axis === 'x' ? x : y) % 2 !== 0) === stagger.odd ? 0.5 : 0
  return stagger?.axis === 'x' ? [x * across, (y + shift) * down] : [(x + shift) * across, y * down]
}

/** A cell's corners, from `cellCorner`. A diamond is a hexagon whose flat sides have no length. */
export function cellOutline({ orientation, cellSize, stagger, skew = [0, 0] }: Geometry): Pair[] {
  const [width, height] = cellSize
  if (orientation === 'orthogonal' || orientation === 'oblique') {
    const [x, y] = skew
    return [
      [-x, 0],
      [width - x, y],
      [width, height + y],
      [0, height],
    ]
  }
  const turned = stagger?.axis === 'x'
  const [across, along] = turned ? [height, width] : [width, height]
  const slope = (along - (stagger?.side ?? 0)) / 2
  const xs = [across / 2, across, across, across / 2, 0, 0]
  const ys = [0, slope, along - slope, along, along - slope, slope]
  return xs.map((x, at) => (turned ? [ys[at]!, x] : [x, ys[at]!]))
}

/** The cell under a point in the editor's pixels. */
export function cellAt(geometry: Geometry, [x, y]: Pair): Pair {
  const [across, down] = cellStep(geometry)
  const [column, row] = [Math.floor(x / across), Math.floor(y / down)]
  if (!geometry.stagger) return [column, row]
  const [width, height] = geometry.cellSize
  // A diamond holds the points that are nearest by this measure, and a hexagon nearly does.
  const distance = (cell: Pair) => {
    const [left, top] = cellCorner(geometry, ...cell)
    return Math.hypot((x - left) / width - 0.5, (y - top) / height - 0.5)
  }
  const near = [0, 1, 2, 3].map((at): Pair => [column - (at & 1), row - (at >> 1)])
  return near.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best))
}

type Placed = Pick<MapObject, 'at' | 'size' | 'pivot' | 'rotation'>

/** The upright box around an object, in the editor's pixels. */
export function boxOf({ at, size, pivot = [0, 0], rotation = 0 }: Placed): Rect {
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)]
  const [x, y] = [(0.5 - pivot[0]) * size[0], (0.5 - pivot[1]) * size[1]]
  const width = Math.abs(size[0] * cos) + Math.abs(size[1] * sin)
  const height = Math.abs(size[0] * sin) + Math.abs(size[1] * cos)
  const [left, top] = [at[0] + x * cos - y * sin - width / 2, at[1] + x * sin + y * cos - height / 2]
  // Engines differ in the last digits of a sine.
  const round = (value: number) => Math.round(value * 1000) / 1000 + 0
  return [round(left), round(top), round(width), round(height)]
}
