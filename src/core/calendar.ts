// A date here is a day on the calendar, written YYYY-MM-DD. All arithmetic is in UTC, so no time zone can move it.
import { DAY_MS } from './time'

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const

export type Weekday = (typeof WEEKDAYS)[number]

/** The longest schedule: ten years. */
export const MAX_DAYS = 3660

export function isDate(text: string): boolean {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
}

/** The longest schedule from such a date still ends in a year of four digits. */
export function isFirstDate(text: string): boolean {
  return isDate(text) && text < '9900'
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10)
}

export function weekdayOf(date: string): Weekday {
  return WEEKDAYS[(new Date(date).getUTCDay() + 6) % 7]!
}

export function datesFrom(first: string, days: number): string[] {
  return Array.from({ length: days }, (_, day) => addDays(first, day))
}

/** The dates of a month, given as YYYY-MM. */
export function datesIn(month: string): string[] {
  return datesFrom(`${month}-01`, 31).filter((date) => date.startsWith(month))
}
