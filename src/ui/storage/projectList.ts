import * as z from 'zod'
import { FORMAT_VERSION } from '#project/version'
import { atomically, database, startingWith } from './database'
import { readJournals, writeJournal } from './journal'
import { takeLeftDraft } from './modelDrafts'

/** The catalogue only describes a project, so a damaged field gives way to a default and the records still open. */
const fields = z.looseObject({
  formatVersion: z.number().catch(FORMAT_VERSION),
  name: z.string().catch('Recovered project'),
  items: z.number().catch(0),
  /** Counts the saves, so that a tab can tell whether another has written since. */
  revision: z.number().catch(0),
  savedAt: z.number().catch(0),
  /** The revision that was last exported, or read from or written to a folder. */
  copiedRevision: z.number().optional().catch(undefined),
  deletedAt: z.number().optional().catch(undefined),
  /** All that is left of an erased project, so that a tab which still shows it does not store it again. */
  erased: z.boolean().optional().catch(undefined),
  /** The last edit that was saved from each recent tab, so that none is applied twice. */
  lastEdits: z.record(z.string(), z.number()).catch({}),
})

export type Entry = z.infer<typeof fields>

export function entryOf(stored: unknown): Entry {
  return fields.safeParse(stored).data ?? fields.parse({})
}

/** Last saved first. */
export async function listProjects(): Promise<(Entry & { id: string })[]> {
  const { store } = (await database()).transaction('projects')
  const [ids, stored] = await Promise.all([store.getAllKeys(), store.getAll()])
  return ids
    .map((id, at) => ({ ...entryOf(stored[at]), id }))
    .filter(({ erased }) => !erased)
    .sort((a, b) => b.savedAt - a.savedAt)
}

export async function updateEntry(id: string, change: Partial<Entry>): Promise<void> {
  const transaction = (await database()).transaction('projects', 'readwrite')
  await atomically(transaction, async () => {
    const stored = await transaction.store.get(id)
    if (stored !== undefined) await transaction.store.put({ ...entryOf(stored), ...change }, id)
  })
}

/** Removes all of a project but its id. Deleting one only sets `deletedAt`. */
export async function eraseProject(id: string): Promise<void> {
  const parts = ['records', 'measurements', 'restorePoints', 'snapshots'] as const
  const transaction = (await database()).transaction(['projects', 'folders', ...parts], 'readwrite')
  const projects = transaction.objectStore('projects')
  await atomically(transaction, async () => {
    const { revision } = entryOf(await projects.get(id))
    await Promise.all([
      projects.put({ erased: true, revision }, id),
      transaction.objectStore('folders').delete(id),
      ...parts.map((part) => transaction.objectStore(part).delete(startingWith(id))),
    ])
  })
  for (const { tab } of readJournals(id)) writeJournal(id, tab, [])
  takeLeftDraft(`${id} `)
}
