import * as z from 'zod'
import { parseJsonWith } from '#core/parse-json'
import { referenceSchema } from '../files'
import { orRefuse, refuse } from '../refusal'

const worldSchema = z.object({
  maps: z.array(z.object({ fileName: referenceSchema })).default([]),
  patterns: z.array(z.object({ regexp: z.string() })).default([]),
})

const MAX_REPEATS = 6
const MAX_CHOICES = 8

/** A pattern that repeats a group, or repeats much, can take years to match a name. */
function compile(regexp: string, at: number): RegExp {
  const place = `patterns[${at}].regexp`
  const fix = 'List the maps by name instead.'
  const syntax = regexp.replace(/\\.|\[[^\]]*\]/g, '_')
  const uses = (signs: RegExp) => syntax.match(signs)?.length ?? 0
  if (/\)[*+{]/.test(syntax) || uses(/[*+{]/g) > MAX_REPEATS || uses(/[?|]/g) > MAX_CHOICES)
    refuse({ place, cause: 'The pattern has too many repeats to be matched quickly', fix })
  try {
    return new RegExp(regexp)
  } catch {
    return refuse({ place, cause: 'This is not a regular expression that can be read', fix })
  }
}

/** A world's maps: those that it lists, then those of `siblings` that fit a pattern, row by row. */
export function worldMaps(text: string, siblings: readonly string[]): string[] {
  const { maps, patterns } = orRefuse(parseJsonWith(worldSchema, text))
  const matched = patterns.flatMap(({ regexp }, at) => {
    const pattern = compile(regexp, at)
    const found = siblings.flatMap((name) => {
      const match = pattern.exec(name)
      return match ? { name, x: Number(match[1]), y: Number(match[2]) } : []
    })
    return found.sort((a, b) => a.y - b.y || a.x - b.x || 0).map(({ name }) => name)
  })
  return [...maps.map(({ fileName }) => fileName), ...matched]
}
