import type { Problem } from '#core/result'
import { balanced, totalWeight } from '#core/scoring-edits'
import type { LevelModel } from '../../engine/model'
import { levelScoring } from '../../engine/scoring'

const WEIGHT_TOLERANCE = 1e-6

const BLENDS = [
  ['branch', 'branchVisitedNodes', 'branchDeadEndRatio'],
  ['temporal', 'temporalRiftCount', 'temporalTimeDepth'],
] as const

/** What the game refuses in a model that fits the studio's schema. */
export function modelFaults(model: LevelModel): Problem[] {
  const total = totalWeight(levelScoring(model).parts)
  const { noteRequiredMaxDelta, reviewRequiredAboveDelta } = model.overridePolicy
  const faults: Problem[] = []
  if (Math.abs(total - 1) > WEIGHT_TOLERANCE) {
    const cause = `The weights add up to ${Number(total.toPrecision(8))}, and the game needs 1`
    faults.push({ place: 'scoreWeights', cause, fix: 'Scale them on the Model screen.' })
  }
  for (const [blend, first, second] of BLENDS) {
    if (model.dimensionWeights[first] + model.dimensionWeights[second] > 0) continue
    const fix = `Give "${first}" or "${second}" a share. To leave the part out, set its own weight to 0.`
    faults.push({
      place: 'dimensionWeights',
      cause: `The game needs a share above 0 in the ${blend} blend`,
      fix,
    })
  }
  if (reviewRequiredAboveDelta < noteRequiredMaxDelta) {
    const cause = '"noteRequiredMaxDelta" is above "reviewRequiredAboveDelta"'
    faults.push({ place: 'overridePolicy', cause, fix: `Lower it to ${reviewRequiredAboveDelta}.` })
  }
  return faults
}

/** Weights keep their proportions, and a limit on notes that never applied comes down to the one that did. */
export function acceptModel(model: LevelModel): LevelModel {
  const { parts } = levelScoring(model)
  const total = totalWeight(parts)
  let accepted = model
  if (total > 0 && Math.abs(total - 1) > WEIGHT_TOLERANCE) {
    const shares = Object.fromEntries(balanced(parts).map(({ id, weight }) => [id, weight]))
    accepted = { ...accepted, scoreWeights: { ...model.scoreWeights, ...shares } }
  }
  const { overridePolicy: policy } = model
  if (policy.reviewRequiredAboveDelta >= policy.noteRequiredMaxDelta) return accepted
  return { ...accepted, overridePolicy: { ...policy, noteRequiredMaxDelta: policy.reviewRequiredAboveDelta } }
}
