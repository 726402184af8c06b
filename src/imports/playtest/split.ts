// Rows are not stored, so the import is the moment to split a playtest by build or by date.
import { groupBy } from '#core/group'
import { count, excerpt } from '#core/text'
import { namesIn } from '../names'
import { pick, say, warn, type Sentence } from '../reading'
import { findColumn, headerWords } from '../sheet/columns'
import { compareIds } from '../sheet/ids'
import type { Column } from '../sheet/table'
import { holdsVersions, varies } from './contents'
import { BUILD } from './headers'
import { unusedColumns, type Log } from './log'
import { namesPlayers } from './players'

const MAX_PARTS = 24
const DAY = 86_400
const isoDay = (day: number) => new Date(day * DAY * 1000).toISOString().slice(0, 10)

/** Each period's name, from a day since 1970. That year began on a Thursday, and a week begins on a Monday. */
const PERIODS: Record<string, (day: number) => string> = {
  day: isoDay,
  week: (day) => `week of ${isoDay(day - ((day + 3) % 7))}`,
  month: (day) => isoDay(day).slice(0, 7),
}

export interface Split {
  /** In order. */
  parts: { name: string; has: (row: number) => boolean }[]
  column?: Column
  sentences: Sentence[]
}

export function readSplit(log: Log, dates: Float64Array | undefined): Split {
  const days = dates
    ? [...new Set(new Int32Array(dates.map((seconds) => seconds / DAY)))].filter((day) => day > 0)
    : []
  const fits = (parts: number) => parts > 1 && parts <= MAX_PARTS
  const periods = Object.keys(PERIODS).filter((period) => fits(new Set(days.map(PERIODS[period]!)).size))
  const isBuild = (column: Column) => BUILD.test(headerWords(column.header)) || holdsVersions(column)
  const columns = unusedColumns(log).filter(
    (column) => varies(column) && fits(column.values.length) && !namesPlayers(log, column),
  )
  const ways = [
    ...columns.filter(isBuild).map(({ header }) => header),
    ...periods,
    ...columns.filter((column) => !isBuild(column)).map(({ header }) => header),
  ]
  const { split = '' } = log.settled
  const found = findColumn(
    columns.map(({ header }) => header),
    split,
  )
  const column = found.ok && split !== '' && !periods.includes(split) ? columns[found.value] : undefined
  const words = [
    ['', 'one playtest'] as const,
    ...ways.map((way) => [way, `a playtest for each ${excerpt(way)}`] as const),
  ]
  const chosen = column?.header ?? (periods.includes(split) ? split : '')
  const phrase = pick('Split', chosen, words, (way) => ({ split: way }))

  const parts = column ? byValue(log, column) : chosen ? byPeriod(dates!, days, PERIODS[chosen]!) : []
  if (parts.length > 0)
    return {
      parts,
      column,
      sentences: [say`The rows make ${phrase}, ${parts.length} beside that of the whole file.`],
    }
  if (split !== '') {
    return {
      parts,
      sentences: [
        warn`The rows make ${phrase}, since "${split}" does not part them into 2 to ${MAX_PARTS} groups.`,
      ],
    }
  }
  const build = columns.find(isBuild)
  const mixed = build ? ` It mixes ${count(build.values.length, 'value')} of "${build.header}".` : ''
  const isWorthSaying =
    build !== undefined || periods.length > 0 || (columns.length > 0 && log.table.lines.length > 100)
  return { parts, sentences: isWorthSaying ? [say`The rows make ${phrase}.${mixed}`] : [] }
}

function byValue({ table }: Log, column: Column): Split['parts'] {
  const { names, ofRow } = namesIn(table, column)
  return names
    .map((name, at) => ({ name: `${column.header} ${name}`, has: (row: number) => ofRow[row] === at }))
    .sort((a, b) => compareIds(a.name, b.name))
}

function byPeriod(
  dates: Float64Array,
  days: readonly number[],
  nameOf: (day: number) => string,
): Split['parts'] {
  return [
    ...groupBy(
      days.toSorted((a, b) => a - b),
      nameOf,
    ),
  ].map(([name, own]) => ({
    name,
    has: (row) => dates[row]! >= own[0]! * DAY && dates[row]! < (own.at(-1)! + 1) * DAY,
  }))
}
