import { keyOf, type Project, type ProjectGame, type TableRecords, type Table } from './project'

/** One record before and after an edit; `undefined` means that it does not exist. */
export interface Change {
  table: Table
  key: string
  before: unknown
  after: unknown
}

/** Tells a record from every other in a project. */
export function recordId({ table, key }: Pick<Change, 'table' | 'key'>): string {
  return `${table}/${key}`
}

/** A project being edited. Reading `project` shows the changes made so far. */
export interface Draft {
  readonly project: Project
  put<T extends Table>(table: T, key: string, record: TableRecords[T]): void
  remove(table: Table, key: string): void
}

export type Edit = (draft: Draft) => void

/** The one door for edits: it gives the new project, and the changes that undo and autosave need. */
export function applyEdit(project: Project, edit: Edit): { project: Project; changes: Change[] } {
  const next: Record<Table, ReadonlyMap<string, unknown>> = { ...project }
  const copies: Partial<Record<Table, Map<string, unknown>>> = {}
  const touched = new Map<string, Change>()

  function set(table: Table, key: string, after: unknown): void {
    if (next[table].get(key) === after) return
    const copy = (copies[table] ??= new Map<string, unknown>(project[table]))
    next[table] = copy
    if (after === undefined) copy.delete(key)
    else copy.set(key, after)
    touched.set(recordId({ table, key }), { table, key, before: project[table].get(key), after })
  }

  edit({ project: next as Project, put: set, remove: (table, key) => set(table, key, undefined) })
  const changes = [...touched.values()].filter((change) => change.before !== change.after)
  return { project: changes.length > 0 ? (next as Project) : project, changes }
}

export function applyChanges(project: Project, changes: readonly Change[]): Project {
  return applyEdit(project, replay(changes)).project
}

/** An edit that makes these changes again. */
export function replay(changes: readonly Change[]): Edit {
  return (draft) => {
    for (const { table, key, after } of changes) {
      if (after === undefined) draft.remove(table, key)
      else draft.put(table, key, after as TableRecords[Table])
    }
  }
}

export function invert(changes: readonly Change[]): Change[] {
  return changes.map((change) => ({ ...change, before: change.after, after: change.before }))
}

/** The net effect of one list of changes followed by another. */
export function combine(first: readonly Change[], second: readonly Change[]): Change[] {
  const net = new Map(first.map((change) => [recordId(change), change]))
  for (const change of second) {
    const id = recordId(change)
    const earlier = net.get(id)
    net.set(id, earlier ? { ...change, before: earlier.before } : change)
  }
  return [...net.values()]
}

/** The game that these changes edit although it was not read. Saving them would overwrite its files. */
export function unreadGameEdited(after: Project, changes: readonly Change[]): ProjectGame | undefined {
  return [...after.games.values()].find(
    ({ id, unread }) =>
      unread &&
      changes.some(({ table, key, before }) =>
        // A project that replaces this one brings problems of its own, which is no edit of the game.
        table === 'games'
          ? key === id && (before as ProjectGame | undefined)?.unread === unread
          : key.startsWith(keyOf(id, '')) && after[table].has(key),
      ),
  )
}
