import { fail, ok, type Result } from '#core/result'
import { quoted } from './columns'
import type { ColumnReader, Columns } from './numbers'

export type DateOrder = 'day-first' | 'month-first'

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
export const DAY_MS = 86_400_000
/** Spreadsheets count days from 30 December 1899. */
const SERIAL_OF_1970 = 25_569

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)/
const DAY_THEN_NAME = /^(?:[a-z]{3,9},? )?(\d\d?)\.?[ -]([a-z]{3})[a-z]{0,6}\.?,?[ -](\d{4}|\d\d)(?!\d)/i
const NAME_THEN_DAY = /^(?:[a-z]{3,9},? )??([a-z]{3})[a-z]{0,6}\.? (\d\d?),? (\d{4})/i
const TIME =
  /^(?:T|,? +)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?([ap]m)? ?(?:Z|UTC|GMT)?(?:([-+])(\d\d?):?(\d\d)?)?$/i

/**
 * Reads one column's dates and times as milliseconds since 1970. A time without a zone is taken as UTC.
 * It fails for a column of dates such as 01/02/2024 in which none shows whether the day comes first.
 */
export function dateColumn(sheet: Columns, at: number, order?: DateOrder): Result<ColumnReader<number>> {
  const written = sheet.rows.flatMap(({ line, cells }) => {
    const [, first, mark, second] = YEAR_LAST.exec(cells[at] ?? '') ?? []
    return mark ? [{ line, cell: cells[at]!, first: Number(first), second: Number(second), mark }] : []
  })
  const settled =
    order ??
    (written.some(({ second }) => second > 12) ? 'month-first' : undefined) ??
    (written.some(({ first, mark }) => first > 12 || mark === '.') ? 'day-first' : undefined)
  const doubtful = settled ? undefined : written.find(({ first, second }) => first !== second)
  if (!doubtful) return ok({ notes: [], read: (cell) => parseDate(cell, settled) })
  return fail({
    place: `line ${doubtful.line}, column ${quoted(sheet.columns[at] ?? '')}`,
    cause: `${quoted(doubtful.cell)} could have the day or the month first`,
    fix: 'Write dates as 2024-01-31, or say which comes first.',
  })
}

function parseDate(cell: string, order?: DateOrder): number | undefined {
  if (/^\d+([.,]\d+)?$/.test(cell)) return fromNumber(cell)
  const parts = dateParts(cell, order)
  if (!parts) return undefined
  const [text, year, month, day] = parts
  const midnight = midnightOf(year < 100 ? year + 2000 : year, month, day)
  const time = timeOfDay(cell.slice(text.length))
  return midnight === undefined || time === undefined ? undefined : midnight + time
}

function dateParts(cell: string, order?: DateOrder): [string, number, number, number] | undefined {
  const monthOf = (name = '') => MONTHS.indexOf(name.toLowerCase()) + 1
  let match = YEAR_FIRST.exec(cell)
  if (match) return [match[0], Number(match[1]), Number(match[2]), Number(match[3])]
  if ((match = YEAR_LAST.exec(cell))) {
    const [month, day] = order === 'month-first' ? [match[1], match[3]] : [match[3], match[1]]
    return [match[0], Number(match[4]), Number(month), Number(day)]
  }
  if ((match = DAY_THEN_NAME.exec(cell)))
    return [match[0], Number(match[3]), monthOf(match[2]), Number(match[1])]
  if ((match = NAME_THEN_DAY.exec(cell)))
    return [match[0], Number(match[3]), monthOf(match[1]), Number(match[2])]
  return undefined
}

function midnightOf(year: number, month: number, day: number): number | undefined {
  const date = new Date(Date.UTC(year, month - 1, day))
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined
}

function timeOfDay(text: string): number | undefined {
  if (text === '') return 0
  const match = TIME.exec(text)
  if (!match) return undefined
  const [, hour, minute, second = '0', half, sign, zoneHours = '0', zoneMinutes = '0'] = match
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour)
  const seconds = Number(second.replace(',', '.'))
  if (Number(hour) > (half ? 12 : 24) || Number(minute) > 59 || seconds >= 61) return undefined
  const offset = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes))
  return Math.round(((hours * 60 + Number(minute) - offset) * 60 + seconds) * 1000)
}

/** The size of a number tells its kind: a spreadsheet's serial day, 20240131, or time since 1970. */
function fromNumber(cell: string): number | undefined {
  const value = Number(cell.replace(',', '.'))
  if (value >= 20_000 && value < 80_000) return Math.round(((value - SERIAL_OF_1970) * DAY_MS) / 1000) * 1000
  if (/^(19|20)\d{6}$/.test(cell)) {
    return midnightOf(Number(cell.slice(0, 4)), Number(cell.slice(4, 6)), Number(cell.slice(6)))
  }
  if (value < 1e8 || value >= 1e17) return undefined
  return Math.round(value < 1e11 ? value * 1000 : value < 1e14 ? value : value / 1000)
}
