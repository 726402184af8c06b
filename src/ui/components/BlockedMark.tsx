import { blockingFailures, whyBlocked } from '#core/promotion'
import type { Standing } from '#core/standing'
import { list } from '#core/text'
import { Badge } from '../kit/Badge'

/** Names the blocking checks that an item fails, and is nothing for one that can ship. */
export function BlockedMark({
  standing: { rating, rubric },
}: {
  standing: Pick<Standing, 'rating' | 'rubric'>
}) {
  const failures = blockingFailures(rubric.game, rating)
  if (failures.length === 0) return null
  return (
    <span title={`It ${whyBlocked(failures)}`}>
      <Badge tone="error">
        Fails {failures.length > 2 ? `${failures.length} checks` : list(failures.map(({ id }) => id))}
      </Badge>
    </span>
  )
}
