import type { Finding, Severity } from './finding'
import type { Override } from './override'
import { rankOf, type Rating } from './rating'
import { describeProblem } from './result'
import { isMeasured, type Standing } from './standing'
import { labelOf } from './term'
import { count, list } from './text'

type Report = (code: string, severity: Severity, message: string) => void

/** What is wrong with an item, its labels and its override. One that waits to be measured has nothing wrong yet. */
export function itemFindings(standing: Standing): Finding[] {
  const { item, rating, override } = standing
  const findings: Finding[] = []
  if (!isMeasured(rating)) return findings
  const report: Report = (code, severity, message) =>
    findings.push({ code, severity, message, gameId: item.game, itemId: item.id })
  checkMeasurement(standing, rating, report)
  if (rating.verdict === 'solved') checkLabels(standing, rating, report)
  if (override) checkOverride(standing, override, report)
  return findings
}

function checkMeasurement({ item, rubric }: Standing, rating: Rating, report: Report): void {
  const name = `“${item.name}”`
  if (rating.verdict === 'invalid') {
    const causes = rating.problems.length > 0 ? rating.problems.map(describeProblem) : [rating.summary]
    for (const cause of causes) report('item/invalid', 'error', `${name} is invalid. ${cause}`)
  }
  if (rating.verdict === 'unsolvable')
    report('item/unsolvable', 'error', `${name} cannot be solved. ${rating.summary}`)
  if (rating.verdict === 'undecided')
    report('item/undecided', 'warning', `${name} has no score. ${rating.summary}`)
  for (const warning of rating.warnings)
    report(warning.code ?? 'item/warning', 'warning', `${name}: ${describeProblem(warning)}`)

  const unused = item.focus?.filter((mechanic) => !rating.mechanics.includes(mechanic)) ?? []
  if (rating.verdict === 'solved' && unused.length > 0) {
    const mechanics = list(unused.map((id) => labelOf(rubric.mechanics, id)))
    report('item/focus-unused', 'warning', `${name} has ${mechanics} as its focus, but is solved without.`)
  }
}

function checkLabels(
  { item, rubric, effectiveTier, override }: Standing,
  rating: Rating,
  report: Report,
): void {
  if (!item.stored) return
  const { tier, score, modelVersion, source } = item.stored
  const label = (id = '') => labelOf(rubric.ladder, id)
  // A label that states an override is a claim, not a stale measurement; the override's own findings judge it.
  const statesOverride = source === 'authored-override' && tier === override?.tier
  const stale = [
    tier !== undefined &&
      tier !== effectiveTier &&
      !statesOverride &&
      `tier ${label(tier)} (now ${label(effectiveTier)})`,
    score !== undefined && score !== rating.score && `score ${score} (now ${rating.score})`,
    modelVersion !== undefined &&
      modelVersion !== rating.modelVersion &&
      `model ${modelVersion} (now ${rating.modelVersion})`,
  ].filter((phrase) => phrase !== false)
  if (stale.length > 0) report('manifest/stale', 'warning', `“${item.name}” is stored with ${list(stale)}.`)
}

function checkOverride(standing: Standing, override: Override, report: Report): void {
  const { item, rubric, missing, required, review, delta = 0 } = standing
  const subject = `The override of “${item.name}” to ${labelOf(rubric.ladder, override.tier)}`
  if (rankOf(rubric.ladder, override.tier) < 0) {
    const tiers = list(
      rubric.ladder.map(({ id }) => id),
      'or',
    )
    report(
      'override/unknown-tier',
      'error',
      `The override of “${item.name}” names the tier “${override.tier}”. Use ${tiers}.`,
    )
  }
  if (missing.includes('note'))
    report('override/note-required', 'error', `${subject} has no note. Say why the measurement misleads.`)

  const far = delta > rubric.model.overridePolicy.reviewRequiredAboveDelta
  const needsApproval = required.includes('approval')
  if (missing.includes('evidence') && !needsApproval) {
    const why =
      standing.delta === undefined ? 'has no measurement behind it' : `moves it ${count(delta, 'tier')}`
    report('override/evidence-required', 'error', `${subject} ${why}, so a note is not enough. Add evidence.`)
  }
  const unreviewed = needsApproval && (missing.includes('approval') || missing.includes('evidence'))
  // While an item is still generated, its slot on the main track reports what its override lacks.
  if (unreviewed && (far || item.class !== 'generated')) {
    const why = far ? `moves it ${count(delta, 'tier')}` : `was made on a generated ${rubric.noun}`
    report(
      'override/review-required',
      'error',
      `${subject} ${why}, so it needs an approval. ${reviewState(standing)}`,
    )
  } else if (review?.rejection && !needsApproval) {
    report(
      'override/rejected',
      'warning',
      `${subject} was rejected by ${review.rejection.by}, so it has no effect.`,
    )
  } else if (missing.includes('reclassification') && item.class !== 'generated') {
    report(
      'promotion/generated-override',
      'error',
      `${subject} counts on the main track only once it is hybrid or curated.`,
    )
  }
}

function reviewState({ review, missing }: Standing): string {
  const by = review?.decision?.by
  switch (review?.status) {
    case 'requested':
      return 'The request is waiting for a reviewer.'
    case 'rejected':
      return `It was rejected by ${by}.`
    case 'changes-requested':
      return `Changes were requested by ${by}.`
    case 'stale':
      return `The ${review.decision ? 'approval' : 'request'} is stale: ${list(review.changes)} changed.`
    default:
      if (review?.request) return 'It has changed since its review. Submit it again.'
      return missing.includes('evidence') ? 'Add evidence, then request a review.' : 'Request a review.'
  }
}
