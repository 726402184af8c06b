import * as z from 'zod'
import type { Item } from '../../core/item'
import { isJsonObject, type JsonObject } from '../../core/json'
import type { Problem } from '../../core/result'
import { putJson, type Output, type Reading } from './folder'
import { isSafePath } from './paths'

export const PACK_PARTS = ['level', 'behavior', 'rules', 'theme'] as const

/** Only the engine judges what is inside a part. */
const partSchema = z.custom<JsonObject>(isJsonObject, 'Expected a JSON object')

export function packPath(id: string, part: (typeof PACK_PARTS)[number]): string {
  return `${id}.${part}.json`
}

/** A pack's files as one content. A theme is never read, so one that is missing or broken is no problem. */
export function readPack(reading: Reading, id: string): { content: JsonObject; problems: Problem[] } {
  const content: JsonObject = {}
  const problems: Problem[] = []
  for (const part of PACK_PARTS) {
    const json = reading.required(packPath(id, part), partSchema)
    if (json.ok) content[part] = json.value
    else if (part !== 'theme') problems.push(...json.problems)
  }
  return { content, problems }
}

export function makePack(output: Output, { id, content }: Item): void {
  if (!isSafePath(id) || !isJsonObject(content)) return
  for (const part of PACK_PARTS) {
    if (content[part] !== undefined) putJson(output, packPath(id, part), content[part])
  }
}

/** The name that the level gives itself. */
export function levelName(content: unknown): string | undefined {
  const meta = isJsonObject(content) && isJsonObject(content.level) ? content.level.meta : undefined
  return isJsonObject(meta) && typeof meta.name === 'string' ? meta.name : undefined
}
