import type { Game } from '#core/game'
import { caseSchema, type Case } from './engine/case'
import { BUNDLED_MODEL, FIRST_MODEL, mysteryModelSchema, type MysteryModel } from './engine/model'
import { describeProfile, generationProblems } from './engine/profiles'
import { mysteryScoring, withMysteryScoring } from './engine/scoring'
import { MECHANICS, MYSTERY, TIER_IDS, TIERS } from './engine/terms'

export type MysteryGame = Game<Case, MysteryModel, never>

export const game: MysteryGame = {
  id: MYSTERY,
  name: 'Mystery',
  engineVersion: 1,
  contentSchema: caseSchema,
  modelSchema: mysteryModelSchema,
  bundledModel: BUNDLED_MODEL,
  modelBoundDocument: { key: `schedules/${MYSTERY}`, assumed: FIRST_MODEL },
  hasGenerator: true,
  noun: () => 'case',
  mechanics: () => MECHANICS,
  ladder: ({ profiles }) =>
    TIERS.map((tier) => ({
      id: TIER_IDS[tier],
      label: profiles[tier].name,
      definition: describeProfile(profiles[tier]),
    })),
  scoring: mysteryScoring,
  withScoring: withMysteryScoring,
  measureSettings: ({ profiles, solverNodeBudget }) => ({ profiles, solverNodeBudget }),
  modelProblems: generationProblems,
  loadExporter: async () => (await import('./engine/exporter')).exporter,
  loadEngine: async () => (await import('./engine/engine')).engine,
}
