import * as z from 'zod'
import { overrideSchema } from '../../core/override'
import { behaviorSchema, levelSchema, rulesSchema } from '../../games/levels/pack'
import { GAMES } from '../../games/registry'
import { LEVELS } from '../project'
import { packetSchema } from '../review/packet'
import { COLLECTIONS } from './documents'
import { putJson, type Output } from './folder'
import { projectFileSchema } from './format'
import { gameFileSchema, itemLineSchema, trackFileSchema } from './games'
import { focusSchema, manifestSchema } from './manifest'
import { plansSchema, progressionSchema } from './progression'

/** A JSON Schema for each kind of file in a project, made from the schema that the studio reads it with. */
export function jsonSchemas(): Output {
  const schemas: Record<string, z.ZodType> = {
    manifest: manifestSchema,
    level: levelSchema,
    behavior: behaviorSchema,
    rules: rulesSchema,
    progression: progressionSchema,
    project: projectFileSchema,
    focus: focusSchema,
    plans: plansSchema,
    override: overrideSchema,
    game: gameFileSchema,
    track: trackFileSchema,
    review: packetSchema,
  }
  for (const { id, modelSchema, contentSchema } of GAMES) {
    schemas[`${id}-model`] = modelSchema
    if (id !== LEVELS) schemas[`${id}-item`] = itemLineSchema.extend({ content: contentSchema })
  }
  for (const { folder, schema } of COLLECTIONS) schemas[folder] = schema

  const output: Output = new Map()
  for (const [name, schema] of Object.entries(schemas)) {
    putJson(output, `${name}.schema.json`, z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }))
  }
  return output
}
