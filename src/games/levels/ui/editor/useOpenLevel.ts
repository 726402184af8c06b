import { useCallback } from 'react'
import { contentOf } from '#core/game'
import type { Item } from '#core/item'
import { ratingFor, type Rating, type Rubric } from '#core/rating'
import { setContent } from '#project/edits/items'
import { itemKey, rubricFor } from '#project/project'
import { useRatingTrail, type RatingTrail } from '#ui/components/useRatingTrail'
import { toast } from '#ui/kit/toast'
import { currentProject, edit, useProject } from '#ui/store/project'
import { useRating } from '#ui/store/ratings'
import type { Scene } from '../../engine/drawing/scene'
import type { LevelDetail } from '../../engine/evaluate'
import type { Pack } from '../../engine/pack'
import { game, type LevelGame } from '../../game'
import { iconPacksIn } from '../../project/loader/icons'
import { newFaults } from '../../project/loader/packs'

export type LevelRating = Rating<LevelDetail>

/** Changes the open pack. Changes of one `group` in a row are one undo step. */
export type Change = (label: string, change: (pack: Pack) => Pack, group?: string) => void

/** The open level, as every part of the editor sees it. */
export interface OpenLevel extends RatingTrail<Scene, LevelRating> {
  item: Item
  scene: Scene
  rubric: Rubric<LevelGame>
  /** Absent until the pack as it now stands has been measured. */
  rating: LevelRating | undefined
  change: Change
}

/** The group of the change that made each pack. The score is compared from step to step, not from cell to cell. */
const groups = new WeakMap<Pack, string>()

function isSameStep({ pack: earlier }: Scene, { pack }: Scene): boolean {
  return pack === earlier || (groups.has(pack) && groups.get(pack) === groups.get(earlier))
}

export function useOpenLevel(item: Item, scene: Scene): OpenLevel {
  const rubric = useProject((project) => rubricFor(project, game))
  const rating = ratingFor(game, { rubric, rating: useRating(item) })
  const { latest, before } = useRatingTrail(scene, rating, isSameStep)

  const key = itemKey(item)
  const change = useCallback<Change>(
    (label, changed, group) => {
      const pack = contentOf(game, currentProject().items.get(key))
      const next = pack && changed(pack)
      if (!next || next === pack) return
      const clash = newFaults(next, pack, iconPacksIn(currentProject().files)).find(({ mend }) => !mend)
      if (clash)
        return toast(`Nothing was changed. ${clash.cause}, which the game refuses.`, { tone: 'warning' })
      if (group !== undefined && !groups.has(next)) groups.set(next, group)
      edit(label, (draft) => setContent(draft, key, next), { group: group && `${key} ${group}` })
    },
    [key],
  )
  return { item, scene, rubric, rating, latest, before, change }
}
