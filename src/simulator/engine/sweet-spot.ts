import * as z from 'zod'
import type { Attempt } from '#adaptive/rules'

export const MAX_SWEET_SECONDS = 3600

const seconds = z.number().min(0).max(MAX_SWEET_SECONDS)

export const sweetSpotSchema = z
  .looseObject({ from: seconds, to: seconds })
  .refine(({ from, to }) => from < to, { error: 'The sweet spot must end after it starts' })

/** Solve times, both ends included. It belongs to the goal, so that no rule set can score well by moving it. */
export type SweetSpot = z.infer<typeof sweetSpotSchema>

export function inSweetSpot({ from, to }: SweetSpot, { quit, duration }: Attempt): boolean {
  return !quit && duration >= from && duration <= to
}
