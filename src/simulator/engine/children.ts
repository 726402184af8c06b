import * as z from 'zod'
import { seededRandom } from '#core/random'
import { unwrap } from '#core/result'
import { parseWith } from '#core/schema'
import model from '../../../public/data/adaptive/children.v1.json'
import { sweetSpotSchema } from './sweet-spot'
import { assumptionsSchema, traitsSchema } from './traits'

const modelSchema = z.looseObject({
  formatVersion: z.literal(1),
  sweetSpot: sweetSpotSchema,
  assumptions: assumptionsSchema,
  scenarios: z.record(z.string(), traitsSchema),
})

const bundled = unwrap(parseWith(modelSchema, model))

export const ASSUMPTIONS = bundled.assumptions
export const SCENARIOS = new Map(Object.entries(bundled.scenarios))
export const SWEET_SPOT = bundled.sweetSpot

/** Where each of a level's draws lies among its `DRAWS_PER_LEVEL`. The first two are normal, the rest uniform. */
export const DRAW = { wobble: 0, time: 1, mistakes: 2, pauses: 3, quit: 4, quitPoint: 5 } as const
export const DRAWS_PER_LEVEL = 6

/** All of one child's luck, drawn before play, so that every controller meets the same child on the same day. */
export interface Luck {
  ability: number
  pace: number
  draws: Float64Array
}

/** Which child: `cohort` keeps the kinds of child in one population independent of each other. */
interface ChildId {
  seed: number | string
  cohort: string
  child: number
}

/** A longer session begins with the same luck as a shorter one. */
export function drawLuck({ seed, cohort, child }: ChildId, levels: number): Luck {
  const random = seededRandom(seed, cohort, child)
  const luck = {
    ability: random.normal(),
    pace: random.normal(),
    draws: new Float64Array(levels * DRAWS_PER_LEVEL),
  }
  const { draws } = luck
  for (let at = 0; at < draws.length; at += DRAWS_PER_LEVEL) {
    for (let draw = 0; draw <= DRAW.time; draw++) draws[at + draw] = random.normal()
    for (let draw = DRAW.time + 1; draw < DRAWS_PER_LEVEL; draw++) draws[at + draw] = random.float()
  }
  return luck
}
