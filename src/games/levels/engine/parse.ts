import type * as z from 'zod'
import { isJsonObject } from '#core/json'
import { fail, ok, type Problem, type Result } from '#core/result'
import { parseWith } from '#core/schema'
import { count } from '#core/text'
import { behaviorSchema, levelSchema, PACK_LIMITS, rulesSchema, type Pack } from './pack'

const PARTS: [string, z.ZodType, string[]][] = [
  ['level', levelSchema, ['archetypes']],
  ['behavior', behaviorSchema, ['policies', 'assignments', 'detectionProfiles', 'detectionAssignments']],
  ['rules', rulesSchema, []],
]

/** What belongs at a place, the narrowest first. A schema's own complaint says only which type it wanted. */
const FIELD_GUIDES: [RegExp, string][] = [
  [
    /^map\.(width|height|timeDepth)$/,
    `A map has 1 to ${PACK_LIMITS.side} cells a side, and 1 to ${PACK_LIMITS.timeDepth} time steps.`,
  ],
  [
    /\.(start|position|target)(\.[xyt])?$/,
    'Write a position as { "x": 0, "y": 0, "t": 0 }, in whole numbers.',
  ],
  [/\.path(\[\d+\](\.[xy])?)?$/, 'Write a path as a list of cells, such as [{ "x": 0, "y": 0 }].'],
  [/\.loops$/, 'Use true to go round, or false to go there and back.'],
  [/^map$/, 'A map has "width", "height", "timeDepth" and "start".'],
  [
    /^archetypes/,
    'Write an archetype as "wall": { "kind": "wall", "components": [{ "kind": "BlocksMovement" }] }.',
  ],
  [/^instances/, 'Each instance in the list has an "id", the name of an "archetype", and a "position".'],
  [/^bestKnownSolution/, 'List actions such as "move east", or remove the field.'],
  [/^policies/, 'Write a policy as "guard": { "kind": "Static" }, or use {} for none.'],
  [/^assignments/, 'Map each instance’s id to the name of a policy, or use {} for none.'],
  [/^(detectionAssignments|defaultDetectionProfile)/, 'Name a profile from "detectionProfiles".'],
  [/^detection/, 'Write a detection setting as { "enabled": true, "delayTurns": 1, "maxDistance": 2 }.'],
  [/^rift/, 'Write it as "rift": { "defaultDelta": 3 }, the turns that a rift goes back.'],
  [/^interaction/, 'Write it as "interaction": { "maxPushChain": 4, "allowPull": true }.'],
]

/** Checks the shape of a pack, and gives back the very same object. Parsed is not valid: see `compilePack`. */
export function parsePack(content: unknown): Result<Pack> {
  if (!isJsonObject(content)) return fail({ cause: 'A pack needs a level, a behavior and a rules file' })
  const problems = PARTS.flatMap(([part, schema, tables]) =>
    partProblems(content[part], schema, tables).map((problem) => ({ file: `${part}.json`, ...problem })),
  )
  return problems.length > 0 ? fail(problems) : ok(content as Pack)
}

function partProblems(part: unknown, schema: z.ZodType, tables: string[]): Problem[] {
  if (part === undefined) return [{ cause: 'The file is missing', fix: 'Add it beside the other files.' }]
  if (!isJsonObject(part)) return [{ cause: 'The file must hold a JSON object', fix: 'Restore the file.' }]
  if (Array.isArray(part.instances) && part.instances.length > PACK_LIMITS.instances) {
    const cause = `There are ${count(part.instances.length, 'instance')}; the limit is ${PACK_LIMITS.instances}`
    return [{ place: 'instances', cause, fix: 'Split the level.' }]
  }
  // The schema passes over this key unchecked.
  const reserved = tables.find((name) => isJsonObject(part[name]) && Object.hasOwn(part[name], '__proto__'))
  if (reserved) return [{ place: reserved, cause: 'The name "__proto__" is reserved', fix: 'Rename it.' }]
  const parsed = parseWith(schema, part)
  if (parsed.ok) return []
  // A file of another version may differ everywhere, and listing how would not help.
  const version = parsed.problems.find(({ place }) => place === 'schemaVersion')
  return version ? [version] : parsed.problems.map((problem) => ({ ...problem, fix: fixFor(problem) }))
}

function fixFor({ place = '' }: Problem): string | undefined {
  return FIELD_GUIDES.find(([field]) => field.test(place))?.[1]
}
