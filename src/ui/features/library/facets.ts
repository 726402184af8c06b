import type { Item } from '#core/item'
import type { Rubric } from '#core/rating'
import type { ItemFacet } from '../../catalogue/view'

export interface UsedFacet extends ItemFacet {
  /** In their own order. */
  values: string[]
}

const chapters = new WeakMap<Rubric, WeakMap<Item, string>>()

/** Any game's chapters, and then what its view adds. */
export function facetsOf(rubric: Rubric, ofView: readonly ItemFacet[] = []): ItemFacet[] {
  const known = chapters.get(rubric) ?? new WeakMap<Item, string>()
  chapters.set(rubric, known)
  function valueOf(item: Item): string | undefined {
    if (!known.has(item)) known.set(item, rubric.game.chapterOf?.(item, rubric.model) ?? '')
    return known.get(item) || undefined
  }
  return [{ id: 'chapter', label: 'Chapter', valueOf }, ...ofView.filter(({ id }) => id !== 'chapter')]
}

/** The facets that some item has, each of which has read every item once. */
export function usedFacets(facets: readonly ItemFacet[], items: readonly Item[]): UsedFacet[] {
  return facets.flatMap((facet) => {
    const byItem = new Map(items.map((item) => [item, facet.valueOf(item)]))
    const values = facet.valuesOf?.(items) ?? [...new Set(byItem.values())].flatMap((value) => value || [])
    return values.length > 0 ? { ...facet, values, valueOf: (item: Item) => byItem.get(item) } : []
  })
}
