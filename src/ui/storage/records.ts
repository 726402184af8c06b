import type { Catalogue } from '#core/game'
import { fail, ok, type Result } from '#core/result'
import { applyChanges, combine, type Change } from '#project/edit'
import { merge } from '#project/merge'
import { emptyProject, projectName, type Project } from '#project/project'
import { FORMAT_VERSION, tooNew } from '#project/version'
import { atomically, chunksOf, database, startingWith } from './database'
import { entryOf, type Entry } from './projectList'
import { allRecords, changeOf, isRow, makeRow, orphansOf } from './rows'

/** A damaged record is moved to this table, not lost, when its key is needed again. */
const SET_ASIDE = 'set-aside'
const REMEMBERED_TABS = 50

export interface NumberedEdit {
  number: number
  changes: Change[]
}

export interface Loaded {
  project: Project
  entry: Entry
  /** What could not be read, exactly as it is stored. */
  damaged: { key: unknown; stored: unknown }[]
}

export async function loadRecords(catalogue: Catalogue, id: string): Promise<Result<Loaded>> {
  const transaction = (await database()).transaction(['projects', 'records'])
  const records = transaction.objectStore('records')
  const [storedEntry, keys, stored] = await Promise.all([
    transaction.objectStore('projects').get(id),
    records.getAllKeys(startingWith(id)),
    records.getAll(startingWith(id)),
  ])
  if (storedEntry === undefined) return fail({ cause: 'This project is no longer in this browser' })
  const entry = entryOf(storedEntry)
  if (entry.formatVersion > FORMAT_VERSION) return fail(tooNew(entry.formatVersion))

  const damaged: Loaded['damaged'] = []
  const changes: Change[] = []
  for (const [at, row] of stored.entries()) {
    if (keys[at]?.[1] !== SET_ASIDE && isRow(catalogue, row)) {
      changes.push(changeOf(row))
      entry.revision = Math.max(entry.revision, row.revision)
    } else damaged.push({ key: keys[at], stored: row })
  }
  const project = applyChanges(emptyProject(catalogue, entry.name), changes)
  const orphans = orphansOf(project)
  for (const { table, key, before } of orphans) damaged.push({ key: [id, table, key], stored: before })
  return ok({ project: applyChanges(project, orphans), entry, damaged })
}

/** What was saved after `revision`, by any tab. */
export async function changesSince(
  catalogue: Catalogue,
  id: string,
  revision: number,
): Promise<{ entry: Entry; changes: Change[] } | undefined> {
  const transaction = (await database()).transaction(['projects', 'records'])
  const later = IDBKeyRange.bound([id, revision], [id, Infinity], true)
  const [stored, rows] = await Promise.all([
    transaction.objectStore('projects').get(id),
    transaction.objectStore('records').index('revision').getAll(later),
  ])
  if (stored === undefined) return undefined
  const entry = entryOf(stored)
  return {
    entry,
    changes:
      entry.formatVersion > FORMAT_VERSION ? [] : rows.filter((row) => isRow(catalogue, row)).map(changeOf),
  }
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
  /** Another tab's versions of the records in which both changed the same field. */
  displaced: Change[]
}

/** Saves edits in one transaction. Each is merged with what is stored, so an old tab never undoes a newer one. */
export async function commit({ id, tab, edits, project, revision }: Commit): Promise<Committed> {
  const transaction = (await database()).transaction(['projects', 'records'], 'readwrite')
  const [projects, records] = [transaction.objectStore('projects'), transaction.objectStore('records')]

  return atomically(transaction, async () => {
    const stored = await projects.get(id)
    const entry = entryOf(stored)
    if (entry.formatVersion > FORMAT_VERSION)
      throw new DOMException('A newer studio saved this', 'VersionError')
    const isNew = stored === undefined
    const fresh = edits.filter(({ number }) => number > (entry.lastEdits[tab] ?? 0))
    const changes = isNew ? allRecords(project) : fresh.map((edit) => edit.changes).reduce(combine, [])
    const inStep = isNew || entry.revision === revision
    if (changes.length === 0) return { entry, inStep, displaced: [] }

    const next = Math.max(entry.revision, revision) + 1
    const displaced: Change[] = []
    async function write(change: Change): Promise<void> {
      const { table, key, before } = change
      let { after } = change
      const held = isNew ? undefined : await records.get([id, table, key])
      if (held !== undefined && !isRow(project.catalogue, held)) {
        await records.put({ stored: held }, [id, SET_ASIDE, `${table}/${key}@${next}`])
      } else if (held && !inStep) {
        const merged = merge(before, after, held.value)
        if (merged.clashed) displaced.push(changeOf(held))
        after = merged.value
      }
      await records.put(makeRow(id, next, { table, key, after }), [id, table, key])
    }
    for (const chunk of chunksOf(changes)) await Promise.all(chunk.map(write))

    const otherTabs = Object.entries(entry.lastEdits).filter(([other]) => other !== tab)
    const saved: Entry = {
      ...entry,
      formatVersion: FORMAT_VERSION,
      name: projectName(project),
      items: project.items.size,
      revision: next,
      savedAt: Date.now(),
      deletedAt: undefined,
      lastEdits: {
        ...Object.fromEntries(otherTabs.slice(-REMEMBERED_TABS)),
        [tab]: edits.at(-1)?.number ?? 0,
      },
    }
    await projects.put(saved, id)
    return { entry: saved, inStep, displaced }
  })
}
