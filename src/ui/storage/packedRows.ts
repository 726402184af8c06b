import type { Catalogue } from '#core/game'
import { recordId } from '#project/edit'
import { FORMAT_VERSION } from '#project/version'
import { atomically, CHUNK, database, laterThan, startingWith, type Database, type Row } from './database'
import { entryOf } from './projectList'
import { isRow, MAX_LOOSE_ROWS, PACKED_AT, type StoredRows } from './rows'
import { withSharedParts } from './sharedParts'

// Thousands of rows are slow to read one by one, so a large project also keeps a copy of them in a few packed parts.
// This is only a cache: the rows that were saved since are laid over it, and at any doubt all rows are read.
// Part 0 is its revision, and the rest are rows.

/** Documents and files sort before this table, and are not copied: a playtest that is removed must be gone at once. */
const FIRST_PACKED_TABLE = 'games'

/** Every row of the project as it is stored now, if the packed copy can give them. */
export async function loadPackedRows(catalogue: Catalogue, id: string): Promise<StoredRows | undefined> {
  const db = await database()
  const transaction = db.transaction(['projects', 'records', 'snapshots'])
  transaction.done.catch(() => {})
  const [records, snapshots] = [transaction.objectStore('records'), transaction.objectStore('snapshots')]
  try {
    const revision = await snapshots.get([id, PACKED_AT, 0])
    if (revision === undefined) return undefined
    const rows = new Map<string, Row>()
    const addAll = (stored: unknown[]) =>
      stored.every((row) => isRow(catalogue, row) && rows.set(recordId(row), row))
    // The browser counts while the page checks the parts.
    const [isSound, storedEntry, unpacked, later, ...counts] = await Promise.all([
      snapshots.getAll(startingWith(id, PACKED_AT)).then((parts) => addAll(parts.slice(1).flat())),
      transaction.objectStore('projects').get(id),
      records.getAll(IDBKeyRange.bound([id], [id, FIRST_PACKED_TABLE])),
      records.index('revision').getAll(laterThan(id, Number(revision))),
      records.index('revision').count(startingWith(id)),
      records.count(startingWith(id)),
    ])
    // Saves count on from the entry's revision, so with a lower one they would hide behind the copy.
    const isBehind = typeof revision === 'number' && revision <= entryOf(storedEntry).revision
    // A row that is missing on either side, or too damaged to be in the index, shows in the counts.
    if (
      isSound &&
      isBehind &&
      addAll(unpacked) &&
      addAll(later) &&
      counts.every((count) => count === rows.size)
    )
      return { storedEntry, rows: [...rows.values()], damaged: [] }
  } catch {
    // The copy is dropped, as for any other fault.
  }
  await replaceParts(db, id, []).catch(() => {})
  return undefined
}

/** Projects that are being packed, or could not be. Trying those again would slow every save. */
const busyOrFailed = new Set<string>()

/** Drops every project's copy, and makes none again in this tab. It says whether there was any. */
export async function dropPackedRows(): Promise<boolean> {
  const db = await database()
  const ids = (await db.getAllKeys('snapshots')).flatMap(([id, at]) => (at === PACKED_AT ? id : []))
  for (const id of new Set(ids)) {
    busyOrFailed.add(id)
    await replaceParts(db, id, [])
  }
  return ids.length > 0
}

/** Packs the project's rows anew, once many have been saved since the last time. It never rejects. */
export async function packRowsIfDue(catalogue: Catalogue, id: string): Promise<void> {
  if (busyOrFailed.has(id)) return
  busyOrFailed.add(id)
  try {
    // One connection serves throughout, so that storage which is cleared meanwhile ends the work.
    const db = await database()
    const packed = await db.get('snapshots', [id, PACKED_AT, 0])
    const loose = laterThan(id, typeof packed === 'number' ? packed : 0)
    const isDue = (await db.countFromIndex('records', 'revision', loose)) > MAX_LOOSE_ROWS
    if (!isDue || (await pack(catalogue, db, id))) busyOrFailed.delete(id)
  } catch {
    return
  }
}

/** Reads a chunk at a time, so that the page draws and saves go on. What they write has a later revision. */
async function pack(catalogue: Catalogue, db: Database, id: string): Promise<boolean> {
  const { revision } = entryOf(await db.get('projects', id))
  const chunks: Row[][] = []
  for (let range = IDBKeyRange.bound([id, FIRST_PACKED_TABLE], [id, []]); ;) {
    const { store } = db.transaction('records')
    const [keys, rows] = await Promise.all([store.getAllKeys(range, CHUNK), store.getAll(range, CHUNK)])
    if (rows.length === 0) break
    if (!rows.every((row) => isRow(catalogue, row))) return false
    // Slots and models are told apart by identity, so only items share their parts.
    chunks.push(
      withSharedParts(rows.filter(isItem)),
      rows.filter((row) => !isItem(row)),
    )
    range = IDBKeyRange.bound(keys.at(-1), range.upper, true)
  }
  await replaceParts(db, id, [revision, ...chunks.filter((rows) => rows.length > 0)])
  return true
}

const isItem = ({ table }: Row) => table === 'items'

/** Leaves alone a project that a newer studio has saved. One that has shrunk or been erased meanwhile gets none. */
async function replaceParts(db: Database, id: string, parts: readonly unknown[]): Promise<void> {
  const transaction = db.transaction(['projects', 'snapshots'], 'readwrite')
  const snapshots = transaction.objectStore('snapshots')
  await atomically(transaction, async () => {
    const { formatVersion, items } = entryOf(await transaction.objectStore('projects').get(id))
    if (formatVersion > FORMAT_VERSION) return
    await snapshots.delete(startingWith(id, PACKED_AT))
    if (items <= MAX_LOOSE_ROWS) return
    for (const [at, part] of parts.entries()) await snapshots.put(part, [id, PACKED_AT, at])
  })
}
