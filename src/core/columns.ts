import type { Item } from './item'
import type { Model } from './model'
import type { Result } from './result'
import { capitalise } from './text'

/** A header, the text as it was typed, and the number that it stands for, if any. */
export type Cell = [header: string, text: string, value?: number | undefined]

/** All that is needed here of a game. */
export interface HasCells {
  cellsOf?(item: Item): Cell[]
}

/** For a game whose cells can be edited in the studio. */
export interface CellEdits<GameModel extends Model = Model> {
  canEdit(item: Item, header: string, model: GameModel): boolean
  /** The cells that were edited, as the designer's file has them. */
  originalsOf(item: Item): readonly Cell[]
  load(): Promise<CellEditor<GameModel>>
}

export interface CellEditor<GameModel extends Model = Model> {
  /** The item's content with this text read into the cell. The original's text takes an edit back. */
  edit(item: Item, header: string, text: string, game: GameRows<GameModel>): Result<unknown>
  /** Its content without any edit. */
  revert(item: Item): unknown
}

interface GameRows<GameModel extends Model> {
  items: readonly Item[]
  model: GameModel
  documents: ReadonlyMap<string, unknown>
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
  return /^\d+$/.test(typed) ? `${capitalise(noun)} ${typed}` : typed
}
