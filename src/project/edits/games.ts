import { nextModelVersion, type Model } from '../../core/model'
import { collection as playtests } from '../collections/playtests'
import type { Draft } from '../edit'
import { itemKey, itemsOf, tracksOf, keyOf, type ProjectGame } from '../project'
import { refreshLabels, removeItems } from './items'

export function upcomingModelVersion({ model, earlierModels }: ProjectGame): string {
  return nextModelVersion(
    model.modelVersion,
    earlierModels.map((earlier) => earlier.modelVersion),
  )
}

/** Makes `model` the game's next version. The one that it replaces stays available. */
export function saveModel(draft: Draft, gameId: string, model: Model): void {
  const game = draft.project.games.get(gameId)
  if (!game) return
  draft.put('games', gameId, {
    ...game,
    model: { ...model, modelVersion: upcomingModelVersion(game) },
    earlierModels: [...game.earlierModels, game.model],
  })
  refreshLabels(draft, itemsOf(draft.project, gameId).map(itemKey))
}

/** Removes a game that a designer added, with its items, overrides, tracks and playtests. */
export function removeGame(draft: Draft, gameId: string): void {
  removeItems(draft, itemsOf(draft.project, gameId).map(itemKey))
  for (const track of tracksOf(draft.project, gameId)) draft.remove('tracks', keyOf(gameId, track.id))
  playtests.remove(draft, gameId)
  draft.remove('games', gameId)
}
