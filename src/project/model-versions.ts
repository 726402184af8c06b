import { hashOf } from '#core/hash'
import { sameJson } from '#core/json'
import { nextModelVersion, type Model } from '#core/model'
import type { Draft } from './edit'
import { merge } from './merge'
import type { Project, ProjectGame } from './project'

// A version's name never changes its meaning, even after an undo or a restore has taken that version away, because
// it may have been exported. A header, which no file holds, then keeps the name from being used again.

const RETIRED = 'retired-model/'

/** Oldest first. */
export function versionsOf(game: ProjectGame | undefined): Model[] {
  return game ? [...game.earlierModels, game.model] : []
}

export function upcomingModelVersion({ headers }: Pick<Project, 'headers'>, game: ProjectGame): string {
  const prefix = `${RETIRED}${game.id}/`
  const retired = [...headers.keys()].flatMap((key) =>
    key.startsWith(prefix) ? key.slice(prefix.length) : [],
  )
  const taken = [...retired, ...game.earlierModels.map(({ modelVersion }) => modelVersion)]
  return nextModelVersion(game.model.modelVersion, taken)
}

/** Makes `model` the current one, under its own name if that has never meant another, and else under the next. */
export function withVersion(project: Pick<Project, 'headers'>, game: ProjectGame, model: Model): ProjectGame {
  const isTaken =
    versionsOf(game).some(({ modelVersion }) => modelVersion === model.modelVersion) ||
    reusesRetiredName(project, game.id, model)
  return {
    ...game,
    model: isTaken ? { ...model, modelVersion: upcomingModelVersion(project, game) } : model,
    earlierModels: versionsOf(game),
  }
}

export function reusesRetiredName(
  { headers }: Pick<Project, 'headers'>,
  gameId: string,
  model: Model,
): boolean {
  const retired = headers.get(`${RETIRED}${gameId}/${model.modelVersion}`)
  return retired !== undefined && retired.hash !== hashOf(model)
}

/** Retires each version that the project had `before` and has no longer. */
export function retireVersions(draft: Draft, before: Pick<Project, 'games' | 'headers'>): void {
  for (const [key, header] of before.headers) if (key.startsWith(RETIRED)) draft.put('headers', key, header)
  for (const [id, game] of draft.project.games) {
    for (const model of versionsOf(before.games.get(id))) {
      if (versionsOf(game).some((kept) => sameJson(kept, model))) continue
      draft.put('headers', `${RETIRED}${id}/${model.modelVersion}`, { hash: hashOf(model) })
    }
  }
}

/**
 * A draft's changes to `base`, made to the game's current model. Nothing is left once a later version has them all.
 * A draft of one `field` is taken whole, as half of one script and half of another is no script.
 */
export function rebaseDraft(game: ProjectGame, base: Model, draft: Model, field?: string): Model | undefined {
  const over = (version: Model) =>
    field ? { ...version, [field]: draft[field] } : (merge(base, draft, version).value as Model)
  const versions = versionsOf(game)
  const since = versions.slice(versions.findLastIndex((version) => sameJson(version, base)))
  return since.some((version) => sameJson(over(version), version)) ? undefined : over(game.model)
}
