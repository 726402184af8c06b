import { hashOf } from './hash'
import type { Item } from './item'
import type { Override } from './override'
import { rankOf, type Rating, type Rubric } from './rating'
import { fail, ok, type Result } from './result'
import { eventOf, refusalOf, reviewOf, type Act, type Basis, type Review, type ReviewStatus } from './review'

/** All that decides which tier an item counts as. */
export interface TierInputs {
  item: Item
  /** Absent while the item waits to be measured. */
  rating: Rating | undefined
  rubric: Rubric
  /** The stored override, even a removed one. */
  record: Override | undefined
  onMain: boolean
}

/** Something that the policy asks of an override. */
type Requirement = 'note' | 'evidence' | 'approval' | 'reclassification'

export interface Standing extends TierInputs {
  measuredTier: string | undefined
  /** The authored tier while an override is in effect, and otherwise the measured one. */
  effectiveTier: string | undefined
  override: Override | undefined
  inEffect: boolean
  /**
   * The review as it bears on the effect, and absent without an override. One that needs no approval can be in
   * effect with any status but `rejected`, so show users `overrideStatus`, which says both in one phrase.
   */
  status?: ReviewStatus
  review?: Review
  /** Tiers between measured and authored. Absent unless both are on the ladder. */
  delta?: number
  required: readonly Requirement[]
  missing: readonly Requirement[]
}

const NOTHING: readonly Requirement[] = []
/** With no measurement to move from, the author's word gives the tier. */
const FOR_UNDECIDED: readonly Requirement[] = ['note', 'evidence']

export function resolveTier(facts: TierInputs): Standing {
  const { item, rating, rubric, record, onMain } = facts
  const measuredTier = rating?.tier
  const measured: Standing = {
    item,
    rating,
    rubric,
    record,
    onMain,
    measuredTier,
    effectiveTier: measuredTier,
    override: undefined,
    inEffect: false,
    required: NOTHING,
    missing: NOTHING,
  }
  if (!record || record.removed) return measured

  const [from, to] = [rankOf(rubric.ladder, measuredTier), rankOf(rubric.ladder, record.tier)]
  const delta = from < 0 || to < 0 ? undefined : Math.abs(to - from)
  const review = reviewOf(record.history ?? [], basisOf(facts, record), isMeasured(rating))
  const met: Record<Requirement, boolean> = {
    note: record.note.trim() !== '',
    evidence: record.evidence?.some(({ text }) => text.trim() !== '') ?? false,
    approval: review.status === 'approved',
    reclassification: item.class === 'hybrid' || item.class === 'curated',
  }
  const undecided = isUndecided(rating)
  const required = undecided ? FOR_UNDECIDED : requirementsOf(facts, record, delta ?? 0)
  const missing = required.filter((requirement) => !met[requirement])
  const inEffect =
    (delta !== undefined || (undecided && to >= 0)) && missing.length === 0 && !review.rejection
  const effectiveTier = inEffect ? record.tier : measuredTier
  const isUnderReview = review.status === 'requested' || review.status === 'changes-requested'
  // Where no approval is needed, an earlier rejection is all that holds the override back.
  const status =
    review.rejection && !required.includes('approval') && !isUnderReview ? 'rejected' : review.status
  return { ...measured, effectiveTier, override: record, inEffect, status, review, delta, required, missing }
}

/** An item whose script may not run has a rating that says so, but is judged as one that still waits. */
export function isMeasured(rating: Rating | undefined): rating is Rating & { awaitsScript?: false } {
  return rating !== undefined && !rating.awaitsScript
}

export function isUndecided(rating: Rating | undefined): boolean {
  return isMeasured(rating) && rating.verdict === 'undecided'
}

function requirementsOf(
  { item, rubric, onMain }: TierInputs,
  override: Override,
  delta: number,
): Requirement[] {
  const policy = rubric.model.overridePolicy
  const far = delta > policy.reviewRequiredAboveDelta
  const promoted = onMain && delta > 0 && (item.class === 'generated' || override.onGenerated === true)
  const required: Requirement[] = ['note']
  if (far ? policy.requireEvidenceForReview : delta > policy.noteRequiredMaxDelta) required.push('evidence')
  if (far || promoted) required.push('approval')
  if (promoted) required.push('reclassification')
  return required
}

function basisOf({ item, rating, rubric }: TierInputs, override: Override): Basis {
  const { content, rules } = rubric.game.reviewed?.(item.content, rubric.model) ?? { content: item.content }
  return {
    content: hashOf(content),
    ...(rules !== undefined && { rules: hashOf(rules) }),
    model: hashOf(rubric.model),
    evidence: hashOf(override.evidence ?? []),
    modelVersion: rubric.model.modelVersion,
    measuredTier: rating?.tier,
    tier: override.tier,
    note: override.note,
  }
}

/** Why this act cannot be done now, if it cannot. */
export function obstacleTo(standing: Standing, act: Omit<Act, 'at'>): string | undefined {
  const { override, review, delta, missing, rating } = standing
  if (!override || !review) return 'There is no override to review.'
  if (act.kind !== 'commented' && act.kind !== 'withdrawn') {
    if (delta === undefined && !isUndecided(rating))
      return 'Both the measured and the authored tier must be known first.'
    if (missing.includes('note')) return 'The override needs a note first.'
    if (missing.includes('evidence')) return 'The override needs evidence first.'
  }
  return refusalOf(override.history ?? [], review, act)
}

/** The override with this act appended to its history. */
export function perform(standing: Standing, act: Act): Result<Override> {
  const { override, review } = standing
  const obstacle = obstacleTo(standing, act)
  if (obstacle || !override || !review) return fail({ cause: obstacle ?? '' })
  const history = override.history ?? []
  return ok({
    ...override,
    history: [...history, eventOf(act, review, basisOf(standing, override), history)],
  })
}
