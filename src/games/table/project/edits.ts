import { sameJson } from '#core/json'
import { MAIN_TRACK } from '#core/track'
import type { Draft } from '#project/edit'
import { saveModel } from '#project/edits/games'
import { addItems, orderItems, removeItems } from '#project/edits/items'
import { itemKey, itemsOf, keyOf, rubricFor, tracksOf } from '#project/project'
import type { Level } from '../engine/content'
import type { TableModel } from '../engine/model'
import { compareLevels } from '../engine/revision'
import { game as tableGame } from '../game'

/** A longer sheet is a pool to pick from, rather than the order of play. */
const MAX_FIRST_TRACK = 500

interface SheetImport {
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
  for (const { before, after, cells } of changed) {
    // A name that was typed in the studio stays until the sheet changes that very cell.
    const renamed =
      after.name !== after.id && cells.some((cell) => cell.after.replace(/\s+/g, ' ') === after.name)
    draft.put('items', itemKey(before), {
      ...before,
      name: renamed ? after.name : before.name,
      content: after.content,
    })
  }
  if (removeMissing) removeItems(draft, missing.map(itemKey))
  orderItems(
    draft,
    gameId,
    [...levels, ...missing].map(({ id }) => id),
  )

  // A game that has only had playtest data has rated nothing, so its first real model is no new version.
  if (rubricFor(draft.project, tableGame, gameId).model.metrics.length === 0)
    draft.put('games', gameId, { ...game, model })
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
