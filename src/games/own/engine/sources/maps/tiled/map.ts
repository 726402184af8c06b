import { isJsonObject } from '#core/json'
import { packCells } from '../../../maps/cells'
import { cellStep, type Geometry } from '../../../maps/geometry'
import type { Pair, Rect } from '../../../maps/map'
import { stemOf } from '../../files'
import { checkSize, layerLook, MapBuilder, type BuiltMap, type MapSet } from '../builder'
import { addCount } from '../counts'
import type { Companions } from './companions'
import { boundsOf, flatLayers, forEachTile, patchesOf, type Patch } from './layers'
import { readObject, type TiledSource } from './objects'
import { parseTiled, tiledJson, type TiledLayer, type TiledMap } from './schema'
import { cssColor, fieldsOf, tileFor } from './tiles'

function geometryOf(map: TiledMap, [left, top]: Rect): Geometry {
  const { orientation, staggeraxis: axis, staggerindex, hexsidelength } = map
  const cellSize: Pair = [map.tilewidth, map.tileheight]
  if (orientation === 'orthogonal' || orientation === 'isometric') return { orientation, cellSize }
  if (orientation === 'oblique') return { orientation, cellSize, skew: [map.skewx, map.skewy] }
  const startsOdd = (axis === 'x' ? left : top) % 2 !== 0
  const side = orientation === 'hexagonal' ? hexsidelength : 0
  return { orientation, cellSize, stagger: { axis, odd: (staggerindex === 'odd') !== startsOdd, side } }
}

function cellsOf(
  { builder, tilesets }: TiledSource,
  name: string,
  patches: Patch[],
  bounds: Rect,
): Uint32Array {
  const [left, top, width, height] = bounds
  const cells = builder.newGrid(width, height)
  const known = new Map<number, number>()
  forEachTile(patches, (gid, x, y) => {
    if (!known.has(gid)) known.set(gid, tileFor(builder, tilesets, gid)?.cell ?? 0)
    const isInside = x >= left && x < left + width && y >= top && y < top + height
    if (isInside) cells[(y - top) * width + x - left] = known.get(gid)!
  })
  addCount(
    builder.counts.tiles,
    name,
    cells.reduce((sum, cell) => sum + (cell ? 1 : 0), 0),
  )
  return cells
}

function addObjects(source: TiledSource, { objects, draworder, color }: TiledLayer): void {
  const inOrder = draworder === 'index' ? objects : objects.toSorted((a, b) => (a.y ?? 0) - (b.y ?? 0))
  for (const object of inOrder)
    source.builder.addObject({ ...readObject(source, object), color: cssColor(color) })
}

/** The members of a class are named by their path, such as `waves.count`. */
function addNumbers(counts: Map<string, number>, name: string, value: unknown): void {
  if (typeof value === 'number') addCount(counts, name, value)
  if (!isJsonObject(value)) return
  for (const [member, held] of Object.entries(value)) addNumbers(counts, `${name}.${member}`, held)
}

export function readTiledMap(set: MapSet, companions: Companions, file: string): BuiltMap {
  const map = parseTiled('map', tiledJson(set.files.text(file)))
  const builder = new MapBuilder(set)
  const layers = flatLayers(map.layers)
  const patches = patchesOf(builder, map, layers)
  const bounds = boundsOf(map, patches.flat())
  const [left, top, width, height] = bounds
  checkSize(width, height)
  const geometry = geometryOf(map, bounds)
  const tilesets = map.tilesets
    .map((stated) => companions.tileset(file, stated))
    .sort((a, b) => a.firstgid - b.firstgid)
  const [across, down] = cellStep(geometry)
  const source: TiledSource = {
    builder,
    companions,
    file,
    tilesets,
    geometry,
    origin: [left * across, top * down],
  }
  // An image is placed in the picture's own pixels, in which an isometric map starts at its left corner.
  const imageOrigin =
    geometry.orientation === 'isometric'
      ? ([((left - top + map.height) * map.tilewidth) / 2, ((left + top) * map.tileheight) / 2] as const)
      : source.origin

  const board: Uint32Array[] = []
  for (const [at, layer] of layers.entries()) {
    const { name, visible, opacity, offsetx, offsety } = layer
    const look = layerLook(visible, opacity, offsetx, offsety)
    if (layer.type === 'tilelayer') {
      const cells = cellsOf(source, name || 'Tiles', patches[at]!, bounds)
      board.push(cells)
      const grid = { width, height, cellSize: geometry.cellSize, sheets: [packCells(cells)] }
      builder.layers.push({ name, ...look, grid })
    } else if (layer.image) {
      const image = builder.image(file, layer.image, cssColor(layer.transparentcolor))
      const offset: Pair = [offsetx - imageOrigin[0], offsety - imageOrigin[1]]
      builder.layers.push({ name, ...look, offset, backdrop: { image } })
    } else {
      builder.layers.push({ name, ...look })
      addObjects(source, layer)
    }
  }
  // A reference to an object is stored as a number, but measures nothing.
  for (const { name, type, value } of map.properties)
    if (type !== 'object') addNumbers(builder.counts.field, name, value)
  const rest = {
    ...geometry,
    background: cssColor(map.backgroundcolor),
    fields: Object.fromEntries(fieldsOf(map)),
  }
  return builder.finish({ name: stemOf(file), width, height }, board, rest)
}
