import type * as z from 'zod'
import { isJsonObject } from '../../core/json'
import { fail, ok, type Problem, type Result } from '../../core/result'
import { parseWith } from '../../core/schema'
import { behaviorSchema, levelSchema, PACK_LIMITS, rulesSchema, type Pack } from './pack'

const PARTS: [string, z.ZodType, string[]][] = [
  ['level', levelSchema, ['archetypes']],
  ['behavior', behaviorSchema, ['policies', 'assignments', 'detectionProfiles', 'detectionAssignments']],
  ['rules', rulesSchema, []],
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
    const cause = `There are ${part.instances.length} instances; the limit is ${PACK_LIMITS.instances}`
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

function fixFor({ place = '', cause }: Problem): string {
  if (/missing|needs/.test(cause)) return 'Add it.'
  if (!/^map\.(width|height|timeDepth)$/.test(place)) return 'Correct the value.'
  return `A map has 1 to ${PACK_LIMITS.side} cells a side, and 1 to ${PACK_LIMITS.timeDepth} time steps.`
}
