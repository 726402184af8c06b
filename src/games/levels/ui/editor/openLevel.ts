import type { Item } from '#core/item'
import type { Rating, Rubric } from '#core/rating'
import type { LevelDetail } from '../../engine/evaluate'
import type { Pack } from '../../engine/pack'
import type { LevelGame } from '../../game'
import type { Scene } from '../replay/scene'

export type LevelRating = Rating<LevelDetail>

/** Changes the open pack. Changes of one `group` in a row are one undo step. */
export type Change = (label: string, change: (pack: Pack) => Pack, group?: string) => void

export interface Measured {
  scene: Scene
  rating: LevelRating
}

/** The open level, as every part of the editor sees it. */
export interface OpenLevel {
  item: Item
  scene: Scene
  rubric: Rubric<LevelGame>
  /** Absent until the pack as it now stands has been measured. */
  rating: LevelRating | undefined
  /** The newest measurement, which stays on screen while the next is made. */
  latest: Measured | undefined
  /** The last solved rating from before the newest undo step. */
  before: LevelRating | undefined
  change: Change
}
