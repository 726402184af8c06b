import type { Game } from '#core/game'
import { ladderOf, scoringOf, withScoring } from '#core/metric-model'
import type { OwnDetail } from './engine/detail'
import { levelSchema, type Level } from './engine/level'
import { SOLVER_METRICS } from './engine/metrics'
import { ownModelSchema, scriptOf, type OwnModel } from './engine/model'

export const OWN = 'own'

export type OwnGame = Game<Level, OwnModel, OwnDetail>

/** Any game whose levels are a designer's own grids or maps, solved by a rules script if it has one. */
export const game: OwnGame = {
  id: OWN,
  name: 'Your own game',
  engineVersion: 1,
  contentSchema: levelSchema,
  modelSchema: ownModelSchema,
  guessesDirections: true,
  noun: () => 'level',
  mechanics: () => [],
  ladder: ladderOf,
  scoring: (model) =>
    scoringOf(
      model,
      ({ id }) => SOLVER_METRICS.find((metric) => metric.id === id)?.definition ?? `"${id}" in the level.`,
    ),
  withScoring,
  measureSettings: ({ rules, maxStates }) => rules && [rules, maxStates],
  scriptOf,
  loadEngine: async () => (await import('./engine/engine')).engine,
}
