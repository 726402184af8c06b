import type { Game } from './game'
import { isJsonObject, parseJson, sameJson } from './json'
import type { Model } from './model'
import { fail, type Problem, type Result } from './result'
import { jsonPath, parseWith } from './schema'
import { metricsOf, tierBoundsFault } from './scoring'

export const MAX_MODEL_BYTES = 1_000_000

export interface ModelChange {
  /** A JSON path into the model's file. */
  path: string
  before: unknown
  after: unknown
}

/** Every value in which two models differ, apart from their versions. */
export function modelChanges(before: Model, after: Model): ModelChange[] {
  return changesWithin([], before, { ...after, modelVersion: before.modelVersion })
}

function changesWithin(path: PropertyKey[], before: unknown, after: unknown): ModelChange[] {
  if (sameJson(before, after)) return []
  if (isJsonObject(before) && isJsonObject(after)) {
    const [was, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))]
    return [...new Set([...was.keys(), ...now.keys()])].flatMap((key) =>
      changesWithin([...path, key], was.get(key), now.get(key)),
    )
  }
  if (
    Array.isArray(before) &&
    Array.isArray(after) &&
    before.length === after.length &&
    before.every(isJsonObject)
  ) {
    // An entry's id says more than its position does.
    return before.flatMap((entry, at) =>
      changesWithin([...path, typeof entry.id === 'string' ? entry.id : at], entry, after[at]),
    )
  }
  return [{ path: jsonPath(path), before, after }]
}

/** Why this cannot be saved as the game's model, if it cannot. */
export function modelProblems(game: Game, candidate: unknown): Problem[] {
  const parsed = parseWith(game.modelSchema, candidate)
  if (!parsed.ok) return parsed.problems
  const scoring = game.scoring(parsed.value)
  const empty = metricsOf(scoring).filter(({ min, max }) => !(max > min))
  const boundsFault = scoring.tierBounds && tierBoundsFault(scoring.tierBounds)
  const weightless = scoring.parts.length > 0 && scoring.parts.every(({ weight }) => weight === 0)
  return [
    ...empty.map(({ label }) => ({ place: label, cause: 'The range must end above its start' })),
    ...(boundsFault ? [{ cause: boundsFault }] : []),
    ...(weightless ? [{ cause: 'At least one part needs a weight above 0' }] : []),
    ...(game.modelProblems?.(parsed.value) ?? []),
  ]
}

/** The model in a file, with its fields in the file's own order. */
export function parseModel(game: Game, text: string): Result<Model> {
  const json = parseJson(text)
  if (!json.ok) return json
  const problems = modelProblems(game, json.value)
  return problems.length > 0 ? fail(problems) : { ok: true, value: json.value as Model }
}
