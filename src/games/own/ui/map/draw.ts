import type { Level } from '../../engine/level'
import { cellCorner, cellOutline } from '../../engine/maps/geometry'
import type { LevelMap, MapLayer, MapObject, Pair, Rect } from '../../engine/maps/map'
import type { LoadedImages } from './images'
import { drawLabels } from './labels'
import { drawObject } from './objects'
import { drawGrid, spriteOf, type Scene } from './tiles'

type Size = Pick<Level, 'width' | 'height'>

/** A wash that shows a map's extent in light and dark alike. */
const GROUND = 'rgb(128 128 140 / 12%)'
/** In pixels of the page. A tiny map is not blown up further. */
const LARGEST_CELL = 72
const LARGEST_CANVAS = 4096

/** The box around the map's cells, in its pixels. It takes in the counted objects that lie a little outside. */
function boundsOf(map: LevelMap, { width, height }: Size): Rect {
  const ends = (size: number) => [0, 1, size - 2, size - 1].map((at) => Math.max(0, Math.min(size - 1, at)))
  const isNear = ([x, y]: Pair) => Math.abs(x - width / 2) < width && Math.abs(y - height / 2) < height
  const cells = [
    ...ends(width).flatMap((x) => ends(height).map((y): Pair => [x, y])),
    ...map.objects.flatMap(({ kind, hidden, cell }) => (kind && !hidden && isNear(cell) ? [cell] : [])),
  ]
  const corners = cells.map((cell) => cellCorner(map, ...cell))
  const points = corners.flatMap(([x, y]) => cellOutline(map).map(([dx, dy]): Pair => [x + dx, y + dy]))
  const extreme = (pick: typeof Math.min, axis: 0 | 1) =>
    points.reduce((found, point) => pick(found, point[axis]), points[0]![axis])
  const [left, top] = [extreme(Math.min, 0), extreme(Math.min, 1)]
  return [left, top, extreme(Math.max, 0) - left, extreme(Math.max, 1) - top]
}

/** How far the tallest tile rises above the back of an isometric map, where it would be cut off. */
function headroom(map: LevelMap, images: LoadedImages, height: number): number {
  if (map.orientation === 'orthogonal') return 0
  const rise = map.tiles.reduce((most, tile) => {
    const rect = spriteOf({ images }, tile)?.rect
    return rect ? Math.max(most, rect[3] - map.cellSize[1] - (tile.offset?.[1] ?? 0)) : most
  }, 0)
  return Math.min(rise, height)
}

function drawBackdrop({ context, images }: Scene, backdrop: NonNullable<MapLayer['backdrop']>): void {
  const image = images[backdrop.image]
  if (!image) return
  const { rect = [0, 0, image.width, image.height], scale = [1, 1] } = backdrop
  context.drawImage(image, ...rect, 0, 0, rect[2] * scale[0], rect[3] * scale[1])
}

/** Sizes the canvas to fit `room`, in pixels of the page, and draws the map on it. */
export function drawMap(
  canvas: HTMLCanvasElement,
  size: Size,
  map: LevelMap,
  images: LoadedImages,
  room: Pair,
): void {
  const [left, back, width, depth] = boundsOf(map, size)
  const top = back - headroom(map, images, depth)
  const height = depth + back - top
  const cell = map.cellSize[0]
  const fit = Math.min(room[0] / width, room[1] / height, LARGEST_CELL / cell)
  // Whole pixels for a cell leave no seams, and whole ones for an image's pixel keep it crisp. The browser scales down.
  const wanted = fit * devicePixelRatio
  const whole = wanted > 1 ? Math.ceil(wanted) : Math.min(1, Math.ceil(1.5 * wanted * cell) / cell)
  const scale = Math.min(whole, 2 * wanted, LARGEST_CANVAS / Math.max(width, height))
  canvas.width = Math.max(1, Math.round(width * scale))
  canvas.height = Math.max(1, Math.round(height * scale))
  canvas.style.width = `${Math.max(1, Math.round(width * fit))}px`
  canvas.style.height = `${Math.max(1, Math.round(height * fit))}px`

  const context = canvas.getContext('2d')!
  context.fillStyle = map.background ?? (map.orientation === 'orthogonal' ? GROUND : 'transparent')
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.imageSmoothingEnabled = false
  const scene: Scene = { context, map, images, pixel: 1 / fit }
  const objects = map.layers.map((): MapObject[] => [])
  for (const object of map.objects) if (!object.hidden) objects[object.layer]?.push(object)
  for (const [at, { hidden, opacity = 1, offset: [x, y] = [0, 0], grid, backdrop }] of map.layers.entries()) {
    if (hidden) continue
    context.setTransform(scale, 0, 0, scale, Math.round((x - left) * scale), Math.round((y - top) * scale))
    context.globalAlpha = opacity
    if (backdrop) drawBackdrop(scene, backdrop)
    if (grid) drawGrid(scene, grid)
    for (const object of objects[at]!) drawObject(scene, object)
  }
  context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale)
  context.globalAlpha = 1
  drawLabels(scene, [left, top, width, height])
}
