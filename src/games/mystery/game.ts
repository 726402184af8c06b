import type { Game } from '../../core/game'
import { caseSchema } from './case'
import { BUNDLED_MODEL, mysteryModelSchema, type MysteryModel } from './model'
import { mysteryScoring, withMysteryScoring } from './scoring'
import { MECHANICS, MYSTERY, TIER_IDS, TIERS } from './terms'

export const game: Game<MysteryModel, never> = {
  id: MYSTERY,
  name: 'Mystery',
  order: 3,
  noun: 'case',
  engineVersion: 1,
  contentSchema: caseSchema,
  modelSchema: mysteryModelSchema,
  bundledModel: BUNDLED_MODEL,
  mechanics: MECHANICS,
  ladder: ({ profiles }) =>
    TIERS.map((tier) => ({
      id: TIER_IDS[tier],
      label: profiles[tier].name,
      definition: profiles[tier].description,
    })),
  scoring: mysteryScoring,
  withScoring: withMysteryScoring,
  measureSettings: ({ profiles, solverNodeBudget }) => ({ profiles, solverNodeBudget }),
  loadEngine: async () => (await import('./engine')).engine,
}
