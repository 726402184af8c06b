import * as z from 'zod'
import { MAP_LIMITS } from './limits'

const pair = z.tuple([z.number(), z.number()])
const rect = z.tuple([z.number(), z.number(), z.number(), z.number()])
const fields = z.record(z.string(), z.unknown())
const side = z.int().min(0).max(MAP_LIMITS.side)

const imagesSchema = z.array(z.object({ id: z.string(), transparent: z.string().optional() }))

/** A tile of a tileset, or an IntGrid value. */
const tileSchema = z.object({
  /** Its number within its tileset, or the value. */
  id: z.number(),
  name: z.string(),
  /** Stands in for a name where it has no class. Tiles of one tileset get related colours. */
  tileset: z.string().optional(),
  /** A word for what it shows, such as its terrain. */
  look: z.string().optional(),
  color: z.string().optional(),
  /** Its place in the map's `images`, and its part of that image. */
  image: z.int().optional(),
  rect: rect.optional(),
  offset: pair.optional(),
  opacity: z.number().optional(),
  fields: fields.optional(),
})

const layerSchema = z.object({
  name: z.string(),
  hidden: z.boolean().optional(),
  opacity: z.number().optional(),
  offset: pair.optional(),
  grid: z
    .object({
      width: side,
      height: side,
      cellSize: pair,
      /** Packed by `packCells`. Tiles that lie on others are in later sheets. */
      sheets: z.array(z.string()),
      /** Sheets that are drawn instead, if their image came along: the auto-tiles of an IntGrid. */
      skin: z.array(z.string()).optional(),
    })
    .optional(),
  backdrop: z.object({ image: z.int(), rect: rect.optional(), scale: pair.optional() }).optional(),
})

const objectSchema = z.object({
  /** What it is counted as. It may be empty. */
  kind: z.string(),
  name: z.string().optional(),
  /** Its place in the map's `layers`. */
  layer: z.int(),
  cell: pair,
  /** In the editor's pixels. `pivot` says which point of its size is `at`, from 0 to 1. */
  at: pair,
  size: pair,
  pivot: pair.optional(),
  rotation: z.number().optional(),
  shape: z.enum(['ellipse', 'polygon', 'polyline']).optional(),
  points: z.array(pair).optional(),
  /** As a cell holds it. */
  tile: z.int().optional(),
  color: z.string().optional(),
  hollow: z.boolean().optional(),
  hidden: z.boolean().optional(),
  fields: fields.optional(),
})

/** What an LDtk level or a Tiled map has beyond its rows. A rules script gets it through `scriptView`. */
export const mapSchema = z
  .object({
    orientation: z.enum(['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique']),
    /** In pixels. */
    cellSize: pair,
    /** Every other row or column is shifted. `side` is the length of a hexagon's flat side. */
    stagger: z.object({ axis: z.enum(['x', 'y']), odd: z.boolean(), side: z.number() }).optional(),
    /** How far each row of an oblique map is shifted to the right, and each column down. */
    skew: pair.optional(),
    background: z.string().optional(),
    /** Ids in the game's images. They are listed whether or not they came along, so that adding one changes no level. */
    images: imagesSchema,
    tiles: z.array(tileSchema),
    /** From the bottom up. */
    layers: z.array(layerSchema),
    objects: z.array(objectSchema),
    fields,
  })
  .refine(({ layers }) => layers.reduce((sum, { grid }) => sum + cellsIn(grid), 0) <= MAP_LIMITS.mapCells, {
    error: 'The layers have too many cells',
  })

function cellsIn(grid: MapLayer['grid']): number {
  return grid ? grid.width * grid.height * (grid.sheets.length + (grid.skin?.length ?? 0)) : 0
}

export type LevelMap = z.infer<typeof mapSchema>
export type MapTile = z.infer<typeof tileSchema>
export type MapLayer = z.infer<typeof layerSchema>
export type MapGrid = NonNullable<MapLayer['grid']>
export type MapObject = z.infer<typeof objectSchema>
export type Pair = z.infer<typeof pair>
export type Rect = z.infer<typeof rect>

const withImages = z.object({ map: z.object({ images: imagesSchema }) })

/** The ids of the images that a level's content uses. */
export function imagesUsedBy(content: unknown): string[] {
  return withImages.safeParse(content).data?.map.images.map(({ id }) => id) ?? []
}
