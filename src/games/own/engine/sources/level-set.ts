import type { Problem } from '#core/result'
import type { Level, Origin, SourceFormat } from '../level'
import type { Recipe } from '../model'

/** Files by path, with `/` between folders. */
export type SourceFiles = ReadonlyMap<string, Uint8Array>

export interface SourceLevel {
  /** Unique within its set. */
  id: string
  content: Level
  origin: Origin
}

/** What was read from a designer's files, before anything is stored. */
export interface LevelSet {
  format: SourceFormat
  /** A name to propose for the game. */
  name: string
  /** In the source's order. */
  levels: SourceLevel[]
  /** Files or levels that could not be read, and so are missing from `levels`. */
  faults: Problem[]
  /** What was read all the same, such as a map without its tileset. */
  warnings: Problem[]
  /** Tileset images as `data:` addresses, by the id that the maps use. */
  images?: Record<string, string>
  /** The names that the source gives its symbols. */
  symbolNames?: Record<string, string>
  /** For JSON: the fields that were used, guessed or given, and the paths that each could be instead. */
  recipe?: Recipe
  recipeChoices?: { [Field in keyof Recipe]?: string[] }
}
