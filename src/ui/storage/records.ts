import type { Catalogue } from '#core/game'
import { fail, ok, type Result } from '#core/result'
import { joinChanges, orphansOf, type Joined } from '#project/concurrent'
import { applyChanges, combine, type Change } from '#project/edit'
import { emptyProject, projectName, type Project } from '#project/project'
import { FORMAT_VERSION, tooNew } from '#project/version'
import { atomically, chunksOf, database, laterThan, projectTransaction, startingWith } from './database'
import type { NumberedEdit } from './journal'
import { entryOf, type Entry } from './projectList'
import { CLASH, putRestorePoint } from './restorePoints'
import { allRecords, changeOf, isRow, makeRow, MAX_LOOSE_ROWS, PACKED_AT, type StoredRows } from './rows'

/** A damaged record is moved to this table, not lost, when its key is needed again. */
const SET_ASIDE = 'set-aside'
const REMEMBERED_TABS = 50

export interface Loaded {
  project: Project
  entry: Entry
  damaged: StoredRows['damaged']
}

/** Only a large project needs this code, so it is no part of the first download. Any project can do without it. */
export async function packingFor(items: number) {
  return items > MAX_LOOSE_ROWS ? import('./packedRows').catch(() => undefined) : undefined
}

/** Packed copies give way to a write that finds storage full. */
export function makingRoom<T>(write: () => Promise<T>): Promise<T> {
  return write().catch(async (error: Error) => {
    if (error.name === 'QuotaExceededError' && (await (await packingFor(Infinity))?.dropPackedRows()))
      return write()
    throw error
  })
}

export async function loadRecords(catalogue: Catalogue, id: string): Promise<Result<Loaded>> {
  const packing = await packingFor(entryOf(await (await database()).get('projects', id)).items)
  const { storedEntry, rows, damaged } =
    (await packing?.loadPackedRows(catalogue, id)) ?? (await loadRows(catalogue, id))
  const entry = entryOf(storedEntry)
  if (storedEntry === undefined || entry.erased)
    return fail({ cause: 'This project is no longer in this browser' })
  if (entry.formatVersion > FORMAT_VERSION) return fail(tooNew(entry.formatVersion))

  for (const row of rows) entry.revision = Math.max(entry.revision, row.revision)
  const project = applyChanges(emptyProject(catalogue, entry.name), rows.map(changeOf))
  const orphans = orphansOf(project)
  for (const { table, key, before } of orphans) damaged.push({ key: [id, table, key], stored: before })
  return ok({ project: applyChanges(project, orphans), entry, damaged })
}

async function loadRows(catalogue: Catalogue, id: string): Promise<StoredRows> {
  const transaction = (await database()).transaction(['projects', 'records'])
  const records = transaction.objectStore('records')
  const [storedEntry, keys, stored] = await Promise.all([
    transaction.objectStore('projects').get(id),
    records.getAllKeys(startingWith(id)),
    records.getAll(startingWith(id)),
  ])
  const read: StoredRows = { storedEntry, rows: [], damaged: [] }
  for (const [at, row] of stored.entries()) {
    if (keys[at]?.[1] !== SET_ASIDE && isRow(catalogue, row)) read.rows.push(row)
    else read.damaged.push({ key: keys[at], stored: row })
  }
  return read
}

/** What was saved after `revision`, by any tab. */
export async function changesSince(
  catalogue: Catalogue,
  id: string,
  revision: number,
): Promise<{ entry: Entry; changes: Change[] } | undefined> {
  const transaction = (await database()).transaction(['projects', 'records'])
  const [stored, rows] = await Promise.all([
    transaction.objectStore('projects').get(id),
    transaction.objectStore('records').index('revision').getAll(laterThan(id, revision)),
  ])
  if (stored === undefined) return undefined
  const entry = entryOf(stored)
  return {
    entry,
    changes: entry.formatVersion > FORMAT_VERSION ? [] : changesIn(catalogue, rows),
  }
}

function changesIn(catalogue: Catalogue, rows: readonly unknown[]): Change[] {
  return rows.filter((row) => isRow(catalogue, row)).map(changeOf)
}

export interface Commit {
  id: string
  tab: string
  edits: readonly NumberedEdit[]
  /** The project with the edits made. All of it is written if storage does not have it, or no longer does. */
  project: Project
  /** The revision that the edits were made on. */
  revision: number
}

export interface Committed {
  entry: Entry
  /** Storage now holds what this tab has, and nothing more. */
  inStep: boolean
  /** Both tabs changed the same field, so the other's version has become a restore point. */
  clashed?: boolean
  renamed?: Joined['renamed']
}

/** Saves edits in one transaction. Each is merged with what is stored, so an old tab never undoes a newer one. */
export async function commit({ id, tab, edits, project, revision }: Commit): Promise<Committed> {
  const transaction = await projectTransaction()
  const [projects, records] = [transaction.objectStore('projects'), transaction.objectStore('records')]

  return atomically(transaction, async () => {
    const stored = await projects.get(id)
    const entry = entryOf(stored)
    if (entry.formatVersion > FORMAT_VERSION)
      throw new DOMException('A newer studio saved this', 'VersionError')
    // Only a project that is made anew, as the sample can be, may take an erased one's id.
    if (entry.erased && revision !== 0) return { entry, inStep: false }
    const isNew = stored === undefined || entry.erased === true
    const fresh = edits.filter(({ number }) => number > (entry.lastEdits[tab] ?? 0))
    const changes = isNew ? allRecords(project) : fresh.map((edit) => edit.changes).reduce(combine, [])
    const inStep = isNew || entry.revision === revision
    if (changes.length === 0) return { entry, inStep }

    const next = Math.max(entry.revision, revision) + 1
    const later = inStep ? [] : await records.index('revision').getAll(laterThan(id, revision))
    const joined = joinChanges(project, changes, changesIn(project.catalogue, later))
    if (joined.displaced) await putRestorePoint(transaction, id, CLASH, joined.displaced)
    async function write({ table, key, after }: Change): Promise<void> {
      const held = isNew ? undefined : await records.get([id, table, key])
      if (held !== undefined && !isRow(project.catalogue, held)) {
        await records.put({ stored: held }, [id, SET_ASIDE, `${table}/${key}@${next}`])
      }
      await records.put(makeRow(id, next, { table, key, after }), [id, table, key])
    }
    for (const chunk of chunksOf(joined.changes)) await Promise.all(chunk.map(write))

    // A packed copy would hide a new project's saves, and a small project would never read or renew it.
    if (isNew || (entry.items > MAX_LOOSE_ROWS && project.items.size <= MAX_LOOSE_ROWS))
      await transaction.objectStore('snapshots').delete(startingWith(id, PACKED_AT))

    const otherTabs = Object.entries(entry.lastEdits).filter(([other]) => other !== tab)
    const saved: Entry = {
      ...entry,
      formatVersion: FORMAT_VERSION,
      name: projectName(project),
      items: project.items.size,
      revision: next,
      savedAt: Date.now(),
      deletedAt: undefined,
      erased: undefined,
      lastEdits: {
        ...Object.fromEntries(otherTabs.slice(-REMEMBERED_TABS)),
        [tab]: edits.at(-1)?.number ?? 0,
      },
    }
    await projects.put(saved, id)
    return { entry: saved, inStep, clashed: joined.displaced !== undefined, renamed: joined.renamed }
  })
}
