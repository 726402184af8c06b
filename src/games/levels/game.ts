import type { Game } from '#core/game'
import type { LevelDetail } from './engine/evaluate'
import { BUNDLED_MODEL, levelModelSchema, settingsOf, type LevelModel } from './engine/model'
import { packSchema, type Pack } from './engine/pack'
import { levelScoring, withLevelScoring } from './engine/scoring'
import { MECHANICS, TIERS } from './engine/terms'
import { loader } from './project/loader/loader'
import { acceptModel, modelFaults } from './project/loader/model'
import { LEVEL_FILES } from './project/paths'

export const LEVELS = 'levels'

export type LevelGame = Game<Pack, LevelModel, LevelDetail>

export const game: LevelGame = {
  id: LEVELS,
  name: 'Levels',
  engineVersion: 3,
  contentSchema: packSchema,
  modelSchema: levelModelSchema,
  bundledModel: BUNDLED_MODEL,
  ownFiles: LEVEL_FILES,
  loader,
  hasGenerator: true,
  noun: () => 'level',
  mechanics: () => MECHANICS,
  ladder: () => [...TIERS],
  scoring: levelScoring,
  withScoring: (model, scoring) => acceptModel(withLevelScoring(model, scoring)),
  modelProblems: (model) => modelFaults(acceptModel(model)),
  measureSettings: settingsOf,
  loadExporter: async () => (await import('./engine/exporter')).exporter,
  loadEngine: async () => (await import('./engine/engine')).engine,
}
