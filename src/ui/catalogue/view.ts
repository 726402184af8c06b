import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { DetailOf, Game, Gate, Generated, ModelOf } from '#core/game'
import type { Item } from '#core/item'
import type { Rating, Rubric } from '#core/rating'
import type { Problem } from '#core/result'
import type { Track } from '#core/track'
import type { Fit } from '#imports/fit'
import type { RecipeKind } from '#imports/recipe'
import type { NewItem } from '#project/edits/items'
import type { Project } from '#project/project'
import type { Progress } from '#workers/progress'
import type { TaskModules } from '#workers/protocol'
import type { Picked } from '../routing/openImport'

export interface ItemViewProps<G extends Game = Game> {
  item: Item
  /** Absent while the item is being measured. */
  rating: Rating<DetailOf<G>> | undefined
  rubric: Rubric<G>
}

export interface StageProps<G extends Game = Game> extends ItemViewProps<G> {
  /** Shown inside another screen, perhaps for an item of another project: it leaves the project and the URL alone. */
  embedded?: boolean
}

export interface ModelFieldsProps<G extends Game = Game> {
  gameId: string
  model: ModelOf<G>
  onChange: (model: ModelOf<G>) => void
}

/** By a field or a choice in a model's file. An empty name leaves out a field that only holds others. */
export type SettingNames = Record<string, string>

export interface SourceProps {
  onClose: () => void
  /** Those that were dropped on the studio, beginning with the ones that this source accepts. */
  files?: File[]
  /** The same by path, for a source that reads folders. */
  picked?: Picked
  /** For a source that reads only the first file. It goes on to the others. */
  onImported?: () => void
}

interface Fitting {
  fit(csv: string): Promise<Fit>
}

/** A dialog that takes dropped files. */
export interface FileSource {
  /** It is open for as long as it is mounted. */
  Dialog: ComponentType<SourceProps>
  /** Its files in a word or two, by which the user can correct a wrong guess: "Sudoku puzzles". */
  fileKind: string
  /** Whether a file is one for this dialog, judged by its name and its first few kilobytes. */
  accepts?: (name: string, start: string) => boolean
  /** `accepts` goes by a mark that no other file has, so one such file decides for all the loose files of a drop. */
  isCertain?: boolean
  /** For a reader of sheets or logs, which only their content tells apart. */
  records?: {
    kind: RecipeKind
    /** What such a file holds, for when the user has to choose. */
    hint: string
    /** The workers' module whose `fit` says how well a file's first rows suit it. */
    tasks: {
      [Name in keyof TaskModules]: TaskModules[Name] extends Fitting ? Name : never
    }[keyof TaskModules]
  }
}

/** A way to add items, listed in the library's Add menu and in search. */
export interface ItemSource extends Partial<FileSource> {
  label: string
  icon: LucideIcon
  Dialog: ComponentType<SourceProps>
  /** The way in that Home and an empty project offer first. */
  featured?: boolean
  /** More words by which search finds it. */
  keywords?: string
}

/** A way to write a game's items to a file, listed in the library's Export menu. */
export interface ItemExport {
  label: string
  /** Where the library lists a `track`, the items are in its order. */
  run: (items: readonly Item[], track?: Track) => Promise<void>
  /** For one that can write only some items: it is offered where it suits them all. */
  suits?: (item: Item) => boolean
}

export interface ItemFacet {
  id: string
  label: string
  valueOf: (item: Item) => string | undefined
  /** The values in their own order. Without it, they come as the items do. */
  valuesOf?: (items: readonly Item[]) => string[]
}

/** What the Generate form asks for. A game may extend it with optional fields. */
export interface BatchRequest {
  tier: string
  seed: string
  count: number
  /** How many of each tier, in place of `tier` and `count`. A generator is asked for one tier at a time. */
  mix?: Record<string, number>
}

export interface GeneratedItem extends Generated, Pick<Item, 'focus' | 'source'> {
  /** Replaces the measured gates, where the generator can judge more. */
  gates?: Gate[]
  /** Shown on its card. */
  caption?: string
}

export interface BatchContext<G extends Game = Game> {
  rubric: Rubric<G>
  /** With what the batch has so far. */
  library: readonly Pick<Item, 'name' | 'content'>[]
  /** A seed gives an endless series. This is the position in it, from 0, of the first item to make. */
  first: number
  signal: AbortSignal
  /** For progress other than the number of items made. */
  onProgress: Progress
  onItem: (position: number, item: GeneratedItem) => void
}

/** What is particular to a game in the Generate dialog. */
export interface GeneratorView<G extends Game = Game, Request extends BatchRequest = BatchRequest> {
  /** Makes `count` items, or gives the problems that ended it early. If some are duplicates, it is asked for more. */
  generate: (request: Request, context: BatchContext<G>) => Promise<Problem[]>
  /** For a mix, the request's `tier` is the hardest in it. */
  Fields?: ComponentType<{ rubric: Rubric<G>; request: Request; onChange: (request: Request) => void }>
  description?: string
  /** Batches are kept whole, may mix tiers, and may go into a track. Without it they are a few to choose from. */
  bulk?: { maxCount: number }
  /** Quick enough to run again at every change of the form. */
  live?: boolean
  defaultCount?: number
  /** The position on the ladder of the tier that the form starts at. */
  defaultRank?: number
  /** Seeds are whole numbers up to this, and a batch counts up from its first. Without it they are any text. */
  maxSeed?: number
  /** Equal for two contents that are the same item. Without it, they must be equal throughout. */
  contentKey?: (content: unknown) => string
  /** The `contentKey` of each item of the library, where that is too slow to work out on the page. */
  heldKeys?: (project: Project) => Promise<ReadonlyMap<string, unknown>>
  /** Replaces the plain edit that adds the chosen items. */
  add?: (items: readonly NewItem[]) => void
}

/** How a game looks. Every view is part of the first download, so its components are all `lazy`. */
export interface GameView<G extends Game = Game> {
  game: G
  icon: LucideIcon
  /** What it is for, in a sentence, for someone who is choosing a game to add. */
  description?: string
  /** What Help opens from one of its items. See `Screen`. */
  help?: string
  /** The picture of an item, with the cursor that steps through its solution. */
  Stage: ComponentType<StageProps<G>>
  /** A small still picture that fills its box. */
  Thumbnail?: ComponentType<ItemViewProps<G>>
  /** Its items have no board, so `Thumbnail` only sketches their figures, and cannot stand in for `Stage`. */
  isBoardless?: boolean
  /** Buttons for the item screen's header, such as Edit and Play. */
  Actions?: ComponentType<ItemViewProps<G>>
  /** The settings that only this game's model has, for the model editor. */
  ModelFields?: ComponentType<ModelFieldsProps<G>>
  /** What the editor calls those settings, for a list of changes. */
  loadSettingNames?: () => Promise<SettingNames>
  sources?: ItemSource[]
  /** Without it, the Generate dialog asks the engine for a tier and a seed. */
  loadGenerator?: () => Promise<GeneratorView<G>>
  exports?: ItemExport[]
  /** Buttons beside a track's Export. */
  trackActions?: { label: string; icon: LucideIcon; run: (track: Track) => void }[]
  /** Reads a newer file into one of the project's games. */
  UpdateDialog?: ComponentType<SourceProps & { gameId: string }>
  /** What its items say of themselves, such as their chapter. The library shows and filters by those in use. */
  facets?: ItemFacet[]
  /** Its items keep the order of a designer's file, so the library numbers them. */
  showsOrder?: boolean
  /** Lets playtest results start a game of this type, before it has any items. */
  fromResults?: {
    blankModel: () => Promise<ModelOf<G>>
    /** How such a game then gets its items. */
    next: Pick<ItemSource, 'label' | 'icon'> & { Dialog: ComponentType<SourceProps & { gameId: string }> }
  }
}

/** Shared screens find a view by its game, and hand it only that game's items, so they can forget its types. */
export function defineView<G extends Game>(view: GameView<G>): GameView {
  return view as unknown as GameView
}
