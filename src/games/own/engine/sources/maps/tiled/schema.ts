import * as z from 'zod'
import { isJsonObject } from '#core/json'
import { parseJson } from '#core/parse-json'
import { parseWith } from '#core/schema'
import { excerpt } from '#core/text'
import { boundedSchema as bounded, referenceSchema } from '../files'
import { orRefuse, refuse } from '../refusal'
import { jsonOfTmx } from './tmx'
import { parseXml } from './xml'

// Only what is read, by the names of Tiled's JSON format.

const number = bounded.optional()
const text = z.string().optional()
const reference = referenceSchema.optional()
const whole = z.int().min(0)
const gid = whole.max(2 ** 32 - 1)
const point = z.object({ x: bounded.default(0), y: bounded.default(0) })

/** Before Tiled 1.2, JSON held these as an object by name, and a tileset's tiles as an object by id. */
function listed(entry: (key: string, value: unknown) => unknown) {
  return (json: unknown) =>
    isJsonObject(json) ? Object.entries(json).map(([key, value]) => entry(key, value)) : (json ?? [])
}

const properties = z.preprocess(
  listed((name, value) => ({ name, value })),
  z.array(z.object({ name: z.string(), type: text, value: z.unknown().default(null) })),
)

/** Only Tiled 1.9 writes `class` here. */
const classed = { class: text, type: text, properties }
const image = { image: reference, imagewidth: number, imageheight: number, transparentcolor: text }
const area = { x: number, y: number, width: number, height: number }

const object = z.object({
  ...classed,
  ...area,
  name: text,
  gid: gid.optional(),
  template: reference,
  rotation: number,
  visible: z.boolean().optional(),
  ellipse: z.boolean().optional(),
  polygon: z.array(point).optional(),
  polyline: z.array(point).optional(),
})

const data = z.union([z.string(), z.array(gid)], { error: 'Expected text, or a list of tile numbers' })

const leaf = z.object({
  ...image,
  type: z.string(),
  name: z.string().default(''),
  visible: z.boolean().default(true),
  opacity: bounded.default(1),
  offsetx: bounded.default(0),
  offsety: bounded.default(0),
  width: whole.optional(),
  height: whole.optional(),
  encoding: text,
  compression: text,
  data: data.optional(),
  chunks: z.array(z.object({ x: z.int(), y: z.int(), width: whole, height: whole, data })).default([]),
  /** Where its data stands in an XML file. */
  line: z
    .custom<() => string>((value) => typeof value === 'function')
    .optional()
    .catch(undefined),
  objects: z.array(object).default([]),
  draworder: text,
  color: text,
})

export type TiledLayer = z.infer<typeof leaf> & { layers?: TiledLayer[] }

const layer: z.ZodType<TiledLayer> = leaf.extend({ layers: z.lazy(() => z.array(layer)).optional() })

const wangset = z.object({
  colors: z.array(z.object({ name: z.string() })),
  wangtiles: z.array(z.object({ tileid: bounded, wangid: z.array(bounded) })),
})

const tileset = z.object({
  ...image,
  firstgid: whole.default(1),
  source: reference,
  name: z.string().default(''),
  tilewidth: number,
  tileheight: number,
  columns: number,
  margin: bounded.default(0),
  spacing: bounded.default(0),
  tileoffset: point.optional(),
  objectalignment: text,
  tiles: z.preprocess(
    listed((id, tile) => (isJsonObject(tile) ? { ...tile, id: Number(id) } : tile)),
    z.array(z.object({ ...classed, ...image, ...area, id: bounded })),
  ),
  // Terrains only choose flat colours, so their older forms are passed over.
  wangsets: z.array(wangset).catch([]),
})

const map = z.object({
  orientation: z.enum(['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique']).default('orthogonal'),
  width: whole,
  height: whole,
  tilewidth: bounded.min(1),
  tileheight: bounded.min(1),
  infinite: z.boolean().default(false),
  staggeraxis: z.enum(['x', 'y']).default('y'),
  staggerindex: z.enum(['odd', 'even']).default('odd'),
  hexsidelength: bounded.min(0).default(0),
  skewx: bounded.default(0),
  skewy: bounded.default(0),
  backgroundcolor: text,
  properties,
  tilesets: z.array(tileset).default([]),
  layers: z.array(layer),
})

const template = z.object({ tileset: tileset.optional(), object })

export type TiledMap = z.infer<typeof map>
export type TiledObject = z.infer<typeof object>
export type TiledTileset = z.infer<typeof tileset>

export interface TiledFiles {
  map: TiledMap
  tileset: TiledTileset
  template: z.infer<typeof template>
}

const SCHEMAS: { [Kind in keyof TiledFiles]: z.ZodType<TiledFiles[Kind]> } = { map, tileset, template }

/** A file of any kind, in XML or JSON, as JSON. */
export function tiledJson(source: string): unknown {
  return /^\s*</.test(source) ? jsonOfTmx(parseXml(source)) : orRefuse(parseJson(source))
}

export function parseTiled<Kind extends keyof TiledFiles>(kind: Kind, json: unknown): TiledFiles[Kind] {
  if (isJsonObject(json) && typeof json.type === 'string' && json.type !== kind)
    refuse({ cause: `Expected a Tiled ${kind}, but found "${excerpt(json.type)}"` })
  return orRefuse(parseWith(SCHEMAS[kind], json))
}
