import { weekdayOf } from './calendar'
import { makeCsv, type CsvCell } from './csv'

/** A row for each date. One that has nothing keeps its row, so that a feed made from the file shows the gap. */
export function calendarCsv<Day extends { date: string }>(
  days: readonly Day[],
  columns: Record<string, (day: Day) => CsvCell>,
): string {
  const cells = Object.values(columns)
  return makeCsv([
    ['date', 'weekday', ...Object.keys(columns)],
    ...days.map((day) => [day.date, weekdayOf(day.date), ...cells.map((cellOf) => cellOf(day))]),
  ])
}
