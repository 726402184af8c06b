import type { Cell } from './columns'
import type { Item } from './item'
import type { Markup } from './markup'
import type { Model } from './model'
import type { Problem, Result } from './result'
import type { Sandbox } from './sandbox'

/** An item in its place in an export. */
export interface Placed {
  item: Item
  /** An item that the source has in the world where this one now belongs. It is the item itself unless that moved. */
  host: Item
}

export interface ExportContext<GameModel extends Model = Model> {
  gameId: string
  model: GameModel
  /** All the game's items, in the source's order. */
  items: readonly Item[]
  /** What parts a sheet's cells, where the file's name asks for it. */
  delimiter?: string
}

export interface ExportFile {
  path: string
  text: string
}

export interface Written {
  files: ExportFile[]
  /** Whatever differs from the source, apart from the order. */
  notes: Problem[]
}

/** Content that has no board, or is damaged, has no picture. */
export type Pictures = (content: unknown) => Markup | undefined

/** How a game's items leave the studio. It is loaded on demand. */
export interface Exporter<GameModel extends Model = Model> {
  /** A row for each item. Without it, a row holds the id, the name and the game's `cellsOf`. */
  rows?(placed: readonly Placed[], context: ExportContext<GameModel>): { rows: Cell[][]; notes: Problem[] }
  /** The items in the format that they came in, in this order. `oneFile` joins what came in several files. */
  source?(placed: readonly Placed[], context: ExportContext<GameModel>, oneFile: boolean): Result<Written>
  /** Still pictures as plain SVG, for a report. */
  pictures?(model: GameModel, sandbox: Sandbox): Promise<Pictures>
}
