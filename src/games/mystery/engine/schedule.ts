import * as z from 'zod'
import { weekdayOf, type Weekday } from '#core/calendar'
import { tierSchema, type MysteryModel } from './model'
import type { Tier } from './terms'

export const dateChangesSchema = z.looseObject({
  version: z.literal(1),
  /** Dates that depart from the weekly pattern. */
  dates: z.record(
    z.string(),
    z.looseObject({ tier: tierSchema.optional(), seed: z.int().min(0).optional() }),
  ),
})

export type DateChanges = z.infer<typeof dateChangesSchema>['dates']

export interface Day {
  date: string
  weekday: Weekday
  tier: Tier
  seed: number
}

/** The date's digits are its seed: 2027-03-14 has the case of seed 20270314. */
export function dayOf(date: string, model: MysteryModel, changes: DateChanges = {}): Day {
  const weekday = weekdayOf(date)
  const { tier = model.weeklySchedule[weekday], seed = Number(date.replaceAll('-', '')) } =
    changes[date] ?? {}
  return { date, weekday, tier, seed }
}
