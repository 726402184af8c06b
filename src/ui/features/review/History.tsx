import { type Rubric } from '#core/rating'
import type { EventKind, ReviewEvent } from '#core/review'
import { labelOf } from '#core/term'
import { formatDateTime } from '../../kit/format'
import styles from './review.module.css'

const DEEDS: Record<EventKind, string> = {
  requested: 'requested a review',
  approved: 'approved',
  rejected: 'rejected',
  'changes-requested': 'requested changes',
  withdrawn: 'withdrew the request',
  commented: 'commented',
}

/** Oldest first. Without a ladder, tiers go by their ids. */
export function History({
  events,
  ladder = [],
}: {
  events: readonly ReviewEvent[]
  ladder?: Rubric['ladder']
}) {
  if (events.length === 0) return <p className="muted">No review has been requested.</p>
  return (
    <ol className={styles.history} aria-label="History">
      {events.map(({ kind, by, at, comment, basis }, index) => (
        <li key={index} data-kind={kind}>
          <div>
            <b>{by}</b> {DEEDS[kind]}
          </div>
          <div className="muted small">
            {formatDateTime(at)}
            {basis &&
              ` · ${labelOf(ladder, basis.measuredTier ?? 'no tier')} to ${labelOf(ladder, basis.tier)}, model ${basis.modelVersion}`}
          </div>
          {comment && <p className={styles.prose}>{comment}</p>}
        </li>
      ))}
    </ol>
  )
}
