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
