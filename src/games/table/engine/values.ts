import type { TimeUnit } from '#imports/recipe'
import { isBlank, keyword, parseBoolean } from '#imports/sheet/cells'
import { durationColumn, parseClock } from '#imports/sheet/durations'
import { numberColumn, type ColumnReader } from '#imports/sheet/numbers'
import type { Sheet } from '#imports/sheet/sheet'
import { saysNoLimit } from './no-limit'
import { holdsLists, pairsLikelihood } from './number-lists'

export interface ValueColumn extends ColumnReader<number> {
  /** `mixed` is text with a few numbers. */
  holds: 'numbers' | 'times' | 'lists' | 'mixed' | 'text' | 'nothing'
  /** Of a bare number among times. */
  unit?: TimeUnit
  /** It is read as numbers, but may hold lists. */
  likeLists?: boolean
}

interface ValueOptions {
  /** The column is a metric, so whatever number it has is read. */
  scored?: boolean
  /** Of a bare number. */
  unit?: TimeUnit
}

/** Reads a column as numbers, as durations in seconds, or as yes and no, if half of it or more is one of those. */
export function valueColumn(sheet: Sheet, at: number, { scored, unit }: ValueOptions = {}): ValueColumn {
  const filled = sheet.rows
    .map((row) => row.cells[at]!)
    .filter((cell) => !isBlank(cell) && !saysNoLimit(cell))
  const without = (holds: ValueColumn['holds']) => ({ holds, read: () => undefined, notes: [] })
  if (filled.length === 0) return without('nothing')
  const counted = ({ read, notes }: ColumnReader<number>, holds: 'numbers' | 'times') => ({
    read,
    notes,
    holds,
    readable: filled.filter((cell) => read(cell) !== undefined).length,
  })
  const numbers = counted(numberColumn(sheet, at), 'numbers')
  const pairs = sheet.delimiter === ',' ? pairsLikelihood(filled) : undefined
  const isLists = pairs === 'likely' || holdsLists(filled, (cell) => numbers.read(cell) !== undefined)
  if (isLists && !scored) return without('lists')
  const likeLists = isLists || pairs !== undefined

  const readers = [numbers]
  if (unit) readers.unshift(counted(durationColumn(sheet, at, unit), 'times'))
  if (numbers.readable < filled.length) {
    readers.push(counted({ read: flagOf, notes: [] }, 'numbers'))
    if (filled.some((cell) => parseClock(cell) !== undefined || /\d ?(s|m|min)$/.test(cell)))
      readers.push(counted(durationColumn(sheet, at), 'times'))
  }
  const { read, readable, holds, notes } = readers.reduce((a, b) => (b.readable > a.readable ? b : a))
  if (!scored && 2 * readable < filled.length) return without(numbers.readable > 0 ? 'mixed' : 'text')
  // A column of ticks leaves its other cells empty.
  const onlyTicks = read === flagOf && filled.every((cell) => flagOf(cell) === 1)
  const isZero = (cell: string) => onlyTicks || keyword(cell) === 'none'
  const bare = holds === 'times' ? durationColumn(sheet, at, unit).unit : undefined
  return { holds, notes, unit: bare, likeLists, read: (cell) => read(cell) ?? (isZero(cell) ? 0 : undefined) }
}

function flagOf(cell: string): number | undefined {
  const flag = parseBoolean(cell)
  return flag === undefined ? undefined : Number(flag)
}
