import type { Axis, Part, ScoredMetric, Scoring } from '#core/scoring'
import type { LevelModel } from './model'
import { DIMENSIONS, METRICS, TIERS, type Dimension, type Metric } from './terms'

/** Each dimension's metrics, with the name of the weight that blends each in. */
const BLENDS: Record<Dimension, [Metric, string?][]> = {
  path: [['shortestSolutionLength']],
  branch: [
    ['visitedNodes', 'branchVisitedNodes'],
    ['deadEndRatio', 'branchDeadEndRatio'],
  ],
  temporal: [
    ['requiredRiftCount', 'temporalRiftCount'],
    ['timeDepth', 'temporalTimeDepth'],
  ],
  detection: [
    ['enemyExposureEvents', 'detectionExposureEvents'],
    ['watchedShare', 'detectionWatchedShare'],
  ],
  interaction: [
    ['requiredPushPullCount', 'interactionPushPullCount'],
    ['operationDensity', 'interactionOperationDensity'],
  ],
  paradox: [['paradoxFragilityCount']],
}

const AXES: Axis[] = [
  {
    id: 'spatialPressure',
    label: 'Space',
    definition: 'How long the way is, and how much there is to try.',
    parts: ['path', 'branch'],
  },
  { id: 'temporalPressure', ...DIMENSIONS.temporal, parts: ['temporal'] },
  { id: 'detectionPressure', ...DIMENSIONS.detection, parts: ['detection'] },
  { id: 'interactionComplexity', ...DIMENSIONS.interaction, parts: ['interaction'] },
  { id: 'paradoxRisk', ...DIMENSIONS.paradox, parts: ['paradox'] },
]

export function levelScoring(model: LevelModel): Scoring {
  return {
    parts: (Object.keys(BLENDS) as Dimension[]).map((id) => partOf(model, id)),
    axes: AXES,
    tierBounds: TIERS.map(({ id }) => ({
      tier: id,
      min: model.tierBounds[id].min,
      max: model.tierBounds[id].max,
    })),
  }
}

/** An unnamed second metric has no weight, and an unnamed first one has all that the second leaves. */
function partOf(model: LevelModel, id: Dimension): Part {
  const [first, second = 0] = BLENDS[id].map(([, name = '']) => {
    const weight = model.dimensionWeights[name]
    return typeof weight === 'number' ? weight : undefined
  })
  const weights = [first ?? Math.max(0, 1 - second), second]
  const metrics = BLENDS[id].flatMap(([metric], at): ScoredMetric[] => {
    const range = model.normalization[metric]
    if (!range) return []
    const { min, max, scale } = range
    return [{ id: metric, ...METRICS[metric], min, max, ...(scale && { scale }), weight: weights[at]! }]
  })
  return { id, ...DIMENSIONS[id], weight: model.scoreWeights[id], metrics }
}

export function withLevelScoring(model: LevelModel, scoring: Scoring): LevelModel {
  const next = structuredClone(model)
  for (const part of scoring.parts) {
    const dimension = part.id as Dimension
    const before = partOf(model, dimension).metrics
    const reweighted = part.metrics.some(({ weight }, at) => weight !== before[at]?.weight)
    next.scoreWeights[dimension] = part.weight
    for (const { id, min, max, scale, weight } of part.metrics) {
      const [metric, weightName] = BLENDS[dimension].find(([name]) => name === id)!
      const range = { ...next.normalization[metric], min, max, scale }
      if (!scale) delete range.scale
      next.normalization[metric] = range
      if (weightName && reweighted) next.dimensionWeights[weightName] = weight
    }
  }
  for (const { id } of TIERS) {
    const bound = scoring.tierBounds?.find(({ tier }) => tier === id)
    if (bound) next.tierBounds[id] = { ...next.tierBounds[id], min: bound.min, max: bound.max }
  }
  return next
}
