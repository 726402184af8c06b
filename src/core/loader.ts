import type { Finding } from './finding'
import type { Item } from './item'
import type { JsonObject } from './json'
import type { Model } from './model'
import type { Track } from './track'

export const WILL_NOT_LOAD = 'game/will-not-load'
export const LEFT_OUT = 'game/left-out'

/** The files that a project keeps as they were read. `standsFor` is the hash of what an unedited one says. */
export type KeptFiles = ReadonlyMap<string, { bytes: Uint8Array; standsFor?: string }>

/** What a loader needs of a rating. */
export interface Outcome {
  verdict: string
  mechanics: string[]
}

/** One game's part of a project. */
export interface GameRecords<GameModel extends Model = Model> {
  gameId: string
  model: GameModel
  headers: ReadonlyMap<string, JsonObject>
  files: KeptFiles
  tracks: readonly Track[]
  /** In no order. */
  items(): Item[]
  itemOf(id: string): Item | undefined
  /** Nothing while the item waits to be measured. */
  ratingOf(item: Item): Outcome | undefined
  effectiveTierOf(item: Item): string | undefined
}

/** For a game whose own program reads the project's folder, and refuses some of what the studio can measure. */
export interface Loader<GameModel extends Model = Model> {
  /** What that program will refuse, or lack, in the files that describe the whole game. */
  indexFindings(records: GameRecords<GameModel>): Finding[]
  /** The items whose ratings can change those findings, which stay silent on them until all are rated. */
  itemsJudgedTogether(records: GameRecords<GameModel>): Item[]
  /** What it will refuse in one item's files, or cannot play. */
  itemFindings(item: Item, rating: Outcome | undefined, files: KeptFiles): Finding[]
  /** The content of the finding's item without that fault, where a program can choose it. */
  mend(records: GameRecords<GameModel>, finding: Finding): { label: string; content: unknown } | undefined
  /** New or edited content without the faults that `before` lacked. It is `before` if the edit cannot be made. */
  acceptContent(content: unknown, before: unknown, files: KeptFiles): unknown
  /** The nearest model that the program takes. */
  acceptModel(model: GameModel): GameModel
  /** What whoever puts the folder into the game must know, a sentence each. */
  exportNotes(records: GameRecords<GameModel>): string[]
}

/** The header that holds a refused or incomplete file as it was read. Without it, the file is written as the game needs. */
export function refusedHeader(path: string): string {
  return `refused/${path}`
}

const checked = new WeakMap<Uint8Array, boolean>()
const strict = new TextDecoder('utf-8', { fatal: true })

export function isUtf8(bytes: Uint8Array): boolean {
  if (!checked.has(bytes)) {
    try {
      strict.decode(bytes)
      checked.set(bytes, true)
    } catch {
      checked.set(bytes, false)
    }
  }
  return checked.get(bytes)!
}
