import type { ReviewStatus } from '#core/review'
import { isMeasured, type Standing } from '#core/standing'
import { count, list } from '#core/text'
import { VerdictBadge } from '../../components/StandingBadge'
import { TierBadge } from '../../components/TierBadge'
import { Badge, type Tone } from '../../kit/Badge'
import { Row } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'

export const STATUSES: Record<ReviewStatus, { label: string; tone: Tone }> = {
  draft: { label: 'Draft', tone: 'neutral' },
  requested: { label: 'Requested', tone: 'info' },
  approved: { label: 'Approved', tone: 'success' },
  rejected: { label: 'Rejected', tone: 'error' },
  'changes-requested': { label: 'Changes requested', tone: 'warning' },
  withdrawn: { label: 'Withdrawn', tone: 'neutral' },
  stale: { label: 'Stale', tone: 'warning' },
}

export function StatusBadge({ standing: { status, required } }: { standing: Standing }) {
  if (!status) return null
  const { label, tone } = STATUSES[status]
  return (
    <Badge tone={tone}>
      {status === 'draft' && !required.includes('approval') ? 'No review needed' : label}
    </Badge>
  )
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

const NEEDS = {
  note: 'a note',
  evidence: 'evidence',
  approval: 'an approval',
  reclassification: 'the class hybrid or curated',
}

/** Whether the override counts, and if not, exactly what it lacks. */
export function EffectNotice({ standing }: { standing: Standing }) {
  const { review, inEffect, missing, delta, rating } = standing
  if (!review || !isMeasured(rating)) return null
  const stale = review.changes.length > 0 && review.status !== 'changes-requested' && (
    <Notice
      tone="warning"
      title={`The ${review.decision ? (review.status === 'stale' ? 'approval' : 'decision') : 'request'} is stale`}
    >
      Since then, {list(review.changes)} changed.
    </Notice>
  )
  const needs = list(missing.map((need) => NEEDS[need]))
  let reason = `A move of ${count(delta ?? 0, 'tier')} here still needs ${needs}.`
  if (review.rejection)
    reason = `It was rejected by ${review.rejection.by}, and only an approval restores it.`
  if (delta === undefined)
    reason =
      rating.verdict === 'undecided' && missing.length > 0
        ? `Without a measurement, a tier still needs ${needs}.`
        : 'Both the measured and the authored tier must be known.'
  return (
    <>
      {stale}
      {inEffect ? (
        <Notice tone="success">
          In effect: ramps and the game use the authored tier.
          {standing.required.length === 1 && ' A move this small needs only its note.'}
        </Notice>
      ) : (
        <Notice tone="neutral">Not in effect. {reason}</Notice>
      )}
    </>
  )
}
