import * as z from 'zod'
import { curvesSchema } from './curves'

const between = (min: number, max: number) => z.number().min(min).max(max)

/** A kind of child. Abilities are on the scale of difficulty. */
export const traitsSchema = z.looseObject({
  formatVersion: z.literal(1),
  name: z.string().trim().min(1).max(80),
  description: z.string().max(400),
  ability: between(0, 1),
  /** Standard deviations: of ability between children, and of one child's form from level to level. */
  spread: between(0, 0.3),
  wobble: between(0, 0.3),
  learningRate: between(0, 0.02),
  /** The log odds of quitting a level that fits. */
  quitTendency: between(-10, 2),
  /** The level after which the child stays away; 0 for never. */
  breakAfter: z.int().min(0).max(10_000),
  breakDays: between(0, 365),
  breakCost: between(0, 1),
})
export type Traits = z.infer<typeof traitsSchema>

const luckSchema = z.object({
  cohort: z.string().max(80),
  seed: z.string().max(40),
  child: z.int().min(1).max(1_000_000),
})

/** A child as it is saved or exported: its traits, and the three values from which its luck is drawn. */
export const childFileSchema = traitsSchema.extend({ luck: luckSchema.optional() })
export type ChildFile = z.infer<typeof childFileSchema>

/** How every simulated child responds to a level that is too hard or too easy. */
export const assumptionsSchema = z.looseObject({
  typicalSeconds: between(1, 300),
  timeSlope: between(0, 6),
  paceSpread: between(0, 1),
  timeNoise: between(0, 1),
  pauseSeconds: between(1, 300),
  secondsBetweenLevels: between(0, 300),
  mistakeRate: between(0, 5),
  pauseRate: between(0, 1),
  errorSlope: between(0, 6),
  frustration: between(0, 20),
  boredom: between(0, 20),
  boredBelow: between(0, 1),
  learningWidth: between(0.001, 1),
  breakFade: between(0, 1),
  /** The ability that an opening hint lends for one level. */
  hintHelp: between(0, 0.5),
  /** Only fitted children have them. */
  curves: curvesSchema.optional(),
})
export type Assumptions = z.infer<typeof assumptionsSchema>
