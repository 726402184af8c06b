import type { OwnColumn } from '#core/column-filter'
import { cellOfItem, type HasCells } from '#core/columns'
import type { Item } from '#core/item'
import { DAY_MS } from '#core/time'
import { isBlank } from '#imports/sheet/cells'
import { dateColumn } from '#imports/sheet/dates'

/** Three parts, which a bare number, a level such as 1-2 and a version such as 1.2.10 do not match. */
const DATE =
  /^(\d{4}[-/.]\d\d?[-/.]\d|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?\/\d\d?\/\d\d|\d\d\.\d\d\.\d\d|\d\d?[- ]\p{L}{3,9}[- ]\d\d|\p{L}{3,9} \d\d?, \d{4})/u
const SAMPLE = 20

/** A column of dates is sorted and filtered by its days. It stays text if no cell shows whether the day comes first. */
export function withDates(game: HasCells, items: readonly Item[], column: OwnColumn): OwnColumn {
  if (column.isNumeric) return column
  const textOf = (item: Item) => cellOfItem(game, item, column.header)?.[1] ?? ''
  const sample: string[] = []
  for (const item of items) if (!isBlank(textOf(item)) && sample.push(textOf(item)) === SAMPLE) break
  if (2 * sample.filter((text) => DATE.test(text)).length <= sample.length) return column

  const rows = [...new Set(items.map(textOf))].map((text, at) => ({ line: at + 1, cells: [text] }))
  const reader = dateColumn({ columns: [column.header], rows }, 0)
  if (!reader.ok) return column
  function readDate(text: string): number | undefined {
    const moment = reader.ok && DATE.test(text) ? reader.value.read(text) : undefined
    return moment === undefined ? undefined : Math.floor(moment / DAY_MS)
  }
  return sample.some((text) => readDate(text) !== undefined)
    ? { ...column, isNumeric: true, readDate }
    : column
}
