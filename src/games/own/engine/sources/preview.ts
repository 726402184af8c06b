import { hashOf } from '#core/hash'
import { ok, type Result } from '#core/result'
import { countsIn, metricLimitWarnings } from '../count-metrics'
import type { OwnModel, Recipe, TemplateName } from '../model'
import { proposeModel } from '../proposal'
import { proposeTemplate } from '../templates/templates'
import type { LevelSet, SourceFiles } from './level-set'
import { likeliestGame, type HeldGame } from './likeliest-game'
import { readLevelSet } from './read'

export interface PreviewRequest {
  /** The open project's games that the files could be a newer source of. */
  games: HeldGame[]
  /** The id of the game to update, or empty for a new one. Without it, that is guessed. */
  into?: string
  /** The user's corrections, which go before the recipe of the game to update. */
  recipe?: Recipe
  encoding?: string
}

export interface LevelPreview {
  set: LevelSet
  /** Of each level's content, which spares the page that work. */
  hashes: string[]
  into: string
  /** The rules that the symbols fit. */
  template?: TemplateName
  /** The model for these levels without rules. */
  countsModel: OwnModel
  counted: { id: string; label: string; min: number; max: number }[]
}

/** All that can be said of a designer's files without running any rules. */
export async function previewLevels(
  files: SourceFiles,
  request: PreviewRequest,
): Promise<Result<LevelPreview>> {
  const { games, recipe, encoding } = request
  // A first reading serves only to guess the game.
  const first = request.into === undefined ? readLevelSet(files, recipe, {}, encoding) : undefined
  const into = request.into ?? (first?.ok ? likeliestGame(first.value, games) : undefined) ?? ''
  const earlier = games.find(({ id }) => id === into)?.recipe
  const read = first && !earlier ? first : readLevelSet(files, recipe, earlier, encoding)
  if (!read.ok) return read
  const set = read.value

  const levels = set.levels.map(({ content }) => content)
  const { ids, labelOf, valuesOf } = countsIn(levels, set.symbolNames)
  const countsModel = await proposeModel(set, undefined, () => Promise.resolve([]))
  const cut = into ? [] : metricLimitWarnings(countsModel, levels)
  return ok({
    set: { ...set, warnings: [...set.warnings, ...cut] },
    hashes: levels.map(hashOf),
    into,
    template: proposeTemplate(levels),
    countsModel,
    counted: ids.map((id) => {
      const values = valuesOf(id).sort((a, b) => a - b)
      return { id, label: labelOf(id), min: values[0]!, max: values.at(-1)! }
    }),
  })
}
