import * as z from 'zod'
import { hashOf } from '#core/hash'
import { metricModelSchema, scoringOf, standIn } from '#core/metric-model'
import type { Script } from '#core/sandbox'
import type { Scoring } from '#core/scoring'
import { isSolverMetric, SOLVER_METRICS } from './metrics'

export const TEMPLATE_NAMES = ['sokoban', 'sliding-blocks', 'maze'] as const

export const DEFAULT_MAX_STATES = 700_000
export const MAX_STATES = 5_000_000

/** A script is kept as its lines, so that a change to it reads well in a diff. */
const rulesSchema = z.union([
  z.strictObject({ template: z.enum(TEMPLATE_NAMES) }),
  z.strictObject({ script: z.array(z.string()) }),
])

/** Paths within JSON, such as `grid.rows`. What is left out is guessed, and an empty path means "none". */
export const recipeSchema = z.object({
  list: z.string().optional(),
  id: z.string().optional(),
  name: z.string().optional(),
  board: z.string().optional(),
  par: z.string().optional(),
  moveLimit: z.string().optional(),
  label: z.string().optional(),
})

export const ownModelSchema = metricModelSchema
  .safeExtend({
    /** Without rules, a level is scored by its counts alone. */
    rules: rulesSchema.optional(),
    /** The solver's budget for one level. */
    maxStates: z.int().min(1).max(MAX_STATES),
    recipe: recipeSchema.optional(),
    /** The names that the source gives its symbols. A script's legend goes before them. */
    symbolNames: z.record(z.string(), z.string()).optional(),
  })
  .refine(({ rules, metrics }) => rules || !metrics.some(({ id }) => isSolverMetric(id)), {
    path: ['rules'],
    error: 'The model scores what a solver finds, so it needs rules',
  })

export type TemplateName = (typeof TEMPLATE_NAMES)[number]
export type Rules = z.infer<typeof rulesSchema>
export type Recipe = z.infer<typeof recipeSchema>
export type OwnModel = z.infer<typeof ownModelSchema>

/** A template ships with the studio, so it is no script that needs allowing. */
export function scriptOf({ rules }: Pick<OwnModel, 'rules'>): Script | undefined {
  return rules && 'script' in rules ? { source: rules.script.join('\n'), hash: hashOf(rules) } : undefined
}

export function ownScoring(model: OwnModel): Scoring {
  const define = ({ id }: { id: string }) =>
    SOLVER_METRICS.find((metric) => metric.id === id)?.definition ?? `What the level has for “${id}”.`
  const counts = model.metrics.filter(({ id }) => !isSolverMetric(id))
  const standIns = Object.fromEntries(counts.map((metric) => [metric.id, standIn(metric)]))
  return { ...scoringOf(model, define), standIns }
}
