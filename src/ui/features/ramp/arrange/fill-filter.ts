import { cellOfItem } from '#core/columns'
import type { Game } from '#core/game'
import type { Item } from '#core/item'
import type { Track } from '#core/track'
import { searchTest } from '../../library/ownColumns'

/** Which items Fill may draw on. An empty text asks nothing. */
export interface FillFilter {
  search: string
  tag: string
  column: string
  /** What the column's cell must be. */
  value: string
  /** Leaves out what another track holds. */
  unusedOnly: boolean
}

export const NO_FILTER: FillFilter = { search: '', tag: '', column: '', value: '', unusedOnly: false }

export function cellText(game: Game, item: Item, column: string): string {
  return cellOfItem(game, item, column)?.[1].trim() ?? ''
}

export function fillFilterTest(
  { search, tag, column, value, unusedOnly }: FillFilter,
  game: Game,
  otherTracks: readonly Track[],
): (item: Item) => boolean {
  const isFound = searchTest(game, search)
  const used = new Set(
    unusedOnly ? otherTracks.flatMap(({ slots }) => slots.map(({ itemId }) => itemId)) : [],
  )
  return (item) =>
    !used.has(item.id) &&
    (!tag || item.tags.includes(tag)) &&
    (!value || cellText(game, item, column) === value) &&
    isFound(item)
}
