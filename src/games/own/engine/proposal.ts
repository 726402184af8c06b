import { evenlySpaced } from '#core/evenly-spaced'
import type { Measurement } from '#core/game'
import { isJsonObject } from '#core/json'
import { blankMetricModel, type Metric } from '#core/metric-model'
import { withChapterResets } from '#core/ramp/source-order'
import { inlierSpan } from '#core/ranges'
import { quantile } from '#core/statistics/summary'
import { evenTiers } from '#imports/metric-proposal'
import { scoredByCounts } from './count-metrics'
import type { Level } from './level'
import { isSolverMetric, SOLVER_METRICS } from './metrics'
import { DEFAULT_MAX_STATES, type OwnModel, type Rules } from './model'
import type { LevelSet } from './sources/level-set'

export type MeasureLevels = (model: OwnModel, levels: Level[]) => Promise<Measurement[]>

/** Ranges come from a sample at a small budget, so that the first scores need not wait for the hardest level. */
const SAMPLE_SIZE = 16
const FIRST_BUDGET = 1000
/** The budget grows until no more of the sample than this is undecided. */
const UNDECIDED_SHARE = 0.5
/** The range of solution lengths under rules that have solved nothing yet. */
const UNFITTED = { min: 0, max: 50 }

export async function proposeModel(
  set: Pick<LevelSet, 'levels' | 'recipe' | 'symbolNames'>,
  rules: Rules | undefined,
  measure: MeasureLevels,
): Promise<OwnModel> {
  const { recipe, symbolNames } = set
  const blank = { ...blankMetricModel(), maxStates: DEFAULT_MAX_STATES, recipe, symbolNames }
  return withRules(
    withChapterResets(
      blank,
      set.levels.map(({ origin }) => origin.chapter),
    ),
    set.levels.map(({ content }) => content),
    rules,
    measure,
  )
}

/** The model under other rules. It keeps its metrics and ranges, unless they cannot serve those rules. */
export async function withRules(
  model: OwnModel,
  levels: readonly Level[],
  rules: Rules | undefined,
  measure: MeasureLevels,
): Promise<OwnModel> {
  const next = { ...model, rules }
  if (!rules) {
    const serves = model.metrics.length > 0 && !model.metrics.some(({ id }) => isSolverMetric(id))
    return serves ? next : scoredByCounts(next, levels)
  }
  const length = model.metrics.find(({ id }) => id === 'solutionLength')
  const isUnfitted = length?.min === UNFITTED.min && length.max === UNFITTED.max
  if (model.metrics.length > 0 && (model.rules || length) && !isUnfitted) return next
  const metrics = solverMetrics(await measureSample(next, levels, measure))
  return { ...next, metrics, tiers: evenTiers(model.tiers, []) }
}

async function measureSample(model: OwnModel, levels: readonly Level[], measure: MeasureLevels) {
  let open = evenlySpaced(levels, SAMPLE_SIZE)
  const size = open.length
  const settled: Measurement[] = []
  for (let budget = FIRST_BUDGET; ; budget *= 8) {
    const trial = { ...model, maxStates: Math.min(budget, model.maxStates) }
    // A script that hangs would cost its deadline for each level, so one goes ahead.
    const [first] = await measure(trial, open.slice(0, 1))
    if (!first || first.transient) return settled
    const measured = [first, ...(await measure(trial, open.slice(1)))]
    const isOpen = ({ verdict, transient }: Measurement) => verdict === 'undecided' && !transient
    open = open.filter((_, at) => isOpen(measured[at]!))
    if (open.length <= UNDECIDED_SHARE * size || budget >= model.maxStates) return [...settled, ...measured]
    settled.push(...measured.filter((measurement) => !isOpen(measurement)))
  }
}

/**
 * Solution length alone predicts people's times about as well as other people do, and a tenth of the weight on states
 * explored already does worse. So the other metrics only fill the radar, until a calibration gives them weight.
 */
export function solverMetrics(sample: readonly Measurement[]): Metric[] {
  const valuesOf = (id: string) => sample.flatMap(({ metrics }) => metrics[id] ?? [])
  const bounds = sample.flatMap(({ detail }) =>
    isJsonObject(detail) && typeof detail.atLeast === 'number' ? detail.atLeast : [],
  )
  const lengths = valuesOf('solutionLength')
  const settings = {
    solutionLength: { weight: 1, ...logRange([...lengths, ...bounds], UNFITTED) },
    statesExplored: { weight: 0, ...logRange(valuesOf('statesExplored'), { min: 0, max: 1000 }) },
    branching: {
      weight: 0,
      min: 1,
      max: Math.ceil(1.2 * (inlierSpan(valuesOf('branching'))?.[1] ?? 4) + 0.1),
    },
    deadEndShare: { weight: 0, min: 0, max: 1 },
    forcedShare: { weight: 0, min: 0, max: 1 },
  }
  return SOLVER_METRICS.map(({ id, label }) => ({ id, label, ...settings[id] }))
}

/** The middle 80% of the values, with room at both ends for the rest and for levels outside the sample. */
function logRange(values: readonly number[], otherwise: { min: number; max: number }) {
  const logs = values.map(Math.log1p)
  const span = inlierSpan(logs)
  if (!span) return { ...otherwise, scale: 'log' as const }
  // A value that turns up twice in so small a sample is common among the levels, so it is never cut off.
  const common = logs.filter((log, at) => logs.indexOf(log) < at)
  const low = Math.max(span[0], Math.min(quantile(logs, 0.1), ...common))
  const high = Math.min(span[1], Math.max(quantile(logs, 0.9), ...common))
  const room = high > low ? 0.2 * (high - low) : 1
  const min = Math.max(0, Math.round(Math.expm1(low - room)))
  return { min, max: Math.ceil(Math.expm1(high + room)), scale: 'log' as const }
}
