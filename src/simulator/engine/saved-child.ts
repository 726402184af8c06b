import * as z from 'zod'
import { sameJson } from '#core/json'
import { CUSTOM_COHORT } from './population'
import { DEFAULT_SETUP, type Setup } from './setup'
import { traitsSchema, type Traits } from './traits'

const luckSchema = z.object({
  cohort: z.string().max(80),
  seed: z.string().max(40),
  child: z.int().min(1).max(1_000_000),
})

/** A child as it is saved or exported: its traits, and the three values from which its luck is drawn. */
export const childFileSchema = traitsSchema.extend({ luck: luckSchema.optional() })

type Child = Pick<Setup, 'traits' | 'cohort' | 'seed' | 'child'>

/** Older files name no luck. They get the one that they had when chosen in a fresh simulator. */
const UNNAMED_LUCK = { cohort: CUSTOM_COHORT, seed: DEFAULT_SETUP.seed, child: DEFAULT_SETUP.child }

export function makeChildFile({ traits, cohort, seed, child }: Child): Traits {
  return { ...traits, luck: { cohort, seed, child } }
}

/** The part of a setup that gives this child's run again, whatever was on show before. */
export function parseChildFile({ luck, ...traits }: Traits): Child {
  return { traits, ...(luckSchema.safeParse(luck).data ?? UNNAMED_LUCK) }
}

export function isSameChild(a: Traits, b: Traits): boolean {
  return sameJson(parseChildFile(a), parseChildFile(b))
}
