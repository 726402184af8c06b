import * as z from 'zod'
import { modelSchema } from '#core/model'
import { tierBoundsFault } from '#core/scoring'
import bundled from '../../../../public/data/difficulty.model.v1.json'
import { TIERS } from './terms'

const weight = z.number().min(0)
const bound = z.looseObject({ min: z.int(), max: z.int() })
const range = z
  .looseObject({ min: z.number(), max: z.number(), scale: z.enum(['linear', 'log']).optional() })
  .refine(({ min, max }) => max > min, '"max" must be greater than "min"')
  .refine(({ min, scale }) => scale !== 'log' || min >= 0, 'A log range cannot start below 0')

const gatesSchema = z.looseObject({
  minSolutionLength: z.int().min(0),
  allowStraightWalk: z.boolean(),
  /** Doing without a mechanic must cost at least this many actions, for it to count as needed. */
  minMechanicSaving: z.int().min(1),
  maxSimilarity: z.number().min(0).max(1),
})

const settingsSchema = z.object({
  surveyCap: z.int().min(1).max(1_000_000),
  exposureMargin: z.int().min(0).max(256),
  solverNodeBudget: z.int().min(1).max(5_000_000),
  qualityGates: gatesSchema,
})

const generatorSchema = z.looseObject({
  /** Drafts that may be tried for one level. */
  draftBudget: z.int().min(1).max(1_000_000),
  /** The solver's budget for one draft. */
  nodeBudget: z.int().min(1).max(5_000_000),
})

/** Metrics that the game's own model does not know, with the weights that bring them in. */
const OPTIONAL_METRICS = [
  ['watchedShare', 'detectionWatchedShare'],
  ['operationDensity', 'interactionOperationDensity'],
] as const

export const levelModelSchema = modelSchema
  .extend({
    normalization: z.looseObject({
      shortestSolutionLength: range,
      visitedNodes: range,
      deadEndRatio: range,
      requiredRiftCount: range,
      requiredPushPullCount: range,
      enemyExposureEvents: range,
      paradoxFragilityCount: range,
      timeDepth: range,
      watchedShare: range.optional(),
      operationDensity: range.optional(),
    }),
    scoreWeights: z.looseObject({
      path: weight,
      branch: weight,
      temporal: weight,
      detection: weight,
      interaction: weight,
      paradox: weight,
    }),
    dimensionWeights: z.looseObject({
      branchVisitedNodes: weight,
      branchDeadEndRatio: weight,
      temporalRiftCount: weight,
      temporalTimeDepth: weight,
      detectionExposureEvents: weight.optional(),
      detectionWatchedShare: weight.optional(),
      interactionPushPullCount: weight.optional(),
      interactionOperationDensity: weight.optional(),
    }),
    tierBounds: z.looseObject({ easy: bound, normal: bound, hard: bound, expert: bound }),
    ...settingsSchema.partial().shape,
    qualityGates: gatesSchema.partial().optional(),
    generator: generatorSchema.partial().optional(),
  })
  .superRefine((model, context) => {
    const fault = tierBoundsFault(TIERS.map(({ id }) => ({ ...model.tierBounds[id], tier: id })))
    if (fault) context.addIssue({ code: 'custom', path: ['tierBounds'], message: fault })
    for (const [metric, weightName] of OPTIONAL_METRICS) {
      if (!model.dimensionWeights[weightName] || model.normalization[metric]) continue
      const message = `"${weightName}" gives this metric a weight, so it needs a range`
      context.addIssue({ code: 'custom', path: ['normalization', metric], message })
    }
  })

export type LevelModel = z.infer<typeof levelModelSchema>
export type Settings = z.infer<typeof settingsSchema>
export type QualityGates = z.infer<typeof gatesSchema>
type GeneratorSettings = z.infer<typeof generatorSchema>

export const BUNDLED_MODEL = bundled as LevelModel

/** What measuring reads from a model. Whatever the model leaves out comes from the bundled one. */
export function settingsOf(model: LevelModel): Settings {
  return {
    surveyCap: model.surveyCap ?? bundled.surveyCap,
    exposureMargin: model.exposureMargin ?? bundled.exposureMargin,
    solverNodeBudget: model.solverNodeBudget ?? bundled.solverNodeBudget,
    qualityGates: { ...bundled.qualityGates, ...model.qualityGates },
  }
}

export function generatorSettingsOf(model: LevelModel): GeneratorSettings {
  return { ...bundled.generator, ...model.generator }
}
