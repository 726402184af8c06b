import { rankOf } from './rating'
import type { ReviewStatus } from './review'
import { isMeasured, type Standing } from './standing'
import { count, list } from './text'

/** The one status of an override, in the words that every screen uses. */
export interface OverrideStatus {
  /** It begins with "In effect" exactly when the override is. */
  label: string
  tone: 'neutral' | 'info' | 'success' | 'warning' | 'error'
  /** Which tier counts, and why, in sentences. */
  reason: string
}

type Wording = Omit<OverrideStatus, 'reason'>

export const REVIEW_WORDING: Record<ReviewStatus, Wording> = {
  draft: { label: 'Not reviewed', tone: 'neutral' },
  requested: { label: 'Waiting for review', tone: 'info' },
  approved: { label: 'Approved', tone: 'success' },
  rejected: { label: 'Rejected', tone: 'error' },
  'changes-requested': { label: 'Changes requested', tone: 'warning' },
  withdrawn: { label: 'Withdrawn', tone: 'neutral' },
  stale: { label: 'Review out of date', tone: 'warning' },
}

const IN_EFFECT: Partial<Record<ReviewStatus, Wording>> = {
  approved: { label: 'In effect, approved', tone: 'success' },
  requested: { label: 'In effect, under review', tone: 'info' },
  'changes-requested': { label: 'In effect, changes requested', tone: 'warning' },
}

const NEEDS = {
  note: 'a note',
  evidence: 'evidence',
  approval: 'an approval',
  reclassification: 'the class hybrid or curated',
}

/** Nothing, for an item without an override. */
export function overrideStatus(standing: Standing): OverrideStatus | undefined {
  const { status } = standing
  if (!status) return undefined
  const reason = [effectOf(standing), lapseOf(standing)].filter(Boolean).join(' ')
  return { ...wordingOf(standing, status), reason }
}

function wordingOf(standing: Standing, status: ReviewStatus): Wording {
  const { inEffect, missing } = standing
  if (inEffect) return IN_EFFECT[status] ?? { label: 'In effect', tone: 'success' }
  if (status === 'stale' && missing.includes('approval'))
    return { label: 'Needs a new review', tone: 'warning' }
  if (status !== 'draft' && status !== 'approved') return REVIEW_WORDING[status]
  const unknown = unknownTierOf(standing)
  if (unknown) return { label: unknown, tone: 'neutral' }
  const [need = 'approval'] = missing
  const label = need === 'reclassification' ? 'Needs a new class' : `Needs ${NEEDS[need]}`
  return { label, tone: 'neutral' }
}

function unknownTierOf({ rating, rubric, override, delta }: Standing): string | undefined {
  if (!isMeasured(rating)) return 'Not measured yet'
  if (rankOf(rubric.ladder, override?.tier) < 0) return 'Unknown tier'
  return delta === undefined && rating.verdict !== 'undecided' ? 'No measured tier' : undefined
}

function effectOf(standing: Standing): string {
  const { inEffect, review, required, missing, delta, status } = standing
  if (inEffect) {
    const needsNone = status !== 'approved' && !required.includes('approval')
    return `Ramps and the game use the authored tier.${needsNone ? ' It needs no approval.' : ''}`
  }
  if (unknownTierOf(standing)) return 'Not in effect. Both the measured and the authored tier must be known.'
  if (review?.rejection && (status === 'rejected' || missing.length === 0))
    return `Not in effect. It was rejected by ${review.rejection.by}, which holds until the claim is approved or changed.`
  const move =
    delta === undefined ? 'Without a measurement, a tier' : `A move of ${count(delta, 'tier')} here`
  return `Not in effect. ${move} still needs ${list(missing.map((need) => NEEDS[need]))}.`
}

/** What has changed under the latest request or its answer, if anything has. */
export function lapseOf({ review, inEffect }: Standing): string | undefined {
  if (!review?.request || review.changes.length === 0) return undefined
  const changed = `${list(review.changes)} changed`
  const { decision } = review
  const lapsed = inEffect ? 'was for an earlier version' : 'is stale'
  if (!decision) return `The request ${lapsed}: since it was made, ${changed}.`
  if (decision.kind === 'approved') return `The approval by ${decision.by} ${lapsed}: since then, ${changed}.`
  const answered = decision.kind === 'rejected' ? 'rejected' : 'asked for changes to'
  return `${decision.by} ${answered} an earlier version: since then, ${changed}.`
}
