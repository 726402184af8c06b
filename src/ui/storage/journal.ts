import * as z from 'zod'
import { jsonOrNothing } from '#core/json'
import type { Change } from '#project/edit'
import { TABLES } from '#project/project'

// IndexedDB abandons a write when its tab closes. localStorage writes at once, so each edit waits there until it is saved.

const PREFIX = 'difficulty-studio/journal/'
const MAX_CHANGES = 500

export interface NumberedEdit {
  number: number
  changes: Change[]
}

const changeSchema = z.object({
  table: z.enum(TABLES),
  key: z.string(),
  before: z.unknown().default(undefined),
  after: z.unknown().default(undefined),
})
const journalSchema = z.array(z.object({ number: z.number(), changes: z.array(changeSchema) }))

/** Keeps a tab's unsaved edits, and says whether it could. Imports are too large, and hold bytes. */
export function writeJournal(projectId: string, tab: string, edits: readonly NumberedEdit[]): boolean {
  const key = `${PREFIX}${projectId}/${tab}`
  const changes = edits.flatMap((edit) => edit.changes)
  if (changes.length > MAX_CHANGES || changes.some(({ table }) => table === 'files')) return false
  try {
    if (edits.length === 0) localStorage.removeItem(key)
    else localStorage.setItem(key, JSON.stringify(edits))
    return true
  } catch {
    return edits.length === 0
  }
}

/** The edits that tabs left unsaved. */
export function readJournals(projectId: string): { tab: string; edits: NumberedEdit[] }[] {
  const prefix = `${PREFIX}${projectId}/`
  try {
    return Object.keys(localStorage).flatMap((key) => {
      const edits =
        key.startsWith(prefix) && journalSchema.safeParse(jsonOrNothing(localStorage.getItem(key) ?? '')).data
      return edits ? [{ tab: key.slice(prefix.length), edits }] : []
    })
  } catch {
    return []
  }
}
