import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb'
import { isJsonObject } from '#core/json'
import type { Table } from '#project/project'
import { withoutRawRows } from '#project/raw-rows'

const DATABASE_NAME = 'difficulty-studio'

/** One record of a project. One without a value was removed; it stays so that other tabs learn of that. */
export interface Row {
  project: string
  table: Table
  key: string
  revision: number
  value: unknown
  /** Of an item's content, so that opening a project hashes nothing. */
  hash?: string
}

/** Anything may have been damaged on disk, so what is read back is `unknown` until it has been checked. */
interface Schema extends DBSchema {
  projects: { key: string; value: unknown }
  records: {
    key: [project: string, table: string, key: string]
    value: unknown
    indexes: { revision: [string, number] }
  }
  measurements: { key: [project: string, batch: string]; value: unknown }
  restorePoints: { key: [project: string, at: number]; value: unknown }
  snapshots: { key: [project: string, at: number, part: number]; value: unknown }
  folders: { key: string; value: unknown }
}

export type Database = IDBPDatabase<Schema>

type Upgrading = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>

/** Entry n brings the database from version n to n + 1. One that rewrites records must drop their packed copy. */
const UPGRADES: readonly ((database: Database, transaction: Upgrading) => void)[] = [
  (database) => {
    database.createObjectStore('records').createIndex('revision', ['project', 'revision'])
    for (const store of ['projects', 'measurements', 'restorePoints', 'snapshots', 'folders'] as const) {
      database.createObjectStore(store)
    }
  },
  // A failure aborts the transaction, and is reported as one to open the database.
  (_database, transaction) => void dropStoredRawRows(transaction).catch(() => {}),
]

/** From every project and restore point, also those that are never opened again. */
async function dropStoredRawRows(transaction: Upgrading): Promise<void> {
  function cleaned(row: unknown): unknown {
    if (!isJsonObject(row)) return row
    const value = withoutRawRows(row.table as Table, String(row.key), row.value)
    return value === row.value ? row : { ...row, value }
  }
  const records = transaction.objectStore('records')
  for (const key of await records.getAllKeys()) {
    if (key[1] !== 'documents' && key[1] !== 'files') continue
    const row = await records.get(key)
    const clean = cleaned(row)
    if (clean !== row) await records.put(clean, key)
  }
  for await (const part of transaction.objectStore('snapshots')) {
    const rows: unknown[] = Array.isArray(part.value) ? part.value : []
    const clean = rows.map(cleaned)
    if (clean.some((row, at) => row !== rows[at])) await part.update(clean)
  }
}

let connection: Promise<Database> | undefined

/** Connects again after a failure, so that saving resumes once storage is back. */
export function database(): Promise<Database> {
  const forget = () => (connection = undefined)
  connection ??= (async () =>
    openDB<Schema>(DATABASE_NAME, UPGRADES.length, {
      upgrade: (opened, from, _to, transaction) =>
        UPGRADES.slice(from).forEach((upgrade) => upgrade(opened, transaction)),
      blocking(_from, _to, event) {
        ;(event.target as IDBDatabase).close()
        forget()
      },
      terminated: forget,
    }))()
  connection.catch(forget)
  return connection
}

/** A save and the restore point that it needs are stored together, or not at all. */
export async function projectTransaction() {
  return (await database()).transaction(['projects', 'records', 'restorePoints', 'snapshots'], 'readwrite')
}

export type ProjectTransaction = Awaited<ReturnType<typeof projectTransaction>>

/** Every key that starts with these parts. An array sorts after any text or number. */
export function startingWith(...parts: (string | number)[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []])
}

/** In the index of revisions, a project's rows that were saved after this one. */
export function laterThan(id: string, revision: number): IDBKeyRange {
  return IDBKeyRange.bound([id, revision], [id, Infinity], true)
}

export const CHUNK = 250

/** Copying thousands of records at once would freeze the page; awaiting each chunk lets it draw. */
export function chunksOf<T>(entries: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(entries.length / CHUNK) }, (_, at) =>
    entries.slice(at * CHUNK, (at + 1) * CHUNK),
  )
}

/** Runs `work` so that all of it is stored or none. An exception would otherwise leave the part before it. */
export async function atomically<T>(
  transaction: { done: Promise<void>; abort(): void },
  work: () => Promise<T>,
): Promise<T> {
  // The same failure reaches the caller through `work` or the `await` below.
  transaction.done.catch(() => {})
  try {
    const result = await work()
    await transaction.done
    return result
  } catch (error) {
    try {
      transaction.abort()
    } catch {
      // It had already ended.
    }
    throw error
  }
}

/** Why the browser will not store anything, in a designer's words. */
export function storageFault(error: unknown): string {
  const name = error instanceof Error ? error.name : ''
  if (name === 'QuotaExceededError') return "This browser's storage is full."
  if (name === 'VersionError')
    return "This browser's storage belongs to a newer version of the studio, and was left untouched."
  return "This browser's storage is blocked or damaged."
}
