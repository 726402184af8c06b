import * as z from 'zod'

/** What an LDtk level or a Tiled map has beyond its rows. A rules script is given all three. */
export const mapSchema = z.looseObject({
  layers: z.array(z.unknown()),
  objects: z.array(z.unknown()),
  fields: z.record(z.string(), z.unknown()),
})
