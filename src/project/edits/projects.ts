import { sameJson } from '#core/json'
import type { Draft } from '../edit'
import {
  gamesOf,
  itemKey,
  itemsOf,
  keyOf,
  TABLES,
  tracksOf,
  type Project,
  type TableRecords,
  type Table,
} from '../project'
import { nextOrder } from './items'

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

/**
 * Adds another project's content. An item with a known id replaces ours, and a different track with a known id
 * arrives under a new one. A game that we already have keeps its model.
 */
export function addProject(draft: Draft, other: Project): void {
  for (const game of gamesOf(other)) {
    if (!draft.project.games.has(game.id)) draft.put('games', game.id, game)
    let order = nextOrder(draft.project.items, game.id)
    for (const item of itemsOf(other, game.id)) {
      const ours = draft.project.items.get(itemKey(item))
      draft.put('items', itemKey(item), { ...item, order: ours?.order ?? order++ })
    }
    for (const track of tracksOf(other, game.id)) {
      if (sameJson(draft.project.tracks.get(keyOf(game.id, track.id))?.slots, track.slots)) continue
      let id = track.id
      for (let n = 2; draft.project.tracks.has(keyOf(game.id, id)); n++) id = `${track.id}-${n}`
      draft.put('tracks', keyOf(game.id, id), {
        ...track,
        id,
        order: nextOrder(draft.project.tracks, game.id),
      })
    }
  }
  // A review history is never rewritten, so ours stays where both have one.
  for (const [key, override] of other.overrides) {
    if (!draft.project.overrides.get(key)?.history?.length) draft.put('overrides', key, override)
  }
  for (const [key, document] of other.documents) draft.put('documents', key, document)
  // The files of a game that was not read belong to no item, and would shadow ours.
  const staysBehind = (path: string) =>
    path.startsWith('studio/') ||
    other.catalogue.some(({ id, ownFiles }) =>
      other.games.get(id)?.unread ? ownFiles?.includes(path) : ownFiles?.indexPaths.includes(path),
    )
  for (const [path, file] of other.files) if (!staysBehind(path)) draft.put('files', path, file)
}
