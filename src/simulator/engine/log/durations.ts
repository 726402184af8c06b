import { describeProblem } from '#core/result'
import { say, warn, type Sentence } from '#imports/reading'
import { eachStep, type Sequence } from '#imports/sequence'
import { numberColumn } from '#imports/sheet/numbers'
import { asSheet, type Column, type Table } from '#imports/sheet/table'
import {
  describeSeconds,
  inUnit,
  isImplausible,
  readDurations,
  SECONDS_IN,
  typicalOf,
  unitPhrase,
  withLikelyUnit,
  type Times,
} from '#imports/times'
import { fieldPhrase, type CellFault, type FieldReading, type LogSource } from './fields'
import { countingPhrase, increments, isStandardLog, saysRunning, stepsOfGrowth } from './running'

export const MAX_DURATION = 7 * SECONDS_IN.days
const HALF_AN_HOUR = 1800
/** Children do get slower as levels get harder, but not this many times in a row. */
const RISES = { doubtful: 6, sure: 15 }

/** When attempts begin or end, in seconds. */
export interface Moments {
  seconds: Float64Array
  isEnd: boolean
}

/** How many attempts begin before the same child's last one has ended. Stamps are often cut to whole seconds. */
export function overlapsOf({ seconds, isEnd }: Moments, durations: Float64Array, sequence: Sequence) {
  let [steps, overlaps] = [0, 0]
  eachStep(
    sequence,
    (before, row) => {
      steps++
      if (seconds[row]! - seconds[before]! + 1 <= durations[isEnd ? row : before]!) overlaps++
    },
    (row) => !Number.isNaN(seconds[row]) && durations[row]! >= 0,
  )
  return { overlaps, share: overlaps / Math.max(1, steps) }
}

/** Settles the unit, and whether the column is a running total. `moments` are given only where they are sure. */
export function readLengths(
  source: LogSource,
  column: Column,
  sequence: Sequence,
  moments?: Moments,
): FieldReading & { seconds: Float64Array } {
  const { recipe } = source
  const { times: written, notes } = withLikelyMark(source, column)
  const overlaps = ({ seconds }: Times) =>
    moments ? overlapsOf(moments, seconds, sequence) : { overlaps: 0, share: 0 }

  /** Whether attempts of this length would fit between the stamps, and take up most of that time. */
  const fillsGaps = (times: Times) =>
    overlaps(times).overlaps === 0 &&
    overlaps({ seconds: times.seconds.map((each) => 2.5 * each) }).share > 0.5

  function inLikelyUnit(times: Times): Times {
    const likely = withLikelyUnit(times, column.header)
    if (
      likely !== times &&
      likely.unit === 'ms' &&
      fillsGaps(times) &&
      typicalOf(times.seconds) < HALF_AN_HOUR
    )
      return times
    if (!times.isUnitOpen || likely.unit !== 's' || typicalOf(times.seconds) < 200) return likely
    const brief = inUnit(times, 'ms')
    return overlaps(likely).share > 0.5 && overlaps(brief).share < 0.1 ? brief : likely
  }

  const given = recipe.counting?.duration
  const rises = stepsOfGrowth(written.seconds, sequence)
  const added = () => inLikelyUnit({ ...written, seconds: increments(written.seconds, sequence) })
  function addsUp(): boolean {
    if (rises === 0) return false
    const parts = added()
    const whole = written.isUnitOpen ? inUnit(written, parts.unit ?? 's') : written
    const isImpossible =
      overlaps(whole).overlaps >= (saysRunning(column) ? 1 : 2) && overlaps(parts).share < 0.05
    const isSteep = typicalOf(parts.seconds) * rises > typicalOf(whole.seconds)
    const isLong = rises >= (saysRunning(column) ? RISES.doubtful : RISES.sure)
    return isImpossible || (isSteep && isLong && !isStandardLog(source))
  }
  const isRunning = given ? given === 'running' : addsUp()
  const { seconds, unit } = isRunning ? added() : inLikelyUnit(written)

  const phrase = fieldPhrase(source, 'duration')
  const counting = countingPhrase('duration', isRunning)
  const typical = typicalOf(seconds)
  const unitWords = unit ? [' in ', { ...unitPhrase(['duration'], unit), label: 'Unit of the duration' }] : []
  const isOdd = isImplausible(typical) && !recipe.units?.duration
  const sentences: Sentence[] = [...notes]
  if (Number.isNaN(typical)) sentences.push(warn`${phrase} holds no durations.`)
  else if (isOdd)
    sentences.push(
      warn`The median attempt lasts ${describeSeconds(typical)}, which is unlikely. It is read${unitWords} from ${phrase}, ${counting}.`,
    )
  else if (written.isUnitOpen && unit === 'ms' && fillsGaps(written))
    sentences.push(
      warn`The durations are read${unitWords} from ${phrase}, ${counting}, although seconds would fit between the attempts too. The median attempt lasts ${describeSeconds(typical)}.`,
    )
  else if (!given && (isRunning || rises >= RISES.doubtful))
    sentences.push(
      warn`The durations only grow, and are read ${counting} from ${phrase}${unitWords}. The median attempt lasts ${describeSeconds(typical)}.`,
    )
  else
    sentences.push(
      say`${phrase} gives the duration${unitWords} ${counting}, so the median attempt lasts ${describeSeconds(typical)}.`,
    )
  const settings = {
    ...(unit && { units: { duration: unit } }),
    ...(isRunning && { counting: { duration: 'running' as const } }),
  }
  return { seconds, sentences, settings }
}

/** Between semicolons 9,999 may be thousands or thousandths. No level lasts hours, so in seconds it is the latter. */
function withLikelyMark({ table, recipe }: LogSource, column: Column): { times: Times; notes: Sentence[] } {
  const read = (marked: Table) => readDurations(marked, column, recipe.units?.duration)
  const times = read(table)
  const { notes } = numberColumn(asSheet(table, column), 0)
  if (table.delimiter !== ';' || notes.length === 0 || times.unit !== 's')
    return { times, notes: notes.map((note) => warn`${describeProblem(note)}`) }
  const decimal = column.values.some((cell) => cell.includes(',')) ? ',' : '.'
  const note = { ...notes[0]!, cause: `"${decimal}" is read as the decimal mark` }
  return { times: read({ ...table, decimal }), notes: [warn`${describeProblem(note)}`] }
}

export function durationFault(seconds: number, column: Column, isEnd: boolean): CellFault | undefined {
  if (seconds >= 0 && seconds <= MAX_DURATION) return undefined
  if (isEnd)
    return {
      column,
      cause: seconds < 0 ? 'is before the start' : 'is over a week after the start',
      fix: 'Check both times.',
    }
  const cause =
    seconds < 0 ? 'is a negative time' : seconds > 0 ? 'is longer than a week' : 'is not a length of time'
  return { column, cause, fix: 'Give a duration, from 0 up.' }
}
