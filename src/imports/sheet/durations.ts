import { headerWords } from './columns'
import { numberColumn, type ColumnReader, type Columns } from './numbers'

const UNITS: [name: RegExp, seconds: number][] = [
  [/^(ms|msecs?|millis|milliseconds?)$/, 0.001],
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, 3600],
]

function secondsIn(unit: string): number | undefined {
  return UNITS.find(([name]) => name.test(unit))?.[1]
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
      total += Number(amount.replace(',', '.')) * (secondsIn(unit) ?? NaN)
      return ''
    })
  return rest === '' && !Number.isNaN(total) ? total : undefined
}

/** Reads one column's durations as seconds. A bare number is in the unit that the header names, or seconds. */
export function durationColumn(sheet: Columns, at: number): ColumnReader<number> {
  const numbers = numberColumn(sheet, at)
  // "min time" is a minimum, so "min" is a unit only at the end.
  const words = headerWords(sheet.columns[at] ?? '').split(' ')
  const named = words.filter((word, place) => word.length > 3 || place === words.length - 1)
  const bare = secondsIn(numbers.unit) ?? named.map(secondsIn).findLast(Boolean) ?? 1
  const isTime = numbers.unit === '' || secondsIn(numbers.unit) !== undefined
  return {
    notes: numbers.notes,
    read(cell) {
      const value = isTime ? numbers.read(cell) : undefined
      if (value === undefined) return parseClock(cell) ?? parseSpelled(cell)
      return bare < 1 ? value / 1000 : value * bare
    },
  }
}
