import type { Item } from '#core/item'
import type { Rubric } from '#core/rating'
import type { ItemFacet } from '../../catalogue/view'

export interface UsedFacet extends ItemFacet {
  /** In their own order. */
  values: string[]
}

const chapters = new WeakMap<Rubric, WeakMap<Item, string>>()

/** Any game's chapters, and then what its view adds. As in a track, an item that names no chapter is in the one above it. */
export function facetsOf(
  rubric: Rubric,
  items: readonly Item[],
  ofView: readonly ItemFacet[] = [],
): ItemFacet[] {
  const named = chapters.get(rubric) ?? new WeakMap<Item, string>()
  chapters.set(rubric, named)
  const byItem = new Map<Item, string>()
  let above = ''
  for (const item of rubric.game.chapterOf ? items : []) {
    if (!named.has(item)) named.set(item, rubric.game.chapterOf?.(item, rubric.model) ?? '')
    above = named.get(item) || above
    if (above) byItem.set(item, above)
  }
  const valueOf = (item: Item) => byItem.get(item)
  return [{ id: 'chapter', label: 'Chapter', valueOf }, ...ofView]
}

/** The facets that some item has, each of which has read every item once. */
export function usedFacets(facets: readonly ItemFacet[], items: readonly Item[]): UsedFacet[] {
  return facets.flatMap((facet) => {
    const byItem = new Map(items.map((item) => [item, facet.valueOf(item)]))
    const values = facet.valuesOf?.(items) ?? [...new Set(byItem.values())].flatMap((value) => value || [])
    return values.length > 0 ? { ...facet, values, valueOf: (item: Item) => byItem.get(item) } : []
  })
}
