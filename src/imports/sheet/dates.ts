import { utc } from '@date-fns/utc'
import { parse } from 'date-fns/parse'
import { fail, ok, type Result } from '#core/result'
import { DAY_MS } from '#core/time'
import { quoted } from './columns'
import type { ColumnReader, Columns } from './numbers'
import type { Row } from './records'

export type DateOrder = 'day-first' | 'month-first'

/** Spreadsheets count days from 30 December 1899. */
export const SERIAL_OF_1970 = 25_569
/** .NET counts tenths of a microsecond from the year 1. */
const TICKS_OF_1970 = 621_355_968e9
/** A year of two digits is the one nearest to this. */
const MID_CENTURY = Date.UTC(2050, 0, 1)
const MAX_REMEMBERED_DAYS = 10_000

const ISO = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[-+]\d\d:\d\d)?$/
const COMPACT =
  /^((?:19|20)\d\d)(\d\d)(\d\d)(?:[T_ -]?(\d\d)(\d\d)(?:(\d\d)(?:\.?(\d{3}|(?<=\.)\d+))?)?(Z|[-+]\d\d:?\d\d)?)?$/
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)/
const TIME =
  /(?:T|_|-|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,:](\d+))?)? ?([ap]m)? ?(?:Z|UTC|GMT)?(?:([-+])(\d\d?):?(\d\d)?)?(?: \(.*\))?$/i
/** Unreal Engine's logs and many file names: 2025.03.03-09.00.00. */
const TIME_WITHOUT_COLONS = /(?<=^\d{4}[-.]\d\d[-.]\d\d[-_ T])(\d\d)[-.](\d\d)[-.](\d\d)/

/** A sheet that can be read past its first rows. */
type Scannable = Columns & { scan?: (visit: (row: Row) => void) => unknown }

/**
 * Reads one column's dates and times as milliseconds since 1970. A time without a zone is taken as UTC.
 * `format` is a `DateOrder` or a pattern of date-fns. Without one, it fails for a column of dates such as
 * 01/02/2024 in which none shows whether the day comes first.
 */
export function dateColumn(
  sheet: Scannable,
  at: number,
  format = sheet.dateFormat,
): Result<ColumnReader<number>> {
  if (format === 'day-first' || format === 'month-first') return ok({ notes: [], read: dateReader(format) })
  if (format) return patternColumn(format)
  let order: DateOrder | undefined
  let doubtful: Row | undefined
  function look(row: Row): void {
    const [, first, mark, second] = (!order && YEAR_LAST.exec(row.cells[at] ?? '')) || []
    if (!mark) return
    if (Number(second) > 12) order = 'month-first'
    else if (Number(first) > 12 || mark === '.') order = 'day-first'
    else if (Number(first) !== Number(second)) doubtful ??= row
  }
  sheet.rows.forEach(look)
  if (!order && sheet.rows.some(({ cells }) => YEAR_LAST.test(cells[at] ?? ''))) sheet.scan?.(look)
  if (order || !doubtful) return ok({ notes: [], read: dateReader(order) })
  return fail({
    place: `line ${doubtful.line}, column ${quoted(sheet.columns[at] ?? '')}`,
    cause: `${quoted(doubtful.cells[at]!)} could have the day or the month first`,
    fix: 'Write dates as 2024-01-31, or say which comes first.',
  })
}

function parseAs(text: string, pattern: string): number | undefined {
  const options = { in: utc, useAdditionalDayOfYearTokens: true, useAdditionalWeekYearTokens: true }
  return finite(parse(text, pattern, MID_CENTURY, options).getTime())
}

function finite(moment: number): number | undefined {
  return Number.isNaN(moment) ? undefined : moment
}

function patternColumn(format: string): Result<ColumnReader<number>> {
  // People write YYYY-MM-DDTHH:mm, in which date-fns would see weeks, days of the year and a timestamp.
  const pattern = format.replace(/'[^']*'|Y+|D+|[TZ]/g, (token) =>
    token[0] === "'" ? token : /[TZ]/.test(token) ? `'${token}'` : token.toLowerCase(),
  )
  const unknown = /[^yMdEHhmsSaXxo\P{L}]/u.exec(pattern.replace(/'[^']*'/g, ''))
  if (unknown || !/y/.test(pattern)) {
    return fail({
      cause: `${quoted(format)} is no date format`,
      fix: 'Give day-first, month-first, or a pattern such as "dd/MM/yyyy HH:mm".',
    })
  }
  const usual = dateReader(pattern.indexOf('M') < pattern.indexOf('d') ? 'month-first' : 'day-first')
  function read(cell: string): number | undefined {
    try {
      return parseAs(cell, pattern) ?? usual(cell)
    } catch {
      // date-fns refuses letters that contradict each other, such as HH with a, only when it reaches them.
      return undefined
    }
  }
  return ok({ notes: [], read })
}

/** date-fns reads each day once. `Date.parse`, which is fifty times as quick, reads the time of day. */
function dateReader(order: DateOrder = 'day-first'): (cell: string) => number | undefined {
  const days = new Map<string, number | undefined>()
  function midnightOf(text: string): number | undefined {
    if (days.size > MAX_REMEMBERED_DAYS) days.clear()
    if (!days.has(text)) days.set(text, parseDay(text, order))
    return days.get(text)
  }

  function read(cell: string): number | undefined {
    if (ISO.test(cell)) {
      // `Date.parse` takes 30 February for a day in March.
      if (cell[8]! >= '2' && cell.slice(8, 10) > '28' && midnightOf(cell.slice(0, 10)) === undefined)
        return undefined
      const isZoned = cell.endsWith('Z') || (cell.length > 19 && cell.at(-3) === ':')
      // Without the T, Firefox takes 25:00 for an hour of the next day.
      return finite(Date.parse(cell.replace(' ', 'T') + (isZoned ? '' : 'Z')))
    }
    const [, year, month, day, hour = '00', minute = '00', second = '00', part = '0', zone = ''] =
      COMPACT.exec(cell) ?? []
    if (year) return read(`${year}/${month}/${day} ${hour}:${minute}:${second}.${part}${zone}`)
    if (/^\d+([.,]\d+)?(e\+?\d+)?$/i.test(cell)) return fromNumber(Number(cell.replace(',', '.')))
    const text = cell.replace(TIME_WITHOUT_COLONS, '$1:$2:$3')
    const time = TIME.exec(text)
    const midnight = /\d/.test(text) ? midnightOf(text.slice(0, time?.index)) : undefined
    return midnight === undefined ? undefined : finite(midnight + (time ? timeOfDay(time) : 0))
  }
  return read
}

/** Each shape of a day, once single spaces part it, and the pattern that reads it. */
const DAY_SHAPES: [shape: RegExp, pattern: (order: DateOrder) => string][] = [
  [/^\d{4} \d\d? \d\d?$/, () => 'yyyy M d'],
  [/^\d{4} [a-z]{3} \d\d?$/, () => 'yyyy MMM d'],
  [/^\d\d? \d\d? (\d\d){1,2}$/, (order) => (order === 'month-first' ? 'M d yyyy' : 'd M yyyy')],
  [/^\d\d? [a-z]{3} (\d\d){1,2}$/, () => 'd MMM yyyy'],
  [/^[a-z]{3} \d\d? \d{4}$/, () => 'MMM d yyyy'],
]

function parseDay(written: string, order: DateOrder): number | undefined {
  const text = written
    .toLowerCase()
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)\b|(?<=[a-z]{3})[a-z]+/g, '')
    .replace(/[-/.,\s年月日]+/g, ' ')
    .trim()
  const pattern = DAY_SHAPES.find(([shape]) => shape.test(text))?.[1](order)
  return pattern === undefined
    ? undefined
    : parseAs(text, /\d{4}/.test(text) ? pattern : pattern.replace('yyyy', 'yy'))
}

function timeOfDay(match: RegExpExecArray): number {
  const [, hour, minute, second = '00', part = '0', half, sign = '+', zoneHours = '0', zoneMinutes = '00'] =
    match
  if (half && Number(hour) > 12) return NaN
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : hour
  const zone = `${sign}${zoneHours.padStart(2, '0')}:${zoneMinutes}`
  return Date.parse(`1970-01-01T${String(hours).padStart(2, '0')}:${minute}:${second}.${part}${zone}`)
}

/** The size of a number tells its kind: a spreadsheet's serial day, .NET ticks, or some unit of time since 1970. */
function fromNumber(value: number): number | undefined {
  if (value >= 20_000 && value < 80_000) return Math.round(((value - SERIAL_OF_1970) * DAY_MS) / 1000) * 1000
  if (value < 1e8 || value >= 1e19) return undefined
  if (value > TICKS_OF_1970 && value < 66e16) return Math.round((value - TICKS_OF_1970) / 1e4)
  return Math.round(value < 1e11 ? value * 1000 : value < 1e14 ? value : value / (value < 1e17 ? 1e3 : 1e6))
}
