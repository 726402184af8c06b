import * as z from 'zod'
import { isJsonObject, sameJson, type JsonObject } from '#core/json'
import type { Problem } from '#core/result'
import { parseWith } from '#core/schema'

const objectSchema = z.custom<JsonObject>(isJsonObject, 'Expected an object')

const withheldRecordSchema = z.object({
  at: z.int().min(0),
  /** The id of the record before it, which finds its place in a list that has since been edited. */
  after: z.string().optional(),
  /** How many records with its id the game was given, if any. */
  twins: z.int().min(1).optional(),
  record: objectSchema,
})

/** What a list in one of the game's files lacks: whole records by position, and single fields by their record's id. */
export const withheldSchema = z.array(
  z.union([
    withheldRecordSchema,
    z.object({ id: z.string(), field: z.string(), value: z.unknown(), written: z.unknown().optional() }),
  ]),
)

export type Withheld = z.infer<typeof withheldSchema>

export type IdOf = (record: unknown) => string

export function idBy(field: string): IdOf {
  return (record) => String(isJsonObject(record) && record[field])
}

function countsOf(ids: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1)
  return counts
}

/** An id that the list repeats is told apart by a count. */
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
  idOf: IdOf,
): { written: JsonObject[]; withheld: Withheld } {
  const written = accepted.filter((record) => record !== undefined)
  const ids = countedIds(written.map(idOf)).reverse()
  const counts = countsOf(written.map(idOf))
  const withheld = records.flatMap((record, at): Withheld => {
    const given = accepted[at]
    const after = at > 0 ? idOf(records[at - 1]) : undefined
    if (!given) return [{ at, after, twins: counts.get(idOf(record)), record }]
    const id = ids.pop()!
    const changed =
      given === record ? [] : Object.keys(record).filter((key) => !sameJson(record[key], given[key]))
    return changed.sort().map((field) => ({ id, field, value: record[field], written: given[field] }))
  })
  return { written, withheld }
}

/** The ids of the withheld records that someone has since put back into the game's file. */
export function returnedIds(written: readonly unknown[], withheld: Withheld, idOf: IdOf): Set<string> {
  const counts = countsOf(written.map(idOf))
  return new Set(
    withheld.flatMap((part) =>
      'at' in part && (counts.get(idOf(part.record)) ?? 0) > (part.twins ?? 0) ? [idOf(part.record)] : [],
    ),
  )
}

/** A field that someone has since changed in the game's file, or a record that they put back, stays as they wrote it. */
export function restore(written: readonly unknown[], withheld: Withheld, idOf: IdOf): unknown[] {
  const records = [...written]
  if (withheld.length === 0) return records
  const places = new Map(countedIds(written.map(idOf)).map((id, at) => [id, at]))
  for (const part of withheld) {
    if (!('id' in part)) continue
    const at = places.get(part.id) ?? -1
    const record = records[at]
    if (isJsonObject(record) && sameJson(record[part.field], part.written))
      records[at] = { ...record, [part.field]: part.value }
  }
  const returned = returnedIds(written, withheld, idOf)
  for (const part of withheld) {
    if (!('at' in part) || returned.has(idOf(part.record))) continue
    const isBefore = (record: unknown) => idOf(record) === part.after
    const before = isBefore(records[part.at - 1]) ? -1 : records.findIndex(isBefore)
    records.splice(before < 0 ? part.at : before + 1, 0, part.record)
  }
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
