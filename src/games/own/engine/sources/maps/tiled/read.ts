import { isJsonObject } from '#core/json'
import { commonFolder, fileNameOf, folderOf, stemOf } from '../../files'
import type { MapSet, ReadMap } from '../builder'
import { attempt } from '../refusal'
import { Companions } from './companions'
import { flatLayers } from './layers'
import { readTiledMap } from './map'
import { parseTiled, tiledJson, type TiledTileset } from './schema'
import { worldMaps } from './world'

/** Each map's world, if it is in one. Those in a world come first, in its order. */
function worldsByMap({ files, faults }: MapSet, worlds: readonly string[], maps: readonly string[]) {
  const found = new Map<string, string | undefined>()
  for (const world of worlds) {
    const siblings = maps.filter((map) => folderOf(map) === folderOf(world)).map(fileNameOf)
    const listed = attempt(world, () => worldMaps(files.text(world), siblings))
    if (!listed.ok) faults.push(...listed.problems)
    for (const reference of listed.ok ? listed.value : []) {
      const map = files.companion('map', world, reference)
      if (map !== undefined && !found.has(map)) found.set(map, world)
    }
  }
  for (const map of maps) if (!found.has(map)) found.set(map, undefined)
  return found
}

export function readTiled(set: MapSet, worlds: readonly string[], maps: readonly string[]): ReadMap[] {
  const companions = new Companions(set.files)
  const found = worldsByMap(set, worlds, maps)
  // An id leaves out the folders that all maps share, so it is the same from wherever they were dropped.
  const root = commonFolder([...found.keys()])
  return [...found].flatMap(([file, world]) => {
    const read = attempt(file, () => readTiledMap(set, companions, file))
    if (!read.ok) set.faults.push(...read.problems)
    const id = root ? file.slice(root.length + 1) : file
    const chapter = world && worlds.length > 1 ? stemOf(world) : folderOf(id) || undefined
    return read.ok ? { ...read.value, id, origin: { format: 'tiled', file, chapter } } : []
  })
}

/** The files that a map, tileset or template names. */
export function tiledReferences(text: string): string[] {
  const json = tiledJson(text)
  const inTileset = ({ source, image, tiles }: TiledTileset) => [
    source,
    image,
    ...tiles.map((tile) => tile.image),
  ]
  const references = []
  if (!isJsonObject(json)) return []
  if (json.object) references.push(parseTiled('template', json).tileset?.source)
  else if (!json.layers) references.push(inTileset(parseTiled('tileset', json)))
  else {
    const { tilesets, layers } = parseTiled('map', json)
    references.push(tilesets.flatMap(inTileset))
    for (const { image, objects } of flatLayers(layers))
      references.push(
        image,
        objects.map(({ template }) => template),
      )
  }
  return references.flat().flatMap((reference) => reference || [])
}
