import { sameJson } from '#core/json'
import { inSourceChapters, withAddedItems } from '#core/ramp/source-order'
import { MAIN_TRACK } from '#core/track'
import type { Recipe } from '#imports/recipe'
import type { Draft } from '#project/edit'
import { saveModel } from '#project/edits/games'
import { addItems, orderItems, removeItems } from '#project/edits/items'
import { keepRecipe } from '#project/edits/recipes'
import { changeSlots } from '#project/edits/tracks'
import { itemKey, itemsOf, keyOf, rubricFor, tracksOf } from '#project/project'
import type { Level } from '../engine/content'
import type { TableModel } from '../engine/model'
import { ratesAlike } from '../engine/model-edits'
import { compareLevels } from '../engine/revision'
import { getsTrack, holdsAll, sourceEntries } from '../engine/track-places'
import { game as tableGame } from '../game'

interface SheetImport {
  /** Under the ids and names that they are to have in the game. */
  levels: readonly Level[]
  model: TableModel
  recipe: Recipe
  /** Whether new levels stay out of the main track. */
  keepTracks?: boolean
  /** Whether to remove the items that the sheet no longer has. Their slots stay, and are reported. */
  removeMissing?: boolean
}

/** Brings a game in line with a sheet. Items keep their tags, overrides and slots; their order is the sheet's. */
export function importSheet(
  draft: Draft,
  gameId: string,
  { levels, model, recipe, keepTracks, removeMissing }: SheetImport,
): void {
  const game = draft.project.games.get(gameId)
  if (!game) return
  const held = itemsOf(draft.project, gameId)
  const { added, changed, missing } = compareLevels(held, levels, model)
  addItems(
    draft,
    gameId,
    added.map(({ id, name, content }) => ({ id, name, content })),
  )
  for (const { before, after } of changed)
    draft.put('items', itemKey(before), { ...before, name: after.name, content: after.content })
  if (removeMissing) removeItems(draft, missing.map(itemKey))
  orderItems(
    draft,
    gameId,
    [...levels, ...missing].map(({ id }) => id),
  )

  const earlier = rubricFor(draft.project, tableGame, gameId).model
  // A game that has only had playtest data has rated nothing, so its first real model is no new version.
  if (earlier.metrics.length > 0 && !ratesAlike(model, earlier)) saveModel(draft, gameId, model)
  else if (!sameJson(model, earlier)) draft.put('games', gameId, { ...game, model })
  keepRecipe(draft, gameId, recipe)

  const source = sourceEntries(levels, model)
  if (!keepTracks && added.length > 0) {
    changeSlots(draft, keyOf(gameId, MAIN_TRACK), (slots) =>
      holdsAll(slots, held) ? withAddedItems(slots, source, new Set(added.map(({ id }) => id))) : slots,
    )
  }
  if (held.length === 0 && tracksOf(draft.project, gameId).length === 0 && getsTrack(source)) {
    const slots = levels.map(({ id }, at) => ({ id: `row-${at + 1}`, itemId: id }))
    draft.put('tracks', keyOf(gameId, MAIN_TRACK), {
      game: gameId,
      id: MAIN_TRACK,
      title: 'Main',
      order: 0,
      slots: inSourceChapters(slots, source),
    })
  }
}
