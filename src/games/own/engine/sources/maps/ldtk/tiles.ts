import { FLIP } from '../../../maps/cells'
import type { MapTile, Rect } from '../../../maps/map'
import { stemOf } from '../../files'
import type { MapBuilder } from '../builder'
import type { LdtkLayer, LdtkProject, LdtkTileset } from './schema'

/** A level being read. Images are named relative to `file`. A lone level's project has no definitions. */
export interface LdtkSource {
  builder: MapBuilder
  project: LdtkProject
  file: string
}

/** LDtk keeps each tile's mean colour as four hex digits, alpha first. */
function meanColor({ cachedPixelData }: LdtkTileset, id: number): string | undefined {
  const argb = cachedPixelData?.averageColors?.slice(4 * id, 4 * id + 4)
  return argb?.length === 4 ? `#${argb.slice(1)}${argb[0]}` : undefined
}

export function tileCell(
  { builder, file }: LdtkSource,
  tileset: LdtkTileset,
  rect: Rect,
  look: Pick<MapTile, 'offset' | 'opacity'> = {},
): number {
  const { identifier, relPath, pxWid, tileGridSize, spacing, padding } = tileset
  const step = tileGridSize + spacing
  const columns = Math.ceil((pxWid - 2 * padding) / step)
  const id = Math.floor((rect[1] - padding) / step) * columns + Math.floor((rect[0] - padding) / step)
  return builder.cell([identifier, rect, look.offset, look.opacity].join(), id + 1, () => ({
    id,
    name: `${identifier} ${id}`,
    tileset: identifier,
    color: meanColor(tileset, id),
    image: relPath ? builder.image(file, relPath) : undefined,
    rect,
    ...look,
  }))
}

/** Stands in for the definition that a lone level lacks, whose tiles are then numbered in rows of 100. */
function assumedTileset({ __identifier, __gridSize, __tilesetRelPath: relPath }: LdtkLayer): LdtkTileset {
  const identifier = relPath ? stemOf(relPath) : __identifier
  return {
    uid: 0,
    identifier,
    relPath,
    pxWid: 100 * __gridSize,
    tileGridSize: __gridSize,
    spacing: 0,
    padding: 0,
  }
}

/** A layer's tiles, painted or made by rules. They may be stacked, and may lie off the grid. */
export function tileSheets(source: LdtkSource, layer: LdtkLayer, place: string): Uint32Array[] {
  const { __cWid: width, __cHei: height, __gridSize: size } = layer
  const tileset =
    source.project.defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid) ?? assumedTileset(layer)
  const sheets: Uint32Array[] = []
  const depths = new Map<number, number>()
  const nearest = (pixels: number, cells: number) =>
    Math.max(0, Math.min(cells - 1, Math.round(pixels / size)))
  for (const { px, src, f, a } of [...layer.autoLayerTiles, ...layer.gridTiles]) {
    const [x, y] = [nearest(px[0], width), nearest(px[1], height)]
    // A tile is stored as standing on the bottom of its cell, where LDtk hangs it from the top.
    const [right, down] = [px[0] - x * size, px[1] - y * size + tileset.tileGridSize - size]
    const cell = tileCell(source, tileset, [...src, tileset.tileGridSize, tileset.tileGridSize], {
      offset: right || down ? [right, down] : undefined,
      opacity: a < 1 ? a : undefined,
    })
    const at = y * width + x
    const depth = depths.get(at) ?? 0
    depths.set(at, depth + 1)
    sheets[depth] ??= source.builder.newGrid(width, height, place)
    sheets[depth][at] = cell | (f & 1 ? FLIP.x : 0) | (f & 2 ? FLIP.y : 0)
  }
  return sheets
}
