import * as z from 'zod'
import { DAY_MS } from '#core/time'
import { tierSchema, WEEKDAYS, type MysteryModel, type Weekday } from './model'
import type { Tier } from './terms'

// A date here is a day on the calendar, written YYYY-MM-DD. All arithmetic is in UTC, so no time zone can move it.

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

export function isDate(text: string): boolean {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10)
}

function weekdayOf(date: string): Weekday {
  return WEEKDAYS[(new Date(date).getUTCDay() + 6) % 7]!
}

export function datesFrom(first: string, days: number): string[] {
  return Array.from({ length: days }, (_, day) => addDays(first, day))
}

/** The dates of a month, given as YYYY-MM. */
export function datesIn(month: string): string[] {
  return datesFrom(`${month}-01`, 31).filter((date) => date.startsWith(month))
}

/** The date's digits are its seed: 2027-03-14 has the case of seed 20270314. */
export function dayOf(date: string, model: MysteryModel, changes: DateChanges = {}): Day {
  const weekday = weekdayOf(date)
  const { tier = model.weeklySchedule[weekday], seed = Number(date.replaceAll('-', '')) } =
    changes[date] ?? {}
  return { date, weekday, tier, seed }
}
