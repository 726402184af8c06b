import * as z from 'zod'
import { findGame, type Catalogue } from '#core/game'
import { hashOf, rememberHash } from '#core/hash'
import { itemSchema } from '#core/item'
import { isJsonObject } from '#core/json'
import { overrideSchema } from '#core/override'
import { trackSchema } from '#core/track'
import type { Change } from '#project/edit'
import { TABLES, type Project, type Table } from '#project/project'
import { withoutRawRows } from '#project/raw-rows'
import type { Row } from './database'

/** Fewer rows than this are quick to read as they are. */
export const MAX_LOOSE_ROWS = 500

/** Their packed copy lies among the snapshots of restore points, at a time that none has. */
export const PACKED_AT = 0

/** A project's entry and rows, as they were at one moment. */
export interface StoredRows {
  storedEntry: unknown
  rows: Row[]
  /** What could not be read, exactly as it is stored. */
  damaged: { key: unknown; stored: unknown }[]
}

const gameSchema = z.looseObject({
  id: z.string(),
  type: z.string(),
  name: z.string(),
  model: z.unknown(),
  earlierModels: z.array(z.unknown()),
})

const SCHEMAS: Record<Exclude<Table, 'games'>, z.ZodType> = {
  headers: z.looseObject({}),
  items: itemSchema,
  overrides: overrideSchema,
  tracks: trackSchema,
  documents: z.unknown(),
  files: z.looseObject({ bytes: z.instanceof(Uint8Array) }),
}

const rowSchema = z.object({ table: z.enum(TABLES), key: z.string(), revision: z.number() })

export function isRow(catalogue: Catalogue, stored: unknown): stored is Row {
  if (!rowSchema.safeParse(stored).success) return false
  const { table, value } = stored as Row
  if (value === undefined) return true
  if (table !== 'games') return SCHEMAS[table].safeParse(value).success
  const game = gameSchema.safeParse(value).data
  return (
    game !== undefined && findGame(catalogue, game.type)?.modelSchema.safeParse(game.model).success === true
  )
}

export function makeRow(
  project: string,
  revision: number,
  { table, key, after: value }: Omit<Change, 'before'>,
): Row {
  const hash = table === 'items' && isJsonObject(value) ? hashOf(value.content) : undefined
  return { project, table, key, revision, value: withoutRawRows(table, key, value), hash }
}

/** The change that puts a row's value in place. */
export function changeOf({ table, key, value, hash }: Row): Change {
  if (hash !== undefined && isJsonObject(value)) rememberHash(value.content, hash)
  return { table, key, before: undefined, after: value }
}

/** The changes that build a project from nothing. */
export function allRecords(project: Project): Change[] {
  return TABLES.flatMap((table) =>
    [...project[table]].map(([key, after]): Change => ({ table, key, before: undefined, after })),
  )
}
