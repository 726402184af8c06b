import type { Scoring } from '#core/scoring'
import type { Term } from '#core/term'
import { METRIC_IDS, PART_IDS, type MetricId, type MysteryModel } from './model'
import { SETTINGS } from './terms'

type Words = Omit<Term, 'id'>

export const METRICS: Record<MetricId, Words> = {
  signalSubtlety: {
    label: 'Signal subtlety',
    definition: '0 for a self-contradiction, 1 for a device contradiction, 2 for scene presence.',
  },
  deviceGaps: SETTINGS.deviceGaps,
  redHerrings: SETTINGS.redHerrings,
  innocentLiars: SETTINGS.innocentLiars,
  twists: {
    label: 'Twists',
    definition: 'How many of false alibi, unreliable witness and planted evidence apply.',
  },
  competingNarrative: SETTINGS.competingNarrative,
  cardsRead: {
    label: 'Cards read',
    definition: 'Cards read, outward from the crime window, until only one person can be guilty.',
  },
  proofCards: {
    label: 'Cards in the proof',
    definition: 'Cards that the proof needs to clear every innocent.',
  },
}

const PARTS: Record<(typeof PART_IDS)[number], Words & { metrics: MetricId[] }> = {
  signal: {
    label: 'Subtlety',
    definition: 'How well the culprit’s lie is hidden.',
    metrics: ['signalSubtlety'],
  },
  coverage: { label: 'Gaps', definition: 'How much the sensors missed.', metrics: ['deviceGaps'] },
  suspects: { label: 'Suspects', definition: 'How many people the logs leave.', metrics: ['redHerrings'] },
  deception: {
    label: 'Deception',
    definition: 'How much of the evidence misleads.',
    metrics: ['innocentLiars', 'twists', 'competingNarrative'],
  },
  effort: {
    label: 'Effort',
    definition: 'How much reading the proof takes.',
    metrics: ['cardsRead', 'proofCards'],
  },
}

export function mysteryScoring(model: MysteryModel): Scoring {
  return {
    parts: PART_IDS.map((id) => ({
      ...PARTS[id],
      id,
      weight: model.scoreWeights[id],
      metrics: PARTS[id].metrics.map((metric) => ({
        ...model.metrics[metric],
        ...METRICS[metric],
        id: metric,
      })),
    })),
    axes: PART_IDS.map((id) => ({
      id,
      label: PARTS[id].label,
      definition: PARTS[id].definition,
      parts: [id],
    })),
  }
}

export function withMysteryScoring(model: MysteryModel, { parts }: Scoring): MysteryModel {
  const scoreWeights = { ...model.scoreWeights }
  const metrics = { ...model.metrics }
  for (const id of PART_IDS)
    scoreWeights[id] = parts.find((part) => part.id === id)?.weight ?? scoreWeights[id]
  for (const id of METRIC_IDS) {
    const scored = parts.flatMap((part) => part.metrics).find((metric) => metric.id === id)
    if (!scored) continue
    const { min, max, weight, scale, inverted } = scored
    const { scale: _scale, inverted: _inverted, ...kept } = metrics[id]
    metrics[id] = {
      ...kept,
      min,
      max,
      weight,
      ...(scale && { scale }),
      ...(inverted !== undefined && { inverted }),
    }
  }
  return { ...model, scoreWeights, metrics }
}
