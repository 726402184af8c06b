import { rankOf } from '#core/rating'
import { MAX_SCORE } from '#core/scoring'
import type { ItemViewProps } from '#ui/catalogue/view'
import { tierColor } from '#ui/components/TierBadge'

/** A bar for each axis of the radar. */
export default function Thumbnail({ rating, rubric }: ItemViewProps) {
  const { axes } = rubric.scoring
  const color = tierColor(rankOf(rubric.ladder, rating?.tier), rubric.ladder.length)
  const step = 90 / Math.max(1, axes.length)
  return (
    <svg viewBox="0 0 100 100" width="100%" height="100%" aria-hidden>
      {axes.map(({ id }, at) => {
        const height = Math.max(4, (80 * (rating?.vector?.[id] ?? 0)) / MAX_SCORE)
        const x = 5 + step * (at + 0.15)
        return <rect key={id} x={x} y={90 - height} width={0.7 * step} height={height} rx={2} fill={color} />
      })}
    </svg>
  )
}
