import * as z from 'zod'
import { modelSchema } from './model'
import { tierBoundsFault, type Scoring } from './scoring'

export const MAX_METRICS = 60
export const MAX_TIERS = 10

const key = z
  .string()
  .min(1)
  .refine((id) => id !== '__proto__', 'This name is reserved')

export const metricSchema = z
  .looseObject({
    id: key,
    label: z.string(),
    weight: z.number().min(0),
    min: z.number(),
    max: z.number(),
    scale: z.enum(['linear', 'log']).optional(),
    /** A higher value means easier. */
    inverted: z.boolean().optional(),
    /** Stands in for a missing value. Without it, the middle of the range does. */
    typical: z.number().optional(),
    /** The radar axis. Metrics that name the same one share it. Without one, the metric has its own. */
    axis: z.string().optional(),
  })
  .refine(({ min, max }) => max > min, { path: ['max'], error: 'The range must end above its start' })

const tierSchema = z.looseObject({
  id: key,
  label: z.string().trim().min(1, 'A tier needs a name'),
  min: z.int(),
  max: z.int(),
})

/** A model that a designer puts together: a flat list of weighted metrics, and tiers of their own. */
export const metricModelSchema = modelSchema
  .extend({
    metrics: z.array(metricSchema).max(MAX_METRICS),
    tiers: z.array(tierSchema).min(2).max(MAX_TIERS),
  })
  .superRefine(({ metrics, tiers }, context) => {
    const refuse = (field: string, message: string) =>
      context.addIssue({ code: 'custom', path: [field], message })
    const boundsFault = tierBoundsFault(tiers.map(({ label, min, max }) => ({ tier: label, min, max })))
    if (boundsFault) refuse('tiers', boundsFault)
    if (repeats(tiers.map(({ id }) => id))) refuse('tiers', 'Two tiers have the same id')
    if (repeats(tiers.map(({ label }) => label.toLowerCase())))
      refuse('tiers', 'Two tiers have the same name')
    if (repeats(metrics.map(({ id }) => id))) refuse('metrics', 'Two metrics have the same id')
    if (metrics.length > 0 && metrics.every(({ weight }) => weight === 0)) {
      refuse('metrics', 'At least one metric needs a weight above 0')
    }
  })

export type Metric = z.infer<typeof metricSchema>
export type Tier = z.infer<typeof tierSchema>
export type MetricModel = z.infer<typeof metricModelSchema>

function repeats(names: readonly string[]): boolean {
  return new Set(names).size < names.length
}

/** "Very hard", "very_hard" and "veryHard" all give "veryhard". Letters of any script stay. */
function idFrom(label: string): string {
  const words = label
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
  return words?.join('') ?? 'unnamed'
}

/** The id for a label, numbered if it is taken. */
export function freeId(label: string, taken: readonly { id: string }[]): string {
  let id = idFrom(label)
  for (let n = 2; taken.some((other) => other.id === id); n++) id = `${idFrom(label)}_${n}`
  return id
}

/** Each metric is a part of its own. Weights are relative, so they are scaled to sum to 1. */
export function scoringOf<M extends Metric>(
  { metrics, tiers }: { metrics: readonly M[]; tiers: readonly Tier[] },
  define?: (metric: M) => string,
): Scoring {
  const total = metrics.reduce((soFar, { weight }) => soFar + weight, 0)
  const unit = total > 0 && Math.abs(total - 1) > 1e-9 ? total : 1
  const axes = new Map<string, Scoring['axes'][number]>()
  for (const { id, label, axis } of metrics) {
    const axisId = axis?.trim() ? idFrom(axis) : id
    const spoke = axes.get(axisId) ?? { id: axisId, label: axis?.trim() || label, parts: [] }
    axes.set(axisId, { ...spoke, parts: [...spoke.parts, id] })
  }
  return {
    parts: metrics.map((metric) => {
      const { id, label, weight, min, max, scale, inverted } = metric
      const definition = define && `${define(metric)} A higher value is ${inverted ? 'easier' : 'harder'}.`
      const term = { id, label, definition }
      return { ...term, weight: weight / unit, metrics: [{ ...term, weight: 1, min, max, scale, inverted }] }
    }),
    axes: [...axes.values()],
    tierBounds: tiers.map(({ id, min, max }) => ({ tier: id, min, max })),
  }
}

export function withScoring<M extends MetricModel>(model: M, { parts, tierBounds }: Scoring): M {
  // Weights such as 1, 2, 1 stay as they were typed for as long as their shares do.
  const reweighted = scoringOf(model).parts.some(({ weight }, at) => weight !== parts[at]?.weight)
  return {
    ...model,
    metrics: model.metrics.map((metric) => {
      const part = parts.find(({ id }) => id === metric.id)
      if (!part?.metrics[0]) return metric
      const { min, max, scale, inverted } = part.metrics[0]
      return { ...metric, weight: reweighted ? part.weight : metric.weight, min, max, scale, inverted }
    }),
    tiers: model.tiers.map((tier) => {
      const bound = tierBounds?.find((other) => other.tier === tier.id)
      return bound ? { ...tier, min: bound.min, max: bound.max } : tier
    }),
  }
}

export function ladderOf({ tiers }: MetricModel) {
  return tiers.map(({ id, label }) => ({ id, label }))
}

export function standIn({ typical, min, max }: Metric): number {
  return typical ?? (min + max) / 2
}

/** Four tiers of equal width, the usual policies, and no metrics yet. */
export function blankMetricModel(): MetricModel & { metrics: never[] } {
  return {
    schemaVersion: 1,
    modelVersion: 'v1',
    metrics: [],
    tiers: ['Easy', 'Normal', 'Hard', 'Expert'].map((label, at) => ({
      id: idFrom(label),
      label,
      min: 25 * at,
      max: at === 3 ? 100 : 25 * at + 24,
    })),
    rampPolicy: {
      allowCooldownInMain: true,
      cooldownMaxTierDrop: 1,
      allowConsecutiveCooldown: false,
      requireHardBeforeExpert: true,
    },
    overridePolicy: { noteRequiredMaxDelta: 1, reviewRequiredAboveDelta: 1, requireEvidenceForReview: true },
  }
}
