import * as z from 'zod'
import type { Item } from '#core/item'
import { parseJsonWith } from '#core/parse-json'
import { paths, withQuery } from '../../routing/paths'

export const MAX_COMPARED = 4

/** The `compare` value of the URL. It is JSON, because an id can hold any separator. */
export function makeComparison(ids: readonly string[]): string {
  return ids.length > 0 ? JSON.stringify(ids) : ''
}

export function parseComparison(text: string): string[] {
  const ids = parseJsonWith(z.array(z.string()), text)
  return ids.ok ? [...new Set(ids.value)].slice(0, MAX_COMPARED) : []
}

export function comparisonPath(item: Item, others: readonly Item[]): string {
  return withQuery(paths.item(item), { compare: makeComparison(others.map(({ id }) => id)) })
}
