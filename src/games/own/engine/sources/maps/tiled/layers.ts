import { MAP_LIMITS } from '../../../maps/limits'
import type { Rect } from '../../../maps/map'
import type { MapBuilder } from '../builder'
import { refuse } from '../refusal'
import { placeOf, readGids } from './data'
import type { TiledLayer, TiledMap } from './schema'

/** A layer's tiles, or one chunk of them. */
export interface Patch {
  x: number
  y: number
  width: number
  gids: Uint32Array
}

/** The layers inside any groups, from the bottom up, each with what its groups do to it. */
export function flatLayers(layers: readonly TiledLayer[], depth = 0): TiledLayer[] {
  return layers.flatMap((group) => {
    if (group.type !== 'group') return group
    if (depth >= MAP_LIMITS.groupDepth)
      refuse({ place: placeOf(group), cause: `Groups are nested more than ${MAP_LIMITS.groupDepth} deep` })
    return flatLayers(group.layers ?? [], depth + 1).map((layer) => ({
      ...layer,
      visible: group.visible && layer.visible,
      opacity: group.opacity * layer.opacity,
      offsetx: group.offsetx + layer.offsetx,
      offsety: group.offsety + layer.offsety,
    }))
  })
}

/** Each layer's patches. Room is made for all before any is unpacked, so a map past the limit is refused at once. */
export function patchesOf(builder: MapBuilder, map: TiledMap, layers: readonly TiledLayer[]): Patch[][] {
  return layers
    .map((layer) => ({ layer, chunks: chunksOf(builder, map, layer) }))
    .map(({ layer, chunks }) =>
      chunks.map((chunk) => ({ ...chunk, gids: readGids(layer, chunk.data, chunk.gids) })),
    )
}

function chunksOf(builder: MapBuilder, map: TiledMap, layer: TiledLayer) {
  if (layer.type !== 'tilelayer') return []
  const { width = map.width, height = map.height, data = [], chunks } = layer
  const isChunked = chunks.length > 0 || (map.infinite && data.length === 0)
  const place = placeOf({ ...layer, line: undefined })
  return (isChunked ? chunks : [{ x: 0, y: 0, width, height, data }]).map((chunk) => ({
    ...chunk,
    gids: builder.scratchGrid(chunk.width, chunk.height, place),
  }))
}

export function forEachTile(
  patches: readonly Patch[],
  visit: (gid: number, x: number, y: number) => void,
): void {
  for (const { x, y, width, gids } of patches) {
    for (let at = 0; at < gids.length; at++)
      if (gids[at]) visit(gids[at]!, x + (at % width), y + Math.floor(at / width))
  }
}

/** The size that an infinite map states means nothing, so it is as large as its tiles reach. */
export function boundsOf(map: TiledMap, patches: readonly Patch[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  forEachTile(map.infinite ? patches : [], (_, x, y) => {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  })
  return left > right ? [0, 0, map.width, map.height] : [left, top, right - left + 1, bottom - top + 1]
}
