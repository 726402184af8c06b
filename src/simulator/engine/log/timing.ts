// When each attempt began and how long it took, from any two of its start, its end and its duration.
import { outcomeOf, wordingOf } from '#imports/meanings'
import type { Names } from '#imports/names'
import { say, warn } from '#imports/reading'
import { mergeRecipes, type Recipe, type TimeUnit } from '#imports/recipe'
import { eachStep, sequenceOf, type Sequence } from '#imports/sequence'
import { describeColumns } from '#imports/sheet/columns'
import type { Column } from '#imports/sheet/table'
import {
  dateOrderPhrase,
  describeSeconds,
  inUnit,
  isImplausible,
  likelyUnit,
  SECONDS_IN,
  typicalOf,
} from '#imports/times'
import { clockFaults, clockOf, clockSentences, dateOrderOf, edgePhrase, type LogClock } from './clock'
import { holdsOnlyDays } from './columns'
import { durationFault, overlapsOf, readLengths } from './durations'
import { columnOf, fieldPhrase, type CellFault, type FieldReading, type LogSource } from './fields'
import { closeUp, restartSentence, startsAgain } from './gaps'

export interface Timing extends FieldReading {
  /** Each child's rows in the order of play. */
  sequence: Sequence
  /** Absent with `problems`. Both are in seconds. */
  times?: {
    starts: Float64Array
    durations: Float64Array
    faultsAt: (row: number) => (CellFault | undefined)[]
  }
}

export function readTiming(source: LogSource, players: Names): Timing {
  const order = (clock?: Float64Array) => sequenceOf(players.ofRow, players.names.length, clock)
  const inFileOrder = order()
  const [start, end] = [clockOf(source, 'startedAt'), clockOf(source, 'endedAt')]
  if (!start.ok || !end.ok) {
    const phrase = fieldPhrase(source, start.ok ? 'endedAt' : 'startedAt')
    const sentences = [warn`Dates have ${dateOrderPhrase(undefined)} in ${phrase}. Choose which.`]
    return {
      sequence: inFileOrder,
      sentences,
      problems: start.ok ? (end.ok ? [] : end.problems) : start.problems,
    }
  }
  const clock = start.value ?? end.value
  const lengths = columnOf(source, 'duration')
  if (lengths ? !clock && !source.columns.startedAt : !start.value || !end.value)
    return { sequence: inFileOrder, ...missingTimes(source) }

  const counting = source.recipe.counting?.startedAt
  const restarts =
    clock?.kind === 'own' && (counting ? counting === 'count' : startsAgain(clock, inFileOrder))
  // A row with no time is left out, and must not keep its child's others from being sorted.
  const sequence = clock && !restarts ? order(clock.seconds.map((moment) => moment || 0)) : inFileOrder
  const read = lengths
    ? withDurations(source, lengths, clock, sequence)
    : betweenClocks(source, start.value!, end.value!)
  const { starts, durations, sentences } = read
  if (!clock || restarts || isDayClock(clock)) closeUp(starts, durations, sequence, restarts)
  if (clock && isDayClock(clock))
    sentences.push(
      warn`The dates have no time of day, so a child’s attempts of one day are taken to follow each other at once.`,
    )
  if (restarts || (counting && clock?.kind === 'own')) sentences.push(restartSentence(restarts, counting))

  const lengthColumn = lengths ?? end.value!.column
  const clocks = [clock, lengths ? undefined : end.value].flatMap((each) => (each ? clockFaults(each) : []))
  function faultsAt(row: number) {
    const faults = clocks.map((faultAt) => faultAt(row))
    const isExplained = !lengths && faults.some(Boolean)
    return [...faults, isExplained ? undefined : durationFault(durations[row]!, lengthColumn, !lengths)]
  }
  const settings = { ...read.settings, dateFormat: clock && dateOrderOf(source, clock.column) }
  return { sequence, sentences, settings, times: { starts, durations, faultsAt } }
}

interface Spans extends FieldReading {
  starts: Float64Array
  durations: Float64Array
}

function isDayClock({ kind, column }: LogClock): boolean {
  return kind === 'date' && holdsOnlyDays(column)
}

function withDurations(
  source: LogSource,
  column: Column,
  written: LogClock | undefined,
  sequence: Sequence,
): Spans {
  const isSure = written && !written.isUnitOpen && !isDayClock(written)
  const moments = isSure ? { seconds: written.seconds, isEnd: written.field === 'endedAt' } : undefined
  const { seconds: durations, ...lengths } = readLengths(source, column, sequence, moments)
  if (!written) {
    const phrase = fieldPhrase(source, 'startedAt')
    const sentences = [
      say`With ${phrase} for the start, attempts follow each other at once.`,
      ...lengths.sentences,
    ]
    return { starts: new Float64Array(durations.length), durations, sentences, settings: lengths.settings }
  }

  const clock = written.isUnitOpen ? inUnit(written, fittingUnit(written, durations, sequence)) : written
  const overlaps = (isEnd: boolean) => overlapsOf({ seconds: clock.seconds, isEnd }, durations, sequence)
  // Many games stamp a row when they write it, which is after the attempt.
  const isUnsaid = !source.recipe.columns?.startedAt && wordingOf(clock.column.header).verb !== 'start'
  const followsStarts = source.columns.outcome?.[0]?.values.some((cell) => outcomeOf(cell) === 'start')
  const fitsOnlyAsEnd = overlaps(true).overlaps === 0 && (followsStarts || overlaps(false).overlaps >= 2)
  const isEnd = clock.field === 'endedAt' || (isUnsaid && fitsOnlyAsEnd)
  const edge = isEnd ? 'endedAt' : 'startedAt'
  const sentences = [...clockSentences(source, clock, edgePhrase(source, clock, edge)), ...lengths.sentences]
  if (edge !== clock.field && !followsStarts)
    sentences.splice(1, 0, say`As starts, those times would make attempts overlap.`)
  const headers = source.columns[clock.field]!.map(({ header }) => header)
  const settings: Recipe = { columns: { [edge]: headers }, units: clock.unit ? { [edge]: clock.unit } : {} }
  const starts = clock.seconds.map((moment, row) => (isEnd ? moment - durations[row]! : moment))
  return { starts, durations, sentences, settings: mergeRecipes(lengths.settings ?? {}, settings) }
}

/** The shortest unit in which the time from one attempt to the next is about their length, or more. */
function fittingUnit({ seconds, field }: LogClock, durations: Float64Array, sequence: Sequence): TimeUnit {
  const ratios: number[] = []
  eachStep(sequence, (before, row) => {
    const ratio = (seconds[row]! - seconds[before]!) / durations[field === 'endedAt' ? row : before]!
    if (ratio > 0 && ratio < Infinity) ratios.push(ratio)
  })
  // Breaks make most gaps say little, and the very shortest may be a repeated row.
  const tight = ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 10)] ?? NaN
  return (['ms', 's', 'min'] as const).find((unit) => tight * SECONDS_IN[unit] >= 0.3) ?? 's'
}

function betweenClocks(source: LogSource, first: LogClock, second: LogClock): Spans {
  const between = (from: LogClock, to: LogClock) =>
    to.seconds.map((moment, row) => {
      const seconds = moment - from.seconds[row]!
      // A time of day is the next one after the start, which may be past midnight.
      const day = SECONDS_IN.days
      return Number((to.kind === 'time of day' ? ((seconds % day) + day) % day : seconds).toFixed(3))
    })
  const named = [first, second].find((clock) => clock.unit && !clock.isUnitOpen)?.unit
  const unit = named ?? likelyUnit(typicalOf(between(first, second)), '')
  const [start, end] = [first, second].map((clock) =>
    clock.isUnitOpen ? { ...inUnit(clock, unit), isUnitOpen: false } : clock,
  )
  const durations = between(start!, end!)
  const typical = typicalOf(durations)
  const lasts = Number.isNaN(typical)
    ? 'no time can be told'
    : `the median attempt lasts ${describeSeconds(typical)}`
  const sentences = [
    ...clockSentences(source, start!, 'starts'),
    (isImplausible(typical) ? warn : say)`It ends at ${fieldPhrase(source, 'endedAt')}, so ${lasts}.`,
  ]
  const settings = start!.unit && end!.unit ? { units: { startedAt: start!.unit, endedAt: end!.unit } } : {}
  return { starts: start!.seconds.slice(), durations, sentences, settings }
}

function missingTimes(source: LogSource): FieldReading {
  const has = (field: 'startedAt' | 'endedAt' | 'duration') => Boolean(source.columns[field]?.length)
  const missing = [
    has('startedAt') || has('endedAt') ? [] : '"startedAt"',
    has('duration') ? [] : '"duration"',
  ].flat()
  const cause =
    missing.length > 1
      ? `The columns ${missing.join(' and ')} are missing`
      : `The column ${missing[0]} is missing`
  const needed =
    'A log needs two of "startedAt", "endedAt" and "duration", and may have "player", "mistakes", "longPauses" and "quit".'
  const start = fieldPhrase(source, 'startedAt', 'none: attempts follow each other')
  const tell = (field: 'startedAt' | 'duration') => (missing.includes(`"${field}"`) ? warn : say)
  return {
    sentences: [
      tell(
        'startedAt',
      )`The start of an attempt is in ${start}, and its end in ${fieldPhrase(source, 'endedAt')}.`,
      tell('duration')`Its duration is in ${fieldPhrase(source, 'duration')}.`,
    ],
    problems: [
      { cause, fix: `${needed} ${describeColumns(source.table.columns.map(({ header }) => header))}` },
    ],
  }
}
