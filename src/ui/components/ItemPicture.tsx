import { memo } from 'react'
import type { Standing } from '#core/standing'
import { useView } from '../catalogue/context'
import { Boundary } from '../kit/Boundary'

/** An item's thumbnail, if its game has them. It fills its box. */
export const ItemPicture = memo(function ItemPicture({
  standing: { item, rating, rubric },
}: {
  standing: Pick<Standing, 'item' | 'rating' | 'rubric'>
}) {
  const Thumbnail = useView(rubric.game.id)?.Thumbnail
  return (
    Thumbnail &&
    !item.unread && (
      <Boundary what="A thumbnail" resetKey={item} quiet>
        <Thumbnail {...{ item, rating, rubric }} />
      </Boundary>
    )
  )
})
