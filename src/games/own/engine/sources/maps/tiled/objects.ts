import { boxOf, cellAt, type Geometry } from '../../../maps/geometry'
import type { MapObject, Pair } from '../../../maps/map'
import { stemOf } from '../../files'
import { fieldsIfAny, type MapBuilder } from '../builder'
import type { Companions, Tileset } from './companions'
import type { TiledObject } from './schema'
import { classOf, fieldsOf, tileFor } from './tiles'

/** A map being read. `origin` is its first cell in the editor's pixels, which is not 0, 0 in an infinite map. */
export interface TiledSource {
  builder: MapBuilder
  companions: Companions
  file: string
  tilesets: Tileset[]
  geometry: Geometry
  origin: Pair
}

function pivotOf(alignment: string | undefined, { orientation }: Geometry): Pair {
  if (!alignment || alignment === 'unspecified') return [orientation === 'isometric' ? 0.5 : 0, 1]
  const along = (start: string, end: string) =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5
  return [along('left', 'right'), along('top', 'bottom')]
}

/** What an object does not state comes from its template, and then from its tile. */
export function readObject(source: TiledSource, own: TiledObject): Omit<MapObject, 'layer'> {
  const { builder, geometry, origin } = source
  const template = own.template ? source.companions.template(source.file, own.template) : undefined
  const base = template?.object
  const tile = own.gid
    ? tileFor(builder, source.tilesets, own.gid)
    : tileFor(builder, template?.tilesets ?? [], base?.gid ?? 0)
  const name = own.name ?? base?.name
  const lostTemplate = own.template && !template ? stemOf(own.template) : ''
  const { ellipse, polygon, polyline } = own.ellipse || own.polygon || own.polyline ? own : (base ?? own)
  const placed = {
    at: [(own.x ?? 0) - origin[0], (own.y ?? 0) - origin[1]] satisfies Pair,
    size: [
      own.width || base?.width || (tile ? (tile.rect?.[2] ?? geometry.cellSize[0]) : 0),
      own.height || base?.height || (tile ? (tile.rect?.[3] ?? geometry.cellSize[1]) : 0),
    ] satisfies Pair,
    pivot: tile && pivotOf(tile.alignment, geometry),
    rotation: (own.rotation ?? base?.rotation) || undefined,
  }
  const [left, top, width, height] = boxOf(placed)
  // On an isometric map a tile stands upright, with its foot on the near corner of its cell.
  const stands = tile && geometry.orientation === 'isometric'
  return {
    kind: classOf(own) || classOf(base) || tile?.kind || name || lostTemplate,
    name: name || undefined,
    cell: cellAt(
      geometry,
      stands ? [placed.at[0] - 1, placed.at[1] - 1] : [left + width / 2, top + height / 2],
    ),
    ...placed,
    shape: polygon ? 'polygon' : polyline ? 'polyline' : ellipse ? 'ellipse' : undefined,
    points: (polygon ?? polyline)?.map(({ x, y }) => [x, y]),
    tile: tile?.cell,
    hidden: (own.visible ?? base?.visible) === false || undefined,
    fields: fieldsIfAny([...(tile?.fields ?? []), ...fieldsOf(base), ...fieldsOf(own)]),
  }
}
