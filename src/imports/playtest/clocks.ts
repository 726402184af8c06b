import { median } from '#core/statistics/summary'
import { headerWords } from '../sheet/columns'
import { sampleCells, shareOf, type Column } from '../sheet/table'
import { clockKind, holdsTimesOfDay, readClock, readDurations } from '../times'
import { holdsFlags } from './contents'
import { has, nominees, propose, unusedColumns, type Log } from './log'

const isBare = (cell: string) => /^[\d.,]+(e\+?\d+)?$/i.test(cell)

/** Finds a start and an end, the moment of each row, and a first choice for the duration. */
export function proposeClocks(log: Log): void {
  const { table } = log
  const starts = log.fields.startedAt ?? nominees(log, 'startedAt')
  const ends = log.fields.endedAt ?? nominees(log, 'endedAt')
  const [pair] = starts.flatMap((start) =>
    ends.flatMap((end) => (comesBefore(log, start, end) ? { start, end } : [])),
  )
  if (pair) {
    propose(log, 'startedAt', pair.start)
    propose(log, 'endedAt', pair.end)
  }

  const moments = unusedColumns(log).filter((column) => holdsMoments(log, column))
  const [date] = moments
    .filter((column) => clockKind(table, column) === 'date')
    .sort((a, b) => b.values.length - a.values.length)
  const hour = moments.find((column) => clockKind(table, column) === 'time of day')
  const lacksHour = date && shareOf(date, (cell) => cell.includes(':') || isBare(cell)) < 0.5
  const [own] = nominees(log, 'clock').filter((column) => clockKind(table, column) === 'own')
  const clock = date && hour && lacksHour ? [date, hour] : [date ?? hour ?? own ?? []].flat()
  if (!has(log, 'clock')) propose(log, 'clock', ...clock)
  if (!has(log, 'time')) propose(log, 'time', ...durationNominees(log).slice(0, 1))
}

export function durationNominees(log: Log): Column[] {
  const isDuration = (column: Column) =>
    !holdsMoments(log, column) && readDurations(log.table, column).seconds.some((seconds) => seconds >= 0)
  return nominees(log, 'time').filter(isDuration)
}

/** A bare number could be anything, so it takes a header that speaks of time, too. */
function holdsMoments({ table }: Log, column: Column): boolean {
  const kind = clockKind(table, column)
  if (kind === 'time of day') return holdsTimesOfDay(column)
  if (kind !== 'date') return false
  if (shareOf(column, isBare) < 0.5) return true
  const words = headerWords(column.header)
  const isStamp = median(sampleCells(column).map(Number).filter(Boolean)) > 1e7
  return /date|stamp|\b(ts|dt|at|day)\b/.test(words) || (isStamp && /time|\bt\b/.test(words))
}

function comesBefore({ table }: Log, start: Column, end: Column): boolean {
  const kind = clockKind(table, start)
  if (start === end || !kind || kind !== clockKind(table, end) || holdsFlags(start)) return false
  if (kind !== 'own') return true
  const [from, to] = [readClock(table, start), readClock(table, end)]
  if (!from.ok || !to.ok) return false
  const later = from.value.seconds.filter((seconds, row) => seconds < to.value.seconds[row]!)
  const isTimeLike = /^(start|begin)$|\b(t|ts|at|time|ms|s|sec|secs|seconds|clock)\b/.test(
    headerWords(start.header),
  )
  return isTimeLike && later.length >= 0.8 * table.lines.length
}
