import type { Game } from '#core/game'
import type { Action } from './engine/actions'
import { BUNDLED_MODEL, levelModelSchema, settingsOf, type LevelModel } from './engine/model'
import { packSchema, type Pack } from './engine/pack'
import { levelScoring, withLevelScoring } from './engine/scoring'
import { MECHANICS, TIERS } from './engine/terms'
import { LEVEL_FILES } from './project/paths'

/** Present when the pack is solved. */
export interface LevelDetail {
  /** It is proved that no shorter solution exists. */
  optimal: boolean
  solution: readonly Action[]
}

export const LEVELS = 'levels'

export type LevelGame = Game<Pack, LevelModel, LevelDetail>

export const game: LevelGame = {
  id: LEVELS,
  name: 'Levels',
  engineVersion: 1,
  contentSchema: packSchema,
  modelSchema: levelModelSchema,
  bundledModel: BUNDLED_MODEL,
  ownFiles: LEVEL_FILES,
  hasGenerator: true,
  noun: () => 'level',
  mechanics: () => MECHANICS,
  ladder: () => [...TIERS],
  scoring: levelScoring,
  withScoring: withLevelScoring,
  measureSettings: settingsOf,
  loadEngine: async () => (await import('./engine/engine')).engine,
}
