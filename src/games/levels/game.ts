import type { Game } from '../../core/game'
import type { Action } from './actions'
import { BUNDLED_MODEL, levelModelSchema, settingsOf, type LevelModel } from './model'
import { packSchema } from './pack'
import { levelScoring, withLevelScoring } from './scoring'
import { MECHANICS, TIERS } from './terms'

/** Present when the pack is solved. */
export interface LevelDetail {
  /** It is proved that no shorter solution exists. */
  optimal: boolean
  solution: readonly Action[]
}

export const game: Game<LevelModel, LevelDetail> = {
  id: 'levels',
  name: 'Levels',
  order: 0,
  noun: 'level',
  engineVersion: 1,
  contentSchema: packSchema,
  modelSchema: levelModelSchema,
  bundledModel: BUNDLED_MODEL,
  mechanics: MECHANICS,
  ladder: () => [...TIERS],
  scoring: levelScoring,
  withScoring: withLevelScoring,
  measureSettings: settingsOf,
  loadEngine: async () => (await import('./engine')).engine,
}
