import type { CalibrationTarget } from '#core/game'
import type { Item } from '#core/item'
import { orderLabels } from '#imports/labels'
import { originOf } from './level'

/** The author's label for an item, in one spelling. */
export function authorLabelOf(item: Item): string | undefined {
  return originOf(item)?.label?.trim().toLowerCase() || undefined
}

/** The author's labels from easiest to hardest: by number, by the usual words, or else by where their levels come. */
export function authorLabels(items: readonly Item[]): string[] {
  return orderLabels(items.toSorted((a, b) => a.order - b.order).map(authorLabelOf))
}

export function labelTargets(items: readonly Item[]): CalibrationTarget[] {
  const ranks = new Map<string | undefined, number>(authorLabels(items).map((label, at) => [label, at + 1]))
  if (ranks.size < 2) return []
  const valueOf = (item: Item) => ranks.get(authorLabelOf(item))
  return [{ id: 'author-label', label: "The author's labels", higher: 'harder', valueOf }]
}
