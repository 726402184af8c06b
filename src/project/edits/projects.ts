import { sameJson } from '#core/json'
import type { Draft } from '../edit'
import { TABLES, type Project, type Table, type TableRecords } from '../project'

export function renameProject(draft: Draft, name: string): void {
  draft.put('headers', 'project', { ...draft.project.headers.get('project'), name })
}

/** Makes the project equal to another, touching only the records that differ. */
export function replaceProject(draft: Draft, other: Project): void {
  for (const table of TABLES) {
    const [ours, theirs] = [draft.project[table], other[table]]
    for (const key of ours.keys()) if (!theirs.has(key)) draft.remove(table, key)
    for (const [key, record] of theirs) {
      if (!sameJson(ours.get(key), record)) draft.put(table, key, record as TableRecords[Table])
    }
  }
}
