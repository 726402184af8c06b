import * as z from 'zod'
import { modelSchema } from '#core/model'
import { OPTIONAL_TECHNIQUES, TECHNIQUE_IDS } from './techniques'

const technique = z.enum(TECHNIQUE_IDS)
const clues = z.int().min(17).max(81)

/** The largest caps that a config may set. They bound the work of one step. */
export const CAP_LIMITS = { maxChainLength: 500, maxBranchDepth: 8, maxBranchNodes: 2000 } as const

const capsSchema = z.looseObject({
  maxChainLength: z.int().min(0).max(CAP_LIMITS.maxChainLength).optional(),
  maxBranchDepth: z.int().min(0).max(CAP_LIMITS.maxBranchDepth).optional(),
  maxBranchNodes: z.int().min(0).max(CAP_LIMITS.maxBranchNodes).optional(),
})

const tierSchema = z.looseObject({
  id: z.string().regex(/^[a-z][a-z0-9-]*$/, 'A tier id is a word in lower case'),
  label: z.string().min(1),
  definition: z.string().optional(),
  clues: z
    .looseObject({ min: clues, max: clues })
    .refine(({ min, max }) => min <= max, 'The fewest clues must not be more than the most'),
  /** The techniques that it allows beyond those of the tier below. */
  adds: z.array(technique),
  signature: z.array(technique),
  /** A cap that is not restated is inherited from the tier below. */
  caps: z.partialRecord(technique, capsSchema),
  maxAverageCandidates: z.number().min(1).max(10),
  maxStallRuns: z.int().min(0),
})

const isDistinct = (values: string[]) => new Set(values).size === values.length

const contractSchema = z.looseObject({
  /** Use one order for all tiers, and take the tier of the highest technique that it happens to use. */
  literalOrder: z.boolean(),
  /** Buckets of techniques, cheapest first. */
  order: z
    .array(z.array(technique))
    .refine(
      (buckets) => isDistinct(buckets.flat()) && buckets.flat().length === TECHNIQUE_IDS.length,
      `The order must name each of the ${TECHNIQUE_IDS.length} techniques once`,
    ),
  disabled: z.array(z.enum(OPTIONAL_TECHNIQUES)),
  clueTolerance: z.int().min(0).max(10),
  tiers: z
    .array(tierSchema)
    .min(1)
    .max(12)
    .refine((tiers) => isDistinct(tiers.map((tier) => tier.id)), 'Two tiers have the same id')
    .refine((tiers) => isDistinct(tiers.flatMap((tier) => tier.adds)), 'Two tiers add the same technique'),
})

const scoredMetricSchema = z.looseObject({
  id: z.string(),
  weight: z.number(),
  min: z.number(),
  max: z.number(),
  scale: z.enum(['linear', 'log']).optional(),
  inverted: z.boolean().optional(),
})

const scoreSchema = z.looseObject({
  offset: z.number(),
  parts: z.array(z.looseObject({ id: z.string(), weight: z.number(), metrics: z.array(scoredMetricSchema) })),
})

export const sudokuModelSchema = modelSchema.extend({ contract: contractSchema, score: scoreSchema })

export type TierConfig = z.infer<typeof tierSchema>
export type ContractConfig = z.infer<typeof contractSchema>
export type SudokuModel = z.infer<typeof sudokuModelSchema>
