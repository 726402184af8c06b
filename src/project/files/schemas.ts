import * as z from 'zod'
import { overrideSchema } from '#core/override'
import { recipeSchema } from '#imports/recipe'
import { reviewFileSchema } from '../review/packet'
import { collectionsOf } from './documents'
import { putJson, type Output } from './folder'
import { findStorage, type Formats } from './formats'
import { gameFileSchema, itemLineSchema, trackFileSchema } from './games'
import { projectFileSchema } from './read'

/** A JSON Schema for each kind of file in a project, made from the schema that the studio reads it with. */
export function jsonSchemas(formats: Formats): Output {
  const schemas: Record<string, z.ZodType> = {
    project: projectFileSchema,
    override: overrideSchema,
    game: gameFileSchema,
    track: trackFileSchema,
    review: reviewFileSchema,
    recipe: recipeSchema,
  }
  for (const { id, modelSchema, contentSchema } of formats.catalogue) {
    schemas[`${id}-model`] = modelSchema
    const storage = findStorage(formats, id)
    if (storage) Object.assign(schemas, storage.schemas)
    else schemas[`${id}-item`] = itemLineSchema.extend({ content: contentSchema })
  }
  for (const { folder, schema } of collectionsOf(formats)) schemas[folder] = schema

  const output: Output = new Map()
  for (const [name, schema] of Object.entries(schemas)) {
    putJson(output, `${name}.schema.json`, z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }))
  }
  return output
}
