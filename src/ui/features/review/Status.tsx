import type { ReactNode } from 'react'
import { overrideStatus, REVIEW_WORDING } from '#core/override-status'
import { isMeasured, type Standing } from '#core/standing'
import { VerdictBadge } from '../../components/StandingBadge'
import { TierBadge } from '../../components/TierBadge'
import { Badge } from '../../kit/Badge'
import { Row } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'

/** A `received` request has no effect on this machine, so its badge tells only of its review. */
export function StatusBadge({ standing, received }: { standing: Standing; received?: boolean }) {
  const wording = received
    ? standing.review && REVIEW_WORDING[standing.review.status]
    : overrideStatus(standing)
  return wording && <Badge tone={wording.tone}>{wording.label}</Badge>
}

export function TierChange({ standing: { rubric, rating, measuredTier, override } }: { standing: Standing }) {
  return (
    <Row gap={1}>
      {rating && rating.verdict !== 'solved' ? (
        <VerdictBadge verdict={rating.verdict} />
      ) : (
        <TierBadge ladder={rubric.ladder} tier={measuredTier} />
      )}
      <span className="muted">to</span>
      <TierBadge ladder={rubric.ladder} tier={override?.tier} />
    </Row>
  )
}

/** Whether the override counts, and if not, exactly what it lacks. A child is its title. */
export function EffectNotice({ standing, children }: { standing: Standing; children?: ReactNode }) {
  const status = overrideStatus(standing)
  if (!status || !isMeasured(standing.rating)) return null
  const tone = standing.inEffect ? 'success' : standing.status === 'stale' ? 'warning' : 'neutral'
  return (
    <Notice tone={tone} title={children}>
      {status.reason}
    </Notice>
  )
}
