import type { Item } from '#core/item'
import type { Draft } from '../edit'
import { itemKey, keyOf, type Project } from '../project'

export type NewItem = Pick<Item, 'id' | 'name' | 'content'> &
  Partial<Pick<Item, 'class' | 'tags' | 'focus' | 'source'>>

/** Adds items after the game's last one. An id that is taken replaces that item; see `freeItemId`. */
export function addItems(draft: Draft, gameId: string, items: readonly NewItem[]): void {
  let order = nextOrder(draft.project.items, gameId)
  for (const item of items) {
    const added: Item = {
      ...item,
      game: gameId,
      order: order++,
      class: item.class ?? 'curated',
      tags: item.tags ?? [],
    }
    draft.put('items', itemKey(added), added)
  }
}

/** The position after a game's last item or track. */
export function nextOrder(
  table: ReadonlyMap<string, { game: string; order: number }>,
  gameId: string,
): number {
  let next = 0
  for (const { game, order } of table.values()) if (game === gameId) next = Math.max(next, order + 1)
  return next
}

/** `wanted`, or `wanted-2` and so on if the game already has it. */
export function freeItemId(project: Pick<Project, 'items'>, gameId: string, wanted: string): string {
  let id = wanted
  for (let n = 2; project.items.has(keyOf(gameId, id)); n++) id = `${wanted}-${n}`
  return id
}

export function describeItem(
  draft: Draft,
  key: string,
  fields: Partial<Pick<Item, 'name' | 'class' | 'tags' | 'focus'>>,
): void {
  const item = draft.project.items.get(key)
  if (item) draft.put('items', key, { ...item, ...fields })
}

/** A generated item that someone has edited is a hybrid. */
export function setContent(draft: Draft, key: string, content: unknown): void {
  const item = draft.project.items.get(key)
  if (!item || item.content === content) return
  const itemClass = item.class === 'generated' ? 'hybrid' : item.class
  draft.put('items', key, { ...item, content, class: itemClass, stored: undefined, unread: undefined })
}

/** Drops the labels that were read with these items, so that the next save writes the measured ones. */
export function refreshLabels(draft: Draft, keys: Iterable<string>): void {
  for (const key of keys) {
    const item = draft.project.items.get(key)
    if (item?.stored) draft.put('items', key, { ...item, stored: undefined })
  }
}

/** Slots that name a removed item stay, and are reported, so that a ramp never changes unseen. */
export function removeItems(draft: Draft, keys: Iterable<string>): void {
  for (const key of keys) {
    draft.remove('items', key)
    draft.remove('overrides', key)
  }
}
