import * as z from 'zod'
import { isDate, isFirstDate, MAX_DAYS, WEEKDAYS } from '#core/calendar'
import { defineCollection } from '#project/collection'

const DATE = 'Expected a date on the calendar, as YYYY-MM-DD'

const exportedDaySchema = z.looseObject({
  date: z.string().refine(isDate, DATE),
  canonical: z.string().regex(/^[0-9]{81}$/, 'Expected a canonical form, which has 81 digits'),
})

export const calendarSettingsSchema = z.looseObject({
  version: z.literal(1),
  from: z.string().refine(isFirstDate, DATE),
  days: z.int().min(1).max(MAX_DAYS),
  /** The track that the puzzles come from. Without it, they come from the whole library. */
  track: z.string().optional(),
  /** Without it, the week is chosen to suit the puzzles. */
  week: z.record(z.enum(WEEKDAYS), z.string()).optional(),
  /** The tracks whose puzzles must not appear. */
  excludedTracks: z.array(z.string()),
  strict: z.boolean().optional(),
  /** The puzzles that the page has exported, oldest first. None is given to another date. */
  exported: z.array(exportedDaySchema).optional(),
})

export type CalendarSettings = z.infer<typeof calendarSettingsSchema>

/** By game id. */
export const calendars = defineCollection('calendars', calendarSettingsSchema)
