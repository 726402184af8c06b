import { useState } from 'react'
import { type Rubric } from '#core/rating'
import type { EventKind, ReviewEvent } from '#core/review'
import type { Standing } from '#core/standing'
import { labelOf } from '#core/term'
import { count } from '#core/text'
import { repliesToActOn } from '#project/review/queue'
import { Button } from '../../kit/Button'
import { formatDateTime } from '../../kit/format'
import { Stack } from '../../kit/Layout'
import styles from './review.module.css'

const DEEDS: Record<EventKind, string> = {
  requested: 'requested a review',
  approved: 'approved',
  rejected: 'rejected',
  'changes-requested': 'requested changes',
  withdrawn: 'withdrew the request',
  commented: 'commented',
}

const LATEST = 20
const MORE = 200

interface HistoryProps {
  events: readonly ReviewEvent[]
  /** With it, a request or a decision also names its tiers and its model. */
  ladder?: Rubric['ladder']
  label?: string
}

/** Oldest first. A long one starts with only its latest events. */
export function History({ events, ladder, label = 'History' }: HistoryProps) {
  const [shown, setShown] = useState(LATEST)
  if (events.length === 0) return <p className="muted">No review has been requested.</p>
  const hidden = Math.max(0, events.length - shown)
  return (
    <Stack>
      {hidden > 0 && (
        <Button size="sm" onClick={() => setShown(shown + MORE)}>
          Show more of {count(hidden, 'earlier event')}
        </Button>
      )}
      <ol className={styles.history} aria-label={label}>
        {events.slice(hidden).map(({ kind, by, at, comment, basis }, index) => (
          <li key={hidden + index} data-kind={kind}>
            <div>
              <b>{by}</b> {DEEDS[kind]}
            </div>
            <div className="muted small">
              {formatDateTime(at)}
              {basis &&
                ladder &&
                ` · ${labelOf(ladder, basis.measuredTier ?? 'no tier')} to ${labelOf(ladder, basis.tier)}, model ${basis.modelVersion}`}
            </div>
            {comment && <p className={styles.prose}>{comment}</p>}
          </li>
        ))}
      </ol>
    </Stack>
  )
}

export function LatestReplies({ standing }: { standing: Standing }) {
  const events = repliesToActOn(standing)
  return events.length > 0 && <History events={events} label="Replies" />
}
