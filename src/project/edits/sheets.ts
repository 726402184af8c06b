import { sameJson } from '../../core/json'
import { MAIN_TRACK } from '../../core/track'
import { slug } from '../../core/text'
import { findGame } from '../../games/registry'
import type { Level } from '../../games/table/content'
import { TABLE } from '../../games/table/game'
import type { TableModel } from '../../games/table/model'
import { compareLevels } from '../../games/table/revision'
import type { Draft } from '../edit'
import { itemKey, itemsOf, keyOf, tracksOf, type Project } from '../project'
import { saveModel } from './games'
import { addItems, removeItems } from './items'

/** A longer sheet is a pool to pick from, rather than the order of play. */
const MAX_FIRST_TRACK = 500

/** An id that is safe as a folder's name, and that no other game has or could have. */
export function freeGameId(project: Pick<Project, 'games'>, name: string): string {
  const stem = slug(name).replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, '$1-game') || 'game'
  let id = stem
  for (let n = 2; project.games.has(id) || findGame(id); n++) id = `${stem}-${n}`
  return id
}

export function addTableGame(draft: Draft, id: string, name: string, model: TableModel): void {
  draft.put('games', id, { id, type: TABLE, name, model, earlierModels: [] })
}

export function renameGame(draft: Draft, id: string, name: string): void {
  const game = draft.project.games.get(id)
  if (game) draft.put('games', id, { ...game, name })
}

export interface SheetImport {
  levels: readonly Level[]
  model: TableModel
  /** Whether to remove the items that the sheet no longer has. Their slots stay, and are reported. */
  removeMissing?: boolean
}

/** Brings a game in line with a sheet. Items keep their tags, overrides and slots; their order is the sheet's. */
export function importSheet(
  draft: Draft,
  gameId: string,
  { levels, model, removeMissing }: SheetImport,
): void {
  const game = draft.project.games.get(gameId)
  if (!game) return
  const held = itemsOf(draft.project, gameId)
  const { added, changed, missing } = compareLevels(held, levels)
  addItems(
    draft,
    gameId,
    added.map(({ id, name, content }) => ({ id, name, content })),
  )
  for (const { before, after } of changed) {
    const renamed = after.name !== after.id
    draft.put('items', itemKey(before), {
      ...before,
      name: renamed ? after.name : before.name,
      content: after.content,
    })
  }
  if (removeMissing) removeItems(draft, missing.map(itemKey))
  for (const [order, { id }] of [...levels, ...missing].entries()) {
    const item = draft.project.items.get(keyOf(gameId, id))
    if (item && item.order !== order) draft.put('items', itemKey(item), { ...item, order })
  }

  // A game that has only had playtest data has rated nothing, so its first real model is no new version.
  if (held.length === 0 && game.earlierModels.length === 0) draft.put('games', gameId, { ...game, model })
  else if (!sameJson(model, game.model)) saveModel(draft, gameId, model)

  if (held.length === 0 && tracksOf(draft.project, gameId).length === 0 && levels.length <= MAX_FIRST_TRACK) {
    const slots = levels.map(({ id }, at) => ({ id: `row-${at + 1}`, itemId: id }))
    draft.put('tracks', keyOf(gameId, MAIN_TRACK), {
      game: gameId,
      id: MAIN_TRACK,
      title: 'Main',
      order: 0,
      slots,
    })
  }
}
