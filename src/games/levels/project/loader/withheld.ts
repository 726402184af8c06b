import * as z from 'zod'
import { isJsonObject, sameJson, type JsonObject } from '#core/json'
import type { Problem } from '#core/result'
import { parseWith } from '#core/schema'

const objectSchema = z.custom<JsonObject>(isJsonObject, 'Expected an object')

/** What a list in one of the game's files lacks: whole records by position, and single fields by their record's id. */
export const withheldSchema = z.array(
  z.union([
    z.object({ at: z.int().min(0), record: objectSchema }),
    z.object({ id: z.string(), field: z.string(), value: z.unknown(), written: z.unknown().optional() }),
  ]),
)

export type Withheld = z.infer<typeof withheldSchema>

/** Ids that tell the records of a list apart. */
export type IdsOf = (records: readonly unknown[]) => string[]

/** A record is known by a field, and by a count if the list repeats its value. */
export function idsBy(field: string): IdsOf {
  return (records) => countedIds(records.map((record) => String(isJsonObject(record) && record[field])))
}

export function countedIds(ids: readonly string[]): string[] {
  const seen = new Map<string, number>()
  return ids.map((id) => {
    const nth = (seen.get(id) ?? 0) + 1
    seen.set(id, nth)
    return nth === 1 ? id : `${id}#${nth}`
  })
}

/** What `restore` needs, to get `records` back from those that the game is given. A gap in `accepted` is left out. */
export function withhold(
  records: readonly JsonObject[],
  accepted: readonly (JsonObject | undefined)[],
  idsOf: IdsOf,
): { written: JsonObject[]; withheld: Withheld } {
  const written = accepted.filter((record) => record !== undefined)
  const ids = idsOf(written).reverse()
  const withheld = records.flatMap((record, at): Withheld => {
    const given = accepted[at]
    if (!given) return [{ at, record }]
    const id = ids.pop()!
    const changed =
      given === record ? [] : Object.keys(record).filter((key) => !sameJson(record[key], given[key]))
    return changed.sort().map((field) => ({ id, field, value: record[field], written: given[field] }))
  })
  return { written, withheld }
}

/** A field that someone has since changed in the game's file stays as they wrote it. */
export function restore(written: readonly unknown[], withheld: Withheld, idsOf: IdsOf): unknown[] {
  const records = [...written]
  const places = new Map(withheld.length > 0 ? idsOf(written).map((id, at) => [id, at]) : [])
  for (const part of withheld) {
    if (!('id' in part)) continue
    const at = places.get(part.id) ?? -1
    const record = records[at]
    if (isJsonObject(record) && sameJson(record[part.field], part.written))
      records[at] = { ...record, [part.field]: part.value }
  }
  for (const part of withheld) if ('at' in part) records.splice(part.at, 0, part.record)
  return records
}

/** Text that the game takes. */
export const filledText = z.string().min(1, 'The text is empty')

/** The first thing that the schema refuses in each field of a record. */
export function refusedFields(schema: z.ZodType, record: unknown): Problem[] {
  const parsed = parseWith(schema, record)
  const fieldOf = ({ place = '' }: Problem) => place.split(/[.[]/)[0]
  return parsed.ok
    ? []
    : parsed.problems.filter((problem, at, all) => at === 0 || fieldOf(problem) !== fieldOf(all[at - 1]!))
}

/** The record without what the schema refuses: a field loses its empty parts and its capitals, or else goes. */
export function acceptFields(schema: z.ZodType, record: JsonObject): JsonObject {
  const refused = (json: JsonObject) =>
    schema.safeParse(json).error?.issues.map(({ path }) => String(path[0])) ?? []
  const replaced = (json: JsonObject, change: (value: unknown) => unknown) => {
    const fields = refused(json)
    return fields.length === 0
      ? json
      : { ...json, ...Object.fromEntries(fields.map((key) => [key, change(json[key])])) }
  }
  const tidied = replaced(record, tidy)
  return tidied === record ? record : replaced(tidied, () => undefined)
}

const NAMES = ['kind', 'source']

function tidy(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((entry) => entry !== '')
  if (!isJsonObject(value)) return value
  const filled = Object.entries(value).filter(([, field]) => field !== '' && field !== null)
  return Object.fromEntries(
    filled.map(([key, field]) => [
      key,
      NAMES.includes(key) && typeof field === 'string' ? field.trim().toLowerCase() : field,
    ]),
  )
}
