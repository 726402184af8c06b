// What a designer's own columns hold, and the filters on them as an address spells them.
import { cellsOfItem, type Cell, type HasCells } from './columns'
import type { Item } from './item'
import { jsonOrNothing } from './json'

/** A column with more different cells than this is not offered for grouping. */
export const MAX_GROUPS = 200

export interface OwnColumn {
  header: string
  /** Most of its cells are amounts, so it is sorted by value and filtered by a range. */
  isNumeric: boolean
  /** It has few enough different cells to group by. */
  isGroupable: boolean
  /** Of its longest cell. */
  length: number
  /** For a column of dates, whose cells hold no numbers. It gives the day, counted from 1970. */
  readDate?: (text: string) => number | undefined
}

/** In the order in which they first come. */
export function ownColumnsOf(game: HasCells, items: readonly Item[]): OwnColumn[] {
  const tallies = new Map<string, { filled: number; amounts: number; length: number; texts: Set<string> }>()
  for (const item of items) {
    for (const [header, text, value] of cellsOfItem(game, item)) {
      let tally = tallies.get(header)
      if (!tally) tallies.set(header, (tally = { filled: 0, amounts: 0, length: 0, texts: new Set() }))
      if (text !== '') tally.filled++
      // Yes and no have numbers too, but are no amounts.
      if (value !== undefined && /\d/.test(text)) tally.amounts++
      if (tally.texts.size <= MAX_GROUPS) tally.texts.add(text)
      tally.length = Math.max(tally.length, text.length)
    }
  }
  return [...tallies].map(([header, { filled, amounts, length, texts }]) => ({
    header,
    isNumeric: amounts > 0 && 2 * amounts >= filled,
    isGroupable: texts.size <= MAX_GROUPS && texts.size < items.length,
    length,
  }))
}

/** As in a spreadsheet's own filter, "Boss" and "boss" are one value. */
export function valueKey(text: string): string {
  return text.trim().toLowerCase()
}

/** A range keeps its ends as they were typed, and an empty end is open. */
export type CellFilter = { values: string[] } | { from: string; to: string }

export function parseCellFilter(spelled: string, { isNumeric }: Pick<OwnColumn, 'isNumeric'>): CellFilter {
  const json = spelled.startsWith('[') ? jsonOrNothing(spelled) : undefined
  if (Array.isArray(json)) return { values: json.map(String) }
  if (!isNumeric) return { values: spelled === '' ? [] : [spelled] }
  const [from = '', to = from] = spelled.split('..')
  return { from, to }
}

/** A filter that lets everything through is the empty text. */
export function makeCellFilter(filter: CellFilter, { isNumeric }: Pick<OwnColumn, 'isNumeric'>): string {
  if ('from' in filter)
    return filter.from || filter.to ? `${filter.from.replace(/\.+$/, '')}..${filter.to}` : ''
  const [only = ''] = filter.values
  if (filter.values.length === 0) return ''
  return !isNumeric && filter.values.length === 1 && /^[^[]/.test(only) ? only : JSON.stringify(filter.values)
}

/** An end of a range that `read` cannot read lets nothing through. */
export function cellTest(
  filter: CellFilter,
  read: (end: string) => number | undefined,
): (cell: Cell | undefined) => boolean {
  if ('values' in filter) {
    const values = new Set(filter.values.map(valueKey))
    return (cell) => values.has(valueKey(cell?.[1] ?? ''))
  }
  const from = filter.from === '' ? -Infinity : (read(filter.from) ?? NaN)
  const to = filter.to === '' ? Infinity : (read(filter.to) ?? NaN)
  return (cell) => cell?.[2] !== undefined && cell[2] >= from && cell[2] <= to
}
