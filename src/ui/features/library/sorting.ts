import type { Item } from '#core/item'
import { fold } from '../../kit/match'

export type SortKey = string | number | undefined

const nameKeys = new WeakMap<Item, string>()

/** Puts "Level 2" before "Level 10". Comparing such keys is many times faster than a collator. */
export function naturalKey(text: string): string {
  return fold(text).replace(/\d+/g, (digits) => digits.padStart(12, '0'))
}

export function nameKey(item: Item): string {
  let key = nameKeys.get(item)
  if (key === undefined) nameKeys.set(item, (key = naturalKey(item.name)))
  return key
}

/** Ties keep their order, and rows with no key come last in either direction. */
export function sortedBy<Row>(
  rows: readonly Row[],
  keyOf: (row: Row) => SortKey,
  descending: boolean,
): Row[] {
  const keyed: { row: Row; key: string | number }[] = []
  const keyless: Row[] = []
  for (const row of rows) {
    const key = keyOf(row)
    if (key === undefined) keyless.push(row)
    else keyed.push({ row, key })
  }
  const before = descending ? 1 : -1
  keyed.sort((a, b) => (a.key < b.key ? before : a.key > b.key ? -before : 0))
  return keyed.map(({ row }) => row).concat(keyless)
}
