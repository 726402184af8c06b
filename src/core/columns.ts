import type { Item } from './item'

/** A header, the text as it was typed, and the number that it stands for, if any. */
export type Cell = [header: string, text: string, value?: number | undefined]

/** All that is needed here of a game. */
interface HasCells {
  cellsOf?(item: Item): Cell[]
}

const cells = new WeakMap<Item, Cell[]>()

/** What the designer's own file says of an item, in the order of its columns. */
export function cellsOfItem(game: HasCells, item: Item): Cell[] {
  let known = cells.get(item)
  if (!known) cells.set(item, (known = game.cellsOf?.(item) ?? []))
  return known
}

export function cellOfItem(game: HasCells, item: Item, header: string): Cell | undefined {
  return cellsOfItem(game, item).find(([name]) => name === header)
}

/** The headers that any of these items has, in the order in which they first come. */
export function headersOf(game: HasCells, items: readonly Item[]): string[] {
  const headers = new Set<string>()
  for (const item of items) for (const [header] of cellsOfItem(game, item)) headers.add(header)
  return [...headers]
}

/** A cell's text as a name that stands alone: "Forest", or "World 3" for a bare number. */
export function cellLabel([header, text]: Cell): string {
  const typed = text.trim()
  const noun = header.replace(/[\s_-]*(id|no\.?|num(ber)?|#)$/i, '') || header
  return /^\d+$/.test(typed) ? `${noun.charAt(0).toUpperCase()}${noun.slice(1)} ${typed}` : typed
}
