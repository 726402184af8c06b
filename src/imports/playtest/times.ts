import type { Problem } from '#core/result'
import { isBlank } from '../sheet/cells'
import { dateColumn } from '../sheet/dates'
import { durationColumn } from '../sheet/durations'
import type { Sheet } from '../sheet/sheet'
import type { Columns } from './mapping'

interface TimeReader {
  /** Seconds; nothing where the row has no time, and NaN where it cannot be read. */
  read: (cells: readonly string[]) => number | undefined
  notes: Problem[]
}

/** Takes a row's time from its duration, or else from its start and end. */
export function timeReader(sheet: Sheet, { time, startedAt, endedAt }: Columns): TimeReader {
  if (time !== undefined) {
    const { read, notes } = durationColumn(sheet, time)
    return { notes, read: (cells) => (isBlank(cells[time]!) ? undefined : (read(cells[time]!) ?? NaN)) }
  }
  if (startedAt === undefined || endedAt === undefined) return { read: () => undefined, notes: [] }
  const [starts, ends] = [dateColumn(sheet, startedAt), dateColumn(sheet, endedAt)]
  if (!starts.ok || !ends.ok) {
    const cause = 'The dates could have the day or the month first, so no times are worked out from them'
    return { read: () => undefined, notes: [{ cause, fix: 'Write dates as 2024-01-31.' }] }
  }
  return {
    notes: [],
    read(cells) {
      const [start, end] = [cells[startedAt]!, cells[endedAt]!]
      if (isBlank(start) || isBlank(end)) return undefined
      return ((ends.value.read(end) ?? NaN) - (starts.value.read(start) ?? NaN)) / 1000
    },
  }
}
