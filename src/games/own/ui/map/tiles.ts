import { tileColor } from '../../engine/drawing/map-colors'
import { FLIP, tileIn, tileIndexOf, unpackCells } from '../../engine/maps/cells'
import { cellCorner, cellOutline, cellStep, type Geometry } from '../../engine/maps/geometry'
import type { LevelMap, MapGrid, MapTile, Rect } from '../../engine/maps/map'
import type { LoadedImages } from './images'

/** The context is scaled to the map's pixels, and `pixel` is the size in those of one pixel of the page. */
export interface Scene {
  context: CanvasRenderingContext2D
  map: LevelMap
  images: LoadedImages
  pixel: number
}

/** Past this many cells, a layer is drawn as one dot for each. */
const MAX_DRAWN_CELLS = 40_000

export function spriteOf({ images }: Pick<Scene, 'images'>, tile: MapTile | undefined) {
  const image = tile?.image === undefined ? undefined : images[tile.image]
  return image && tile?.rect && { image, rect: tile.rect }
}

export function drawSprite(scene: Scene, cell: number, [x, y, width, height]: Rect): void {
  const { context, map } = scene
  const tile = tileIn(map, cell)!
  const { image, rect } = spriteOf(scene, tile)!
  const [left, top] = [x + (tile.offset?.[0] ?? 0), y + (tile.offset?.[1] ?? 0)]
  if ((cell & 15) === 0 && tile.opacity === undefined)
    return context.drawImage(image, ...rect, left, top, width, height)
  const isHex = map.orientation === 'hexagonal'
  const isSwapped = !isHex && cell & FLIP.diagonal
  context.save()
  context.globalAlpha *= tile.opacity ?? 1
  if (isSwapped) context.translate(left + height / 2, top + height - width / 2)
  else context.translate(left + width / 2, top + height / 2)
  if (isHex) context.rotate((((cell & FLIP.diagonal ? 1 : 0) + (cell & FLIP.hexTurn ? 2 : 0)) * Math.PI) / 3)
  context.scale(cell & FLIP.x ? -1 : 1, cell & FLIP.y ? -1 : 1)
  if (isSwapped) context.transform(0, 1, 1, 0, 0, 0)
  context.drawImage(image, ...rect, -width / 2, -height / 2, width, height)
  context.restore()
}

/** From the editor's pixels to the picture's. */
export function projection({ orientation, cellSize: [width, height], skew = [0, 0] }: Geometry): DOMMatrix {
  const slant = width / height / 2
  if (orientation === 'isometric') return new DOMMatrix([slant, 0.5, -slant, 0.5, 0, 0])
  return new DOMMatrix([1, skew[1] / width, skew[0] / height, 1, 0, 0])
}

/** Each tile's colour as four bytes: the mean of its image, or its flat colour. */
function dotColors(scene: Scene): Uint32Array {
  const { tiles } = scene.map
  const side = Math.ceil(Math.sqrt(tiles.length + 1))
  const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true })!
  context.imageSmoothingQuality = 'high'
  for (const [at, tile] of tiles.entries()) {
    const dot: Rect = [at % side, Math.floor(at / side), 1, 1]
    const sprite = spriteOf(scene, tile)
    context.fillStyle = tileColor(tile)
    if (sprite) context.drawImage(sprite.image, ...sprite.rect, ...dot)
    else context.fillRect(...dot)
  }
  return new Uint32Array(context.getImageData(0, 0, side, side).data.buffer)
}

function drawDots(scene: Scene, geometry: Geometry, { width, height }: MapGrid, cells: Uint32Array): void {
  const colors = dotColors(scene)
  const dots = cells.map((cell) => (cell ? (colors[tileIndexOf(cell)] ?? 0) : 0))
  const canvas = new OffscreenCanvas(width, height)
  canvas.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(dots.buffer), width), 0, 0)
  const { context } = scene
  const { a, b, c, d } = projection(geometry)
  const [across, down] = cellStep(geometry)
  context.save()
  context.transform(a, b, c, d, 0, 0)
  context.imageSmoothingEnabled = across < scene.pixel
  context.drawImage(canvas, 0, 0, width * across, height * down)
  context.restore()
}

/** From the back to the front. Where columns are staggered, the raised ones of a row come first. */
function columnOrder({ stagger }: Geometry, width: number): number[] {
  const columns = Array.from({ length: width }, (_, x) => x)
  const isLowered = (x: number) => Number(stagger?.axis === 'x' && (x % 2 === 1) === stagger.odd)
  return columns.sort((a, b) => isLowered(a) - isLowered(b))
}

function drawCells(scene: Scene, geometry: Geometry, grid: MapGrid, cells: Uint32Array): void {
  const { context, map } = scene
  const [width, height] = geometry.cellSize
  const outline = geometry.orientation === 'orthogonal' ? undefined : cellOutline(geometry)
  const columns = columnOrder(geometry, grid.width)
  // One path for each colour is quicker than a fill for each cell, and leaves no seams.
  const flats = new Map<MapTile, Path2D>()
  for (let y = 0; y < grid.height; y++) {
    for (const x of columns) {
      const cell = cells[y * grid.width + x]!
      const tile = tileIn(map, cell)
      if (!tile) continue
      const [left, top] = cellCorner(geometry, x, y)
      const rect = spriteOf(scene, tile)?.rect
      if (rect) {
        drawSprite(scene, cell, [left, top + height - rect[3], rect[2], rect[3]])
        continue
      }
      const path = flats.get(tile) ?? new Path2D()
      flats.set(tile, path)
      if (!outline) path.rect(left, top, width, height)
      else outline.forEach(([dx, dy], at) => path[at ? 'lineTo' : 'moveTo'](left + dx, top + dy))
    }
  }
  context.strokeStyle = 'rgb(0 0 0 / 12%)'
  context.lineWidth = Math.min(scene.pixel, width / 16)
  for (const [tile, path] of flats) {
    context.fillStyle = tileColor(tile)
    context.fill(path)
    if (outline) context.stroke(path)
  }
}

export function drawGrid(scene: Scene, grid: MapGrid): void {
  const size = grid.width * grid.height
  const geometry = { ...scene.map, cellSize: grid.cellSize }
  const firstOfSkin = Number(grid.skin?.[0]?.match(/(?<![*\d])[1-9]\d*/)?.[0] ?? 0)
  const sheets = grid.skin && spriteOf(scene, tileIn(scene.map, firstOfSkin)) ? grid.skin : grid.sheets
  const isTiny = size > MAX_DRAWN_CELLS || grid.cellSize[0] < 2 * scene.pixel
  for (const sheet of size > 0 ? sheets : [])
    (isTiny ? drawDots : drawCells)(scene, geometry, grid, unpackCells([sheet], size))
}
