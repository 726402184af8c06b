import { findGame } from '#core/game'
import type { Model } from '#core/model'
import { slug } from '#core/text'
import type { Draft } from '../edit'
import { upcomingModelVersion, withVersion } from '../model-versions'
import { playtests, playtestsOf } from '../playtests'
import { itemKey, itemsOf, keyOf, rubricIn, tracksOf, type Project, type ProjectGame } from '../project'
import { recipes } from '../recipes'
import { targetCurves } from '../target-curves'
import { waivers } from '../waivers'
import { refreshLabels, removeItems } from './items'

/** An id that is safe as a folder's name, and that no other game has or could have. */
export function freeGameId(project: Pick<Project, 'catalogue' | 'games'>, name: string): string {
  const stem = slug(name).replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, '$1-game') || 'game'
  let id = stem
  for (let n = 2; project.games.has(id) || findGame(project.catalogue, id); n++) id = `${stem}-${n}`
  return id
}

export function addGame(draft: Draft, game: Omit<ProjectGame, 'earlierModels'>): void {
  draft.put('games', game.id, { ...game, earlierModels: [] })
}

export function renameGame(draft: Draft, id: string, name: string): void {
  const game = draft.project.games.get(id)
  if (game) draft.put('games', id, { ...game, name })
}

/** Makes `model` the game's next version. The one that it replaces stays available. */
export function saveModel(draft: Draft, gameId: string, model: Model): void {
  const game = draft.project.games.get(gameId)
  if (!game) return
  const modelVersion = upcomingModelVersion(draft.project, game)
  const accepted = rubricIn(draft.project, gameId).game.loader?.acceptModel(model) ?? model
  draft.put('games', gameId, withVersion(draft.project, game, { ...accepted, modelVersion }))
  refreshLabels(draft, itemsOf(draft.project, gameId).map(itemKey))
}

/** Removes a game that a designer added, with its items, overrides, tracks, target curves, playtests, recipes and waivers. */
export function removeGame(draft: Draft, gameId: string): void {
  removeItems(draft, itemsOf(draft.project, gameId).map(itemKey))
  for (const track of tracksOf(draft.project, gameId)) draft.remove('tracks', keyOf(gameId, track.id))
  for (const { id } of targetCurves.all(draft.project))
    if (id.startsWith(`${gameId}/`)) targetCurves.remove(draft, id)
  for (const { id } of playtestsOf(draft.project, gameId)) playtests.remove(draft, id)
  recipes.remove(draft, gameId)
  for (const { id, value } of waivers.all(draft.project))
    if (value.gameId === gameId) waivers.remove(draft, id)
  draft.remove('games', gameId)
}
