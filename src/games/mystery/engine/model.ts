import * as z from 'zod'
import { WEEKDAYS } from '#core/calendar'
import { modelSchema } from '#core/model'
import bundled from '../../../../public/data/studio/games/mystery/model.json'
import first from '../../../../public/data/studio/games/mystery/models/mystery-v1.json'
import { COVERAGES, SIGNALS, SLIPS, TIERS, TWISTS } from './terms'

export const MAX_RED_HERRINGS = 4
export const MAX_INNOCENT_LIARS = 2
/** For a profile that gives none. Changing it would change the cases of such a model. */
export const DEFAULT_CULPRIT_ITEM_CHANCE = 86

export const tierSchema = z.literal(TIERS)
const percent = z.number().min(0).max(100)
const weight = z.number().min(0).max(1)

const profileSchema = z.looseObject({
  name: z.string().trim().min(1, 'A tier needs a name').max(40),
  /** The designer's own words. What the settings mean is derived from them. */
  description: z.string().max(200),
  /** Only the tier's headline: the distribution decides each case's signal. */
  signalType: z.enum(SIGNALS),
  signalDistribution: z
    .record(z.enum(SIGNALS), percent)
    .refine(
      (shares) => Math.abs(SIGNALS.reduce((total, signal) => total + shares[signal], 0) - 100) < 1e-6,
      'The three signal shares must add up to 100',
    ),
  selfContradiction: z.enum(SLIPS),
  deviceCoverage: z.enum(COVERAGES),
  redHerrings: z.int().min(0).max(MAX_RED_HERRINGS),
  /** The percentage of cases in which the culprit owns an item, where anyone does. */
  culpritItemChance: percent.optional(),
  innocentLiars: z.int().min(0).max(MAX_INNOCENT_LIARS),
  competingNarratives: z.boolean(),
  twistRules: z.array(z.enum(TWISTS)),
  /** The percentage of cases that any one shortcut may win. */
  shortcutLimit: percent,
})

const metricSchema = z
  .looseObject({
    min: z.number(),
    max: z.number(),
    weight,
    scale: z.enum(['linear', 'log']).optional(),
    inverted: z.boolean().optional(),
  })
  .refine(({ min, max }) => min < max, 'The range must end above its start')

export const PART_IDS = ['signal', 'coverage', 'suspects', 'deception', 'effort'] as const
export const METRIC_IDS = [
  'signalSubtlety',
  'deviceGaps',
  'redHerrings',
  'innocentLiars',
  'twists',
  'competingNarrative',
  'cardsRead',
  'proofCards',
] as const

export const mysteryModelSchema = modelSchema.extend({
  profiles: z
    .looseObject({ 1: profileSchema, 2: profileSchema, 3: profileSchema, 4: profileSchema })
    .refine(
      (profiles) => new Set(TIERS.map((tier) => profiles[tier].name.toLowerCase())).size === TIERS.length,
      'Each tier needs a name of its own',
    ),
  weeklySchedule: z.record(z.enum(WEEKDAYS), tierSchema),
  legacyNames: z.record(z.string(), tierSchema),
  /** In percentage points. */
  signalTolerance: percent,
  draftBudget: z.int().min(1).max(200_000),
  solverNodeBudget: z.int().min(1).max(50_000_000),
  scoreWeights: z.record(z.enum(PART_IDS), weight),
  metrics: z.record(z.enum(METRIC_IDS), metricSchema),
})

export type MysteryModel = z.infer<typeof mysteryModelSchema>
export type Profile = z.infer<typeof profileSchema>
export type MetricId = (typeof METRIC_IDS)[number]

export const BUNDLED_MODEL = mysteryModelSchema.parse(bundled)
/** It applies to a folder that holds a schedule and no model file. */
export const FIRST_MODEL = mysteryModelSchema.parse(first)
