import { useMemo } from 'react'
import { contentOf } from '#core/game'
import type { ItemViewProps } from '#ui/catalogue/view'
import { game, type OwnGame } from '../game'
import { useLegend } from './board/useLegend'
import { LevelPicture } from './LevelPicture'

export default function Thumbnail({ item, rubric }: ItemViewProps<OwnGame>) {
  const level = useMemo(() => contentOf(game, item), [item])
  const legend = useLegend(rubric.model)
  return level && <LevelPicture level={level} legend={legend} gameId={item.game} />
}
