import type { Item } from '#core/item'
import { isJsonObject } from '#core/json'
import type { Draft } from '../edit'
import { itemKey, itemsOf, keyOf, rubricIn, type Project } from '../project'

export type NewItem = Pick<Item, 'id' | 'name' | 'content'> &
  Partial<Pick<Item, 'class' | 'tags' | 'focus' | 'source'>>

/** Adds items after the game's last one. An id that is taken replaces that item; see `freeItemId`. */
export function addItems(draft: Draft, gameId: string, items: readonly NewItem[]): void {
  let order = nextOrder(draft.project.items, gameId)
  for (const item of items) {
    const added: Item = {
      ...item,
      content: accepted(draft.project, gameId, item.content),
      game: gameId,
      order: order++,
      class: item.class ?? 'curated',
      tags: item.tags ?? [],
    }
    draft.put('items', itemKey(added), added)
  }
}

/** Content in a form that the game's own program loads. */
function accepted(project: Project, gameId: string, content: unknown, before?: unknown): unknown {
  const loader = project.games.has(gameId) ? rubricIn(project, gameId).game.loader : undefined
  return loader ? loader.acceptContent(content, before, project.files) : content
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

/** Puts a game's items in the order of these ids. */
export function orderItems(draft: Draft, gameId: string, ids: readonly string[]): void {
  for (const [order, id] of ids.entries()) {
    const item = draft.project.items.get(keyOf(gameId, id))
    if (item && item.order !== order) draft.put('items', itemKey(item), { ...item, order })
  }
}

/** `wanted`, or `wanted-2` and so on if the game already has it. */
export function freeItemId(project: Pick<Project, 'items'>, gameId: string, wanted: string): string {
  let id = wanted
  for (let n = 2; project.items.has(keyOf(gameId, id)); n++) id = `${wanted}-${n}`
  return id
}

/** The items under ids that neither the project nor another of them has. */
export function withFreeIds(
  project: Pick<Project, 'items'>,
  gameId: string,
  items: readonly NewItem[],
): NewItem[] {
  const taken = new Set<string>()
  return items.map((item) => {
    let id = freeItemId(project, gameId, item.id)
    for (let n = 2; taken.has(id); n++) id = freeItemId(project, gameId, `${item.id}-${n}`)
    taken.add(id)
    return { ...item, id }
  })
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
export function setContent(draft: Draft, key: string, edited: unknown): void {
  const item = draft.project.items.get(key)
  const content = item && accepted(draft.project, item.game, edited, item.content)
  if (!item || item.content === content) return
  const itemClass = item.class === 'generated' ? 'hybrid' : item.class
  draft.put('items', key, { ...item, content, class: itemClass, stored: undefined, unread: undefined })
}

/** Drops the labels that were read with these items, so that the next save writes the measured ones. An unread item keeps its own. */
export function refreshLabels(draft: Draft, keys: Iterable<string>): void {
  for (const key of keys) {
    const item = draft.project.items.get(key)
    if (item?.stored && !item.unread) draft.put('items', key, { ...item, stored: undefined })
  }
}

/** Slots that name a removed item stay, and are reported, so that a ramp never changes unseen. */
export function removeItems(draft: Draft, keys: Iterable<string>): void {
  const gameIds = new Set<string | undefined>()
  for (const key of keys) {
    gameIds.add(draft.project.items.get(key)?.game)
    draft.remove('items', key)
    draft.remove('overrides', key)
  }
  for (const { id } of draft.project.games.values()) if (gameIds.has(id)) dropUnusedAttachments(draft, id)
}

export function dropUnusedAttachments(draft: Draft, gameId: string): void {
  const { attachments } = rubricIn(draft.project, gameId).game
  if (!attachments) return
  const key = `${attachments.kind}/${gameId}`
  const document = draft.project.documents.get(key)
  const held = isJsonObject(document) && document[attachments.kind]
  if (!isJsonObject(held)) return
  const used = new Set(itemsOf(draft.project, gameId).flatMap(({ content }) => attachments.usedBy(content)))
  const kept = Object.entries(held).filter(([id]) => used.has(id))
  if (kept.length === 0) draft.remove('documents', key)
  else if (kept.length < Object.keys(held).length)
    draft.put('documents', key, { [attachments.kind]: Object.fromEntries(kept) })
}
