import * as z from 'zod'
import { count } from '#core/text'
import { ASSUMPTIONS } from '../children'
import { curvesSchema, within } from '../curves'
import type { Study } from '../population'
import { sweetSpotSchema } from '../sweet-spot'
import { UNSETTLED_IDS } from './unsettled'

const upTo = (max: number) => z.number().min(0).max(max)
const positive = (max: number) => z.number().positive().max(max)

/** The base numbers are those of the middle child at the log's mean difficulty, where every curve is 0. */
const modelSchema = z.looseObject({
  typicalSeconds: positive(1e12),
  paceSpread: upTo(20),
  timeNoise: upTo(20),
  mistakeRate: upTo(1e4),
  pauseRate: upTo(1e4),
  /** 0 where the times already hold the pauses. */
  pauseSeconds: upTo(1e12),
  secondsBetweenLevels: upTo(300),
  quitTendency: within(100),
  learningRate: within(1),
  learningWidth: positive(1e6),
  curves: curvesSchema,
})

const playSchema = z.looseObject({
  sweetSpotShare: upTo(1),
  /** Of completed levels, as are the mistakes. */
  medianSeconds: z.number().min(0),
  mistakes: z.number().min(0),
  quitShare: upTo(1),
})
export type Play = z.infer<typeof playSchema>

const forecastSchema = playSchema.extend({
  /** How far the forecast of a child's share of levels in the sweet spot is out, on average. */
  childError: upTo(1),
})

const heldOutSchema = z.looseObject({
  children: z.int().min(1),
  attempts: z.int().min(1),
  sweetSpot: sweetSpotSchema,
  logged: playSchema,
  fitted: forecastSchema,
  assumed: forecastSchema,
})
export type HeldOut = z.infer<typeof heldOutSchema>

export const DEFAULT_NAME = 'Fitted children'

/** Simulated children that were fitted to a log. It names no child, and holds no attempt. */
export const populationSchema = z.looseObject({
  formatVersion: z.literal(1),
  name: z.string().trim().min(1).max(80),
  children: z.int().min(1),
  attempts: z.int().min(1),
  /** All but the easiest and the hardest 2% of the attempts lie between `from` and `to`. */
  difficulty: z.looseObject({ from: upTo(1), mean: upTo(1), to: upTo(1) }),
  unsettled: z.array(z.looseObject({ id: z.enum(UNSETTLED_IDS), reason: z.string().max(200) })).max(20),
  /** How a fit without some of the children forecast their play. */
  heldOut: heldOutSchema,
  /** Equal in size, and from the least able to the most. */
  cohorts: z.array(z.looseObject({ ability: within(20), spread: upTo(20) })).length(5),
  model: modelSchema,
})
export type FittedPopulation = z.infer<typeof populationSchema>

/** The part of a population that a simulation needs. */
export type Simulable = Pick<FittedPopulation, 'cohorts' | 'model'>

const FITTED_COHORTS = [
  { id: 'weakest', name: 'Weakest fifth' },
  { id: 'weaker', name: 'Weaker fifth' },
  { id: 'middle', name: 'Middle fifth' },
  { id: 'stronger', name: 'Stronger fifth' },
  { id: 'strongest', name: 'Strongest fifth' },
] as const

export type Children = Pick<Study, 'cohorts' | 'assumptions'>

/** Form from level to level is part of the fitted noise, so these children have no wobble. */
export function childrenOf({ cohorts, model }: Simulable): Children {
  const { quitTendency, learningRate, ...shared } = model
  return {
    assumptions: { ...ASSUMPTIONS, ...shared },
    cohorts: FITTED_COHORTS.map(({ id, name }, at) => ({
      id,
      traits: {
        formatVersion: 1,
        name,
        description: 'Drawn from the children that were fitted to a log.',
        ability: cohorts[at]!.ability,
        spread: cohorts[at]!.spread,
        wobble: 0,
        learningRate,
        quitTendency,
        breakAfter: 0,
        breakDays: 0,
        breakCost: 0,
      },
    })),
  }
}

export function describeBasis({
  children,
  attempts,
}: Pick<FittedPopulation, 'children' | 'attempts'>): string {
  return `${count(attempts, 'attempt')} by ${count(children, 'child', 'children')}`
}
