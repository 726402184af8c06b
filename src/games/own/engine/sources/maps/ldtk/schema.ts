import * as z from 'zod'
import { boundedSchema as bounded, referenceSchema } from '../files'

// Only what is read. Much of it was added between LDtk 0.6 and 1.3, so older files lack it.

const pair = z.tuple([bounded, bounded])
const cells = z.int().min(0)
const size = bounded.min(1)

const fields = z.array(z.object({ __identifier: z.string(), __value: z.unknown().default(null) })).default([])

const tile = z.object({ px: pair, src: pair, f: z.int().default(0), a: bounded.default(1) })

const entity = z.object({
  __identifier: z.string(),
  __grid: pair,
  __pivot: pair.optional(),
  __smartColor: z.string().optional(),
  __tile: z
    .union([
      z.object({ tilesetUid: bounded, x: bounded, y: bounded, w: bounded, h: bounded }),
      z
        .object({
          tilesetUid: bounded,
          srcRect: z.tuple([bounded, bounded, bounded, bounded]),
        })
        .transform(({ tilesetUid, srcRect: [x, y, w, h] }) => ({ tilesetUid, x, y, w, h })),
    ])
    .nullish()
    .catch(null),
  px: pair,
  width: bounded.optional(),
  height: bounded.optional(),
  fieldInstances: fields,
})

const layer = z.object({
  __identifier: z.string(),
  __type: z.string(),
  __cWid: cells,
  __cHei: cells,
  __gridSize: size,
  __opacity: bounded.default(1),
  __pxTotalOffsetX: bounded.default(0),
  __pxTotalOffsetY: bounded.default(0),
  __tilesetDefUid: bounded.nullish(),
  __tilesetRelPath: referenceSchema.nullish(),
  visible: z.boolean().default(true),
  intGridCsv: z.array(cells).optional(),
  intGrid: z.array(z.object({ coordId: cells, v: z.int().min(-1) })).nullish(),
  autoLayerTiles: z.array(tile).default([]),
  gridTiles: z.array(tile).default([]),
  entityInstances: z.array(entity).default([]),
})

/** As much of a level as a project holds when the level has a file of its own. */
export const levelHeadSchema = z.object({
  identifier: z.string(),
  iid: z.string().optional(),
  uid: bounded.optional(),
  externalRelPath: referenceSchema.nullish(),
  bgRelPath: referenceSchema.nullish(),
})

export const ldtkLevelSchema = levelHeadSchema.extend({
  pxWid: size,
  pxHei: size,
  __bgColor: z.string().optional(),
  __bgPos: z
    .object({
      topLeftPx: pair,
      scale: pair,
      cropRect: z.tuple([bounded, bounded, bounded, bounded]),
    })
    .nullish(),
  fieldInstances: fields,
  layerInstances: z.array(layer),
})

const layerDefinition = z.object({
  identifier: z.string(),
  uid: bounded.default(0),
  intGridValues: z
    .array(
      z.object({ value: z.int().optional(), identifier: z.string().nullish(), color: z.string().optional() }),
    )
    .default([])
    .transform((values) => values.map((entry, at) => ({ ...entry, value: entry.value ?? at + 1 }))),
})

const entityDefinition = z.object({
  identifier: z.string(),
  width: bounded.optional(),
  height: bounded.optional(),
  pivotX: bounded.default(0),
  pivotY: bounded.default(0),
  color: z.string().optional(),
  renderMode: z.string().optional(),
  hollow: z.boolean().optional(),
})

const tilesetDefinition = z.object({
  uid: bounded,
  identifier: z.string(),
  relPath: referenceSchema.nullish(),
  pxWid: bounded.default(0),
  tileGridSize: size,
  spacing: cells.default(0),
  padding: cells.default(0),
  cachedPixelData: z.object({ averageColors: z.string().nullish() }).nullish().catch(null),
})

const definitions = z.object({
  layers: z.array(layerDefinition).default([]),
  entities: z.array(entityDefinition).default([]),
  tilesets: z.array(tilesetDefinition).default([]),
})

/** Levels are checked one by one, so that a bad one hides no other. */
export const ldtkProjectSchema = z.object({
  defs: definitions,
  defaultGridSize: size.optional(),
  levels: z.array(z.unknown()).default([]),
  worlds: z.array(z.object({ identifier: z.string(), levels: z.array(z.unknown()) })).default([]),
})

export type LdtkProject = z.infer<typeof ldtkProjectSchema>
export type LdtkLevel = z.infer<typeof ldtkLevelSchema>
export type LdtkLayer = z.infer<typeof layer>
export type LdtkEntity = z.infer<typeof entity>
export type LdtkTileset = z.infer<typeof tilesetDefinition>
