import type { MapTile, Rect } from '../../../maps/map'
import { stemOf } from '../../files'
import { fieldsIfAny, type MapBuilder } from '../builder'
import { pngSize } from '../images'
import type { Tileset } from './companions'
import type { TiledObject, TiledTileset } from './schema'

/** The four highest bits of a global tile id are its flips. */
const FLIP_SHIFT = 28
const ID_MASK = 2 ** FLIP_SHIFT - 1

export function classOf(classed: Pick<TiledObject, 'class' | 'type'> | undefined): string {
  return classed?.class || classed?.type || ''
}

export function fieldsOf(holder: Pick<TiledObject, 'properties'> | undefined): [string, unknown][] {
  return holder?.properties.map(({ name, value }) => [name, value]) ?? []
}

/** Tiled puts alpha first, and may leave out the `#`. */
export function cssColor(color: string | undefined): string | undefined {
  const [, alpha = '', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(color ?? '') ?? []
  return rgb && `#${rgb}${alpha}`
}

/** The terrain that covers most of a tile. */
function terrainOf({ wangsets }: TiledTileset, id: number): string | undefined {
  for (const { colors, wangtiles } of wangsets) {
    const parts =
      wangtiles
        .find(({ tileid }) => tileid === id)
        ?.wangid.filter(Boolean)
        .slice(0, 8) ?? []
    const share = (color: number) => parts.filter((part) => part === color).length
    const [most] = parts.toSorted((a, b) => share(b) - share(a) || b - a)
    if (most) return colors[most - 1]?.name
  }
  return undefined
}

type Stated = TiledTileset['tiles'][number]

function rectOf(
  builder: MapBuilder,
  { file, definition }: Tileset,
  id: number,
  own?: Stated,
): Rect | undefined {
  const { tilewidth, tileheight, margin, spacing } = definition
  const { image, imagewidth, imageheight } = own?.image ? own : definition
  if (!image) return undefined
  const { files } = builder.set
  const [width, height] = imagewidth
    ? [imagewidth, imageheight]
    : (pngSize(files.bytes.get(files.find(file, image) ?? '')) ?? [])
  if (own?.image)
    return [
      own.x ?? 0,
      own.y ?? 0,
      own.width ?? width ?? tilewidth ?? 0,
      own.height ?? height ?? tileheight ?? 0,
    ]
  if (!tilewidth || !tileheight) return undefined
  const columns = definition.columns || Math.floor(((width ?? 0) - margin + spacing) / (tilewidth + spacing))
  if (!(columns >= 1 && Number.isFinite(columns))) return undefined
  const [x, y] = [(id % columns) * (tilewidth + spacing), Math.floor(id / columns) * (tileheight + spacing)]
  return [margin + x, margin + y, tilewidth, tileheight]
}

interface PlacedTile {
  /** With its flips. */
  cell: number
  kind: string
  fields: [string, unknown][]
  rect?: Rect
  alignment?: string
}

/** The tile that a global id stands for. One that no tileset holds still fills its cell. */
export function tileFor(
  builder: MapBuilder,
  tilesets: readonly Tileset[],
  gid: number,
): PlacedTile | undefined {
  const number = gid & ID_MASK
  if (number === 0) return undefined
  const tileset = tilesets.findLast(({ firstgid }) => firstgid <= number)
  const id = number - (tileset?.firstgid ?? 0)
  const own = tileset?.definition.tiles.find((tile) => tile.id === id)
  const [kind, fields, rect] = [classOf(own), fieldsOf(own), tileset && rectOf(builder, tileset, id, own)]
  function describe(): MapTile {
    if (!tileset) return { id, name: `Tile ${id}`, tileset: '' }
    const { name, tileoffset, transparentcolor } = tileset.definition
    const image = own?.image || tileset.definition.image
    return {
      id,
      name: kind || `${name || 'Tile'} ${id}`,
      tileset: kind ? undefined : name,
      look: own?.image ? stemOf(own.image) : terrainOf(tileset.definition, id),
      image: image ? builder.image(tileset.file, image, cssColor(transparentcolor)) : undefined,
      rect,
      offset: tileoffset && [tileoffset.x, tileoffset.y],
      fields: fieldsIfAny(fields),
    }
  }
  const cell = builder.cell(`${tileset?.key} ${id}`, number, describe) | (gid >>> FLIP_SHIFT)
  return { cell, kind, fields, rect, alignment: tileset?.definition.objectalignment }
}
