import { median } from '#core/statistics/summary'
import { warn, type Sentence } from '../reading'
import { headerWords } from '../sheet/columns'
import { sampleCells, shareOf, type Column } from '../sheet/table'
import {
  clockKind,
  dateOrderPhrase,
  holdsTimesOfDay,
  readClock,
  readDurations,
  typicalOf,
  type Clock,
} from '../times'
import { holdsFlags } from './contents'
import { columnOf, fieldPhrase, has, nominees, propose, unusedColumns, type Log } from './log'

/** Each start is tried with each end. */
const MAX_TRIED = 6

/** Events reach a server in batches, some time after they happened. */
const isLate = ({ header }: Column) =>
  /\b(server|upload|arriv|receiv|process|insert)/.test(headerWords(header))

const isBare = (cell: string) => /^[\d.,]+(e\+?\d+)?$/i.test(cell)

const CLOCKS = ['clock', 'startedAt', 'endedAt'] as const
type ClockField = (typeof CLOCKS)[number]
const PLAUSIBLE_YEARS = { from: Date.UTC(1990, 0) / 1000, to: Date.UTC(2100, 0) / 1000 }

export interface Clocks extends Partial<Record<ClockField, Clock>> {
  /** The finest of them that is a date, which puts rows in order. */
  dates?: Float64Array
  sentences: Sentence[]
}

/** Finds a start and an end, the moment of each row, and a first choice for the duration. */
export function proposeClocks(log: Log): void {
  const { table } = log
  const starts = log.fields.startedAt ?? nominees(log, 'startedAt')
  const ends = log.fields.endedAt ?? nominees(log, 'endedAt')
  const [pair] = starts.slice(0, MAX_TRIED).flatMap((start) => {
    const end = ends.slice(0, MAX_TRIED).find((each) => comesBefore(log, start, each))
    return end ? { start, end } : []
  })
  if (pair) {
    propose(log, 'startedAt', pair.start)
    propose(log, 'endedAt', pair.end)
  }

  const moments = unusedColumns(log).filter((column) => holdsMoments(log, column))
  const [date] = moments
    .filter((column) => clockKind(table, column) === 'date')
    .sort((a, b) => Number(isLate(a)) - Number(isLate(b)) || b.values.length - a.values.length)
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

export function readClocks(log: Log): Clocks {
  const clocks: Clocks = { sentences: [] }
  const { dateFormat, units } = log.settled
  for (const field of CLOCKS) {
    const column = columnOf(log, field)
    if (!column) continue
    const clock = readClock(log.table, column, dateFormat, units?.[field])
    if (clock.ok) clocks[field] = clock.value
    else
      clocks.sentences.push(
        warn`The dates could have ${dateOrderPhrase(undefined)}, so ${fieldPhrase(log, field)} is not used until you choose.`,
      )
    if (!clock.ok || clock.value.kind !== 'date') continue
    const typical = typicalOf(clock.value.seconds)
    if (typical >= PLAUSIBLE_YEARS.from && typical < PLAUSIBLE_YEARS.to) continue
    const year = Number.isNaN(typical) ? 'no year' : `the year ${new Date(typical * 1000).getUTCFullYear()}`
    clocks.sentences.push(warn`${fieldPhrase(log, field)} gives ${year}. Check that it holds dates.`)
  }
  const dated = [clocks.startedAt, clocks.clock, clocks.endedAt].find((clock) => clock?.kind === 'date')
  return { ...clocks, dates: dated?.seconds }
}
