import type { TimeUnit } from '../recipe'
import { isBlank } from './cells'
import { headerWords } from './columns'
import { numberColumn, type ColumnReader, type Columns } from './numbers'

export interface DurationColumn extends ColumnReader<number> {
  /** Of a bare number. */
  unit: TimeUnit
  /** The header or the cells say what the unit is, so it is no guess. */
  unitIsNamed: boolean
}

export const SECONDS_IN: Record<TimeUnit, number> = { ms: 0.001, s: 1, min: 60, h: 3600, days: 86_400 }

const UNIT_NAMES: [name: RegExp, unit: TimeUnit][] = [
  [/^(ms|msecs?|millis?|millisec(ond)?s?)$/, 'ms'],
  [/^(s|secs?|seconds?)$/, 's'],
  [/^(m|mins?|minutes?)$/, 'min'],
  [/^(h|hrs?|hours?)$/, 'h'],
  [/^(d|days?)$/, 'days'],
]
/** These mean other things too, as in "min time" and "second try". */
const UNIT_ONLY_AT_END = /^(.|min|second|minute|hour)$/

function unitNamed(word: string): TimeUnit | undefined {
  return UNIT_NAMES.find(([name]) => name.test(word))?.[1]
}

/** The unit in `start_ms`, `durationMillis`, `ms_played` or `Time (min) per try`. */
export function unitOfHeader(header: string): TimeUnit | undefined {
  const bracketed = /[([](?:in )?(\p{L}+)\.?[)\]]/u.exec(header.toLowerCase())?.[1]
  const words = headerWords(header)
    .replace(/(time|duration|elapsed|stamp)(?=(ms|msec|millis|secs?|seconds)\b)/, '$1 ')
    .split(' ')
  const named = words.filter((word, at) => {
    if (words[at - 1] === 'per' || word === 'd' || word === 'day') return false
    return !UNIT_ONLY_AT_END.test(word) || at === words.length - 1 || words[at - 1] === 'in'
  })
  return unitNamed(bracketed ?? '') ?? named.map(unitNamed).findLast(Boolean)
}

/** "1:23" is minutes and seconds, and "1:02:03" has hours too. */
export function parseClock(cell: string): number | undefined {
  const match = /^(?:(\d{1,4}):(?=[0-5]?\d:))?(\d{1,4}):([0-5]\d(?:[.,]\d+)?)$/.exec(cell)
  if (!match) return undefined
  const [, hours = '0', minutes = '', seconds = ''] = match
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds.replace(',', '.'))
}

/** "1m 23s", "830 ms", "PT1M23S". */
function parseSpelled(cell: string): number | undefined {
  if (cell.length > 48 || !/[a-z]$/i.test(cell)) return undefined
  let total = 0
  const rest = cell
    .toLowerCase()
    .replace(/^pt/, '')
    .replace(/(\d+(?:\.\d+|,\d{1,2})?) ?([a-z]+) ?/g, (_, amount: string, unit: string) => {
      const named = unitNamed(unit)
      total += Number(amount.replace(',', '.')) * (named ? SECONDS_IN[named] : NaN)
      return ''
    })
  return rest === '' && !Number.isNaN(total) ? total : undefined
}

/**
 * Reads one column's durations as seconds. A bare number is in the given unit, else in the one that the other
 * cells or the header name, else in seconds. A cell that carries a unit keeps it.
 */
export function durationColumn(sheet: Columns, at: number, given?: TimeUnit): DurationColumn {
  const numbers = numberColumn(sheet, at)
  const carried = unitNamed(numbers.unit)
  const named = carried ?? unitOfHeader(sheet.columns[at] ?? '')
  const unit = given ?? named ?? 's'
  const isTime = numbers.unit === '' || carried !== undefined
  const cells = sheet.rows.map((row) => row.cells[at] ?? '').filter((cell) => !isBlank(cell))
  const isWrittenOut = (cell: string) => (parseClock(cell) ?? parseSpelled(cell)) !== undefined
  return {
    notes: numbers.notes,
    unit,
    unitIsNamed:
      named !== undefined ||
      (cells.some(isWrittenOut) && cells.every((cell) => numbers.read(cell) === undefined)),
    read(cell) {
      const value = isTime ? numbers.read(cell) : undefined
      if (value === undefined) return parseClock(cell) ?? parseSpelled(cell)
      const own = carried && cell.toLowerCase().endsWith(numbers.unit) ? carried : unit
      return own === 'ms' ? value / 1000 : value * SECONDS_IN[own]
    },
  }
}
