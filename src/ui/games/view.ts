import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import type { Item } from '../../core/item'
import type { Model } from '../../core/model'
import type { Rating, Rubric } from '../../core/rating'

export interface ItemViewProps {
  item: Item
  /** Absent while the item is being measured. */
  rating: Rating | undefined
  rubric: Rubric
}

export interface StageProps extends ItemViewProps {
  /** Shown inside another screen, perhaps for an item of another project: it leaves the project and the URL alone. */
  embedded?: boolean
}

export interface ModelFieldsProps {
  gameId: string
  model: Model
  onChange: (model: Model) => void
}

export interface SourceProps {
  onClose: () => void
  /** Those that were dropped on the studio. */
  files?: File[]
}

/** A way to add items, listed in the library's Add menu and in search. */
export interface ItemSource {
  label: string
  icon: LucideIcon
  /** A dialog that is open for as long as it is mounted. */
  Dialog: ComponentType<SourceProps>
  /** Whether a dropped file is one for this dialog, judged by its name and its first few kilobytes. */
  accepts?: (name: string, start: string) => boolean
}

/** A way to write a game's items to a file, listed in the library's Export menu. */
export interface ItemExport {
  label: string
  run: (items: readonly Item[]) => Promise<void>
}

/** How a game looks. Every view is part of the first download, so its components are all `lazy`. */
export interface GameView {
  /** The id of the game in the registry. */
  id: string
  icon: LucideIcon
  /** The picture of an item, with the cursor that steps through its solution. */
  Stage: ComponentType<StageProps>
  /** A small still picture that fills its box. */
  Thumbnail?: ComponentType<ItemViewProps>
  /** Buttons for the item screen's header, such as Edit and Play. */
  Actions?: ComponentType<ItemViewProps>
  /** The settings that only this game's model has, for the model editor. */
  ModelFields?: ComponentType<ModelFieldsProps>
  sources?: ItemSource[]
  exports?: ItemExport[]
}
