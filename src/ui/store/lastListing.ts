import { create } from 'zustand'
import type { Item } from '#core/item'

interface LastListing {
  gameId?: string
  /** The library's address, with its search, filters and order. */
  href?: string
  items: readonly Item[]
  /** The item that was last opened, which the library scrolls back to. */
  openedId?: string
}

/** What the library last showed, so that an item's Previous and Next follow that list and lead back to it. */
export const useLastListing = create<LastListing>(() => ({ items: [] }))

/** Where the item that was last opened is among these rows, or -1. It answers once, so a new search starts at the top. */
export function takeOpenedIndex(rows: readonly { item: Item }[]): number {
  const { openedId } = useLastListing.getState()
  if (openedId === undefined) return -1
  useLastListing.setState({ openedId: undefined })
  return rows.findIndex(({ item }) => item.id === openedId)
}
