import * as z from 'zod'
import { AUTHORED, ITEM_CLASSES, type Item, type ItemClass } from '#core/item'
import { isJsonObject, type JsonObject } from '#core/json'
import { ok, type Problem, type Result } from '#core/result'
import { parseWith } from '#core/schema'
import type { Standing } from '#core/standing'
import { within, type Output, type FolderReader } from '#project/files/folder'
import { isSafePath } from '#project/files/paths'
import { recordsOf } from '#project/loader'
import { itemKey, itemsOf, keyOf, rubricIn, type Project, type Ratings } from '#project/project'
import { standingOf } from '#project/standing'
import { LEVELS } from '../game'
import { carry, keepIcons, keepUnlessUtf8, noteAsRead, putById, putIndex } from './as-read'
import { manifestFaults, restorePacks, withholdPacks } from './loader/manifest'
import { withheldSchema } from './loader/withheld'
import { layoutOfPack, levelName, makePack, readPack } from './packs'
import { FOCUS_FILE, LEVEL_FILES, LEVEL_MODEL, MANIFEST, WITHHELD_MANIFEST } from './paths'

/** People type tier and class names in any letter case. */
export const lowerCaseName = z.string().trim().toLowerCase()

const entrySchema = z.looseObject({
  id: z.string().min(1),
  name: z.string().optional(),
  class: lowerCaseName.pipe(z.enum(ITEM_CLASSES)).optional(),
  difficulty: lowerCaseName.optional(),
  difficultyMeta: z
    .looseObject({
      score: z.number().optional(),
      vector: z.record(z.string(), z.number()).optional(),
      source: lowerCaseName.pipe(z.enum(['measured', AUTHORED])).optional(),
      note: z.string().nullish(),
      modelVersion: z.string().optional(),
    })
    .optional(),
  tags: z.array(z.string()).optional(),
  source: z.unknown().optional(),
})

export const manifestSchema = z.looseObject({ schemaVersion: z.literal(1), packs: z.array(entrySchema) })
export const focusSchema = z.record(z.string(), z.array(z.string()))

/** Entries are checked one by one, so that a bad one never hides the rest. */
const outlineSchema = manifestSchema.extend({ packs: z.array(z.unknown()) })

export function readManifest(reader: FolderReader): Result<undefined> {
  const manifest = reader.required(MANIFEST, outlineSchema)
  if (!manifest.ok) return manifest
  const focus = reader.byId(FOCUS_FILE, focusSchema)
  const withheld = reader.optional(WITHHELD_MANIFEST, withheldSchema)
  const unlisted: unknown[] = []
  for (const [order, entry] of restorePacks(manifest.value.packs, withheld ?? []).entries()) {
    const item = isJsonObject(entry) ? readEntry(reader, entry, order) : undefined
    if (item && !reader.draft.project.items.has(itemKey(item))) {
      reader.draft.put('items', itemKey(item), { ...item, focus: focus.get(item.id) })
      continue
    }
    unlisted.push(entry)
    const cause = item ? `The pack "${item.id}" is listed twice` : 'Every pack needs an id, as text'
    reader.report(MANIFEST, [{ place: `packs[${order}].id`, cause }])
  }
  reader.draft.put('headers', 'manifest', { ...manifest.value, packs: unlisted })
  carry(reader, FOCUS_FILE, focus, (id) => reader.draft.project.items.has(keyOf(LEVELS, id)))
  const asRead = { [MANIFEST]: manifest.value, [WITHHELD_MANIFEST]: withheld }
  noteAsRead(reader, MANIFEST, asRead, Boolean(withheld?.length), () => manifestFaults(manifest.value.packs))
  keepUnlessUtf8(reader, LEVEL_MODEL, rubricIn(reader.draft.project, LEVELS).model)
  keepIcons(reader)
  return ok(undefined)
}

function readEntry(reader: FolderReader, origin: JsonObject, order: number): Item | undefined {
  const { id } = origin
  if (typeof id !== 'string' || id === '') return undefined
  const parsed = parseWith(entrySchema, origin)
  const entry: z.infer<typeof entrySchema> = parsed.ok ? parsed.value : { id }
  const faults = parsed.ok ? [] : parsed.problems
  if (!isSafePath(id)) faults.push(leavesFolder(id))
  const { content, problems } = isSafePath(id) ? readPack(reader, id) : { content: {}, problems: [] }
  for (const [part, json] of Object.entries(content))
    keepUnlessUtf8(reader, LEVEL_FILES.pathOfPart(id, `${part}.json`), json)
  const unread = [
    ...within(`packs[${order}]`, faults).map((fault) => ({ file: MANIFEST, ...fault })),
    ...problems,
  ]
  const { score, vector, source, note, modelVersion } = entry.difficultyMeta ?? {}
  return {
    game: LEVELS,
    id,
    name: entry.name ?? levelName(content) ?? id,
    order,
    class: entry.class ?? defaultClass(id),
    tags: entry.tags ?? [],
    source: entry.source,
    stored: { tier: entry.difficulty, score, vector, source, note: note ?? undefined, modelVersion },
    origin,
    layout: unread.length > 0 ? undefined : layoutOfPack(reader, id),
    unread: unread.length > 0 ? unread : undefined,
    content,
  }
}

function leavesFolder(id: string): Problem {
  return {
    place: 'id',
    cause: `The pack id ${JSON.stringify(id)} leaves the folder`,
    fix: 'Use names joined by "/", with no "..", backslash or leading slash.',
  }
}

function defaultClass(id: string): ItemClass {
  return id.startsWith('generated/') ? 'generated' : 'curated'
}

/** The manifest, and under `studio/` the fields that the game would refuse in it. */
export function makeManifest(output: Output, project: Project, ratings: Ratings): void {
  putIndex(output, recordsOf(project, ratings, LEVELS), MANIFEST, () => {
    const header = project.headers.get('manifest')
    const entries = itemsOf(project, LEVELS).map((item) =>
      makeEntry(standingOf(project, item, ratings(item))),
    )
    const { written, withheld } = withholdPacks(entries)
    const unlisted: unknown[] = Array.isArray(header?.packs) ? header.packs : []
    return {
      [MANIFEST]: { schemaVersion: 1, ...header, packs: [...written, ...unlisted] },
      [WITHHELD_MANIFEST]: withheld.length > 0 ? withheld : undefined,
    }
  })
}

export function makeLevels(output: Output, project: Project, ratings: Ratings): void {
  makeManifest(output, project, ratings)
  const items = itemsOf(project, LEVELS)
  for (const item of items) makePack(output, item)
  putById(
    output,
    project,
    FOCUS_FILE,
    items.flatMap(({ id, focus }) => (focus?.length ? [[id, focus] as const] : [])),
  )
}

/** A field that the entry left to its default stays out until it differs from that default. */
function makeEntry(standing: Standing): JsonObject {
  const { item } = standing
  const { origin, id } = item
  if (origin && item.unread && !entrySchema.safeParse(origin).success) return origin
  const states = (field: string, differs: boolean) => !origin || field in origin || differs
  return {
    ...origin,
    id,
    ...(states('name', item.name !== (levelName(item.content) ?? id)) && { name: item.name }),
    ...(states('class', item.class !== defaultClass(id)) && { class: item.class }),
    ...(!item.stored && labelsOf(standing)),
    ...(states('tags', item.tags.length > 0) && { tags: item.tags }),
    source: item.source,
  }
}

const NO_LABELS = {
  score: undefined,
  vector: undefined,
  source: undefined,
  note: undefined,
  modelVersion: undefined,
}

/** Only a solved pack has a score, and only an override that is in effect reaches the game. */
function labelsOf({ item, rating, effectiveTier, inEffect, override }: Standing): JsonObject {
  const held = item.origin?.difficultyMeta
  const meta = { ...(isJsonObject(held) && held), ...NO_LABELS }
  if (rating?.verdict !== 'solved') {
    return {
      difficulty: effectiveTier,
      difficultyMeta: Object.values(meta).some((value) => value !== undefined) ? meta : undefined,
    }
  }
  const { score, vector, modelVersion } = rating
  const claim = inEffect ? { source: AUTHORED, note: override?.note } : { source: 'measured' }
  return { difficulty: effectiveTier, difficultyMeta: { ...meta, score, vector, ...claim, modelVersion } }
}
