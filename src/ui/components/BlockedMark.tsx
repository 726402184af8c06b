import { blockingFailures, whyBlocked } from '#core/promotion'
import type { Standing } from '#core/standing'
import { count, list } from '#core/text'
import { Badge } from '../kit/Badge'
import { Row } from '../kit/Layout'
import { ToneIcon } from '../kit/Notice'

interface BlockedMarkProps {
  standing: Pick<Standing, 'rating' | 'rubric'>
  /** An icon, where words have no room. */
  compact?: boolean
}

/** Names the blocking checks that an item fails, and is nothing for one that can ship. */
export function BlockedMark({ standing: { rating, rubric }, compact }: BlockedMarkProps) {
  const failures = blockingFailures(rubric.game, rating)
  if (failures.length === 0) return null
  const label = `Fails ${failures.length > 2 ? count(failures.length, 'check') : list(failures.map(({ id }) => id))}`
  return (
    <Row title={`It ${whyBlocked(rubric.game, failures)}`}>
      {compact ? <ToneIcon tone="error" label={label} /> : <Badge tone="error">{label}</Badge>}
    </Row>
  )
}
