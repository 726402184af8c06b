import type { Item } from '#core/item'
import type { ItemFacet } from '../../catalogue/view'

export interface UsedFacet extends ItemFacet {
  /** In their own order. */
  values: string[]
}

/** The facets that some item has, each of which has read every item once. */
export function usedFacets(facets: readonly ItemFacet[], items: readonly Item[]): UsedFacet[] {
  return facets.flatMap((facet) => {
    const byItem = new Map(items.map((item) => [item, facet.valueOf(item)]))
    const values = facet.valuesOf?.(items) ?? [...new Set(byItem.values())].flatMap((value) => value || [])
    return values.length > 0 ? { ...facet, values, valueOf: (item: Item) => byItem.get(item) } : []
  })
}
