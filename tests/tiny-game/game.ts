import * as z from 'zod'
import type { Game } from '#core/game'
import { modelSchema } from '#core/model'
import { wordSchema, type Word } from './engine/word'

const TIERS = [
  { id: 'easy', label: 'Easy', min: 0, max: 24 },
  { id: 'normal', label: 'Normal', min: 25, max: 49 },
  { id: 'hard', label: 'Hard', min: 50, max: 74 },
  { id: 'expert', label: 'Expert', min: 75, max: 100 },
]

const wordModelSchema = modelSchema.extend({ minLetters: z.number(), maxLetters: z.number() })

/** A spelling game, in which a word is as hard as it is long. */
export const game: Game<Word, z.infer<typeof wordModelSchema>> = {
  id: 'words',
  name: 'Words',
  engineVersion: 1,
  contentSchema: wordSchema,
  modelSchema: wordModelSchema,
  bundledModel: {
    schemaVersion: 1,
    modelVersion: 'v1',
    minLetters: 0,
    maxLetters: 20,
    rampPolicy: {
      allowCooldownInMain: true,
      cooldownMaxTierDrop: 1,
      allowConsecutiveCooldown: false,
      requireHardBeforeExpert: true,
    },
    overridePolicy: { noteRequiredMaxDelta: 1, reviewRequiredAboveDelta: 1, requireEvidenceForReview: true },
  },
  noun: () => 'word',
  mechanics: () => [],
  ladder: () => TIERS.map(({ id, label }) => ({ id, label })),
  scoring(model) {
    const letters = { id: 'letters', label: 'Letters', weight: 1 }
    return {
      parts: [{ ...letters, metrics: [{ ...letters, min: model.minLetters, max: model.maxLetters }] }],
      axes: [{ ...letters, parts: [letters.id] }],
      tierBounds: TIERS.map(({ id, min, max }) => ({ tier: id, min, max })),
    }
  },
  withScoring(model, { parts }) {
    const { min, max } = parts[0]!.metrics[0]!
    return { ...model, minLetters: min, maxLetters: max }
  },
  measureSettings: () => null,
  loadEngine: async () => (await import('./engine/engine')).engine,
}
