import { seededRandom } from './random'
import { fail, ok, type Result } from './result'
import { scoreOf, type Part, type Scoring } from './scoring'
import { pearson, ranks, spearman } from './statistics/correlation'
import { fitLinear, kFold, predict } from './statistics/regression'
import { mean, median, standardDeviation, sum } from './statistics/summary'
import { count } from './text'

const MIN_CALIBRATION_LEVELS = 10
export const FOLDS = 5
/** A smaller gain in rank correlation comes and goes with the deal of the folds. */
const MIN_GAIN = 0.02
const LEAST_RIDGE = 1e-3
/** In standard errors. */
const TURNING_ERRORS = 1.5
/** In median misses; about two standard deviations. */
const OUTLIER_MISSES = 3
const COMFORTABLE_LEVELS = 30
const LEVELS_PER_WEIGHT = 5

interface Example {
  metrics: Record<string, number>
  /** Higher is harder. */
  observed: number
}

export interface CalibrationRequest {
  scoring: Scoring
  examples: readonly Example[]
  /** Whether the fit may also turn a metric round, and straighten its scale. */
  freeDirections?: boolean
}

export interface Calibration {
  /** Fitted to every example. */
  scoring: Scoring
  levels: number
  /** Rank correlation of the present scoring with what was observed. */
  before: number
  /** The same for the fit, with each level predicted by a fit that never saw it. */
  after: number
  /** What `after` must exceed to be more than luck. */
  chance: number
  verdict: 'better' | 'no-better' | 'no-skill'
  warnings: string[]
}

/** Fits the weights of a scoring's parts to observed difficulty, and says how well that holds on unseen levels. */
export function calibrate(
  request: CalibrationRequest,
  progress: (done: number, total: number) => void = () => {},
): Result<Calibration> {
  const { scoring, examples } = request
  const observed = examples.map((example) => example.observed)
  const levels = examples.length
  if (scoring.parts.length === 0) return fail({ cause: 'There are no metrics to weigh' })
  if (levels < MIN_CALIBRATION_LEVELS) {
    return fail({
      cause: `Too few levels: calibration needs ${MIN_CALIBRATION_LEVELS} with both metrics and an observed value, and there ${levels === 1 ? 'is' : 'are'} ${levels}`,
    })
  }
  if (new Set(observed).size < 2) return fail({ cause: 'Every level has the same observed value' })

  const shapes = shapesOf(request)
  const present = shapes[0]!.rows.map((row) => weighted(scoring.parts, row))
  const before = spearman(present, observed)
  const after = crossValidate(shapes, observed, !request.freeDirections, progress)
  // Cross-validated correlations of noise scatter more widely than plain ones; about 1 in 100 passes this.
  const chance = Math.min(0.9, 3 / Math.sqrt(levels))
  const fitted = bestFit(shapes, observed, [...observed.keys()], !request.freeDirections)
  const wanted = Math.max(COMFORTABLE_LEVELS, LEVELS_PER_WEIGHT * scoring.parts.length)
  const few = `${count(levels, 'level')} are few for ${count(scoring.parts.length, 'weight')}, so the weights are rough. Aim for ${wanted} or more.`
  return ok({
    scoring: withWeights(scoring, fitted, present),
    levels,
    before,
    after,
    chance,
    verdict: after <= chance ? 'no-skill' : after >= before + MIN_GAIN ? 'better' : 'no-better',
    warnings: levels < wanted ? [few] : [],
  })
}

/** A choice of scales, and each example's part values under it. */
interface Shape {
  parts: Part[]
  rows: number[][]
}

function shapesOf({ scoring, examples, freeDirections }: CalibrationRequest): Shape[] {
  const choices = [scoring.parts]
  if (freeDirections && scoring.parts.some((part) => part.metrics.some(({ scale }) => scale === 'log'))) {
    const straight = (part: Part) => part.metrics.map((metric) => ({ ...metric, scale: 'linear' as const }))
    choices.push(scoring.parts.map((part) => ({ ...part, metrics: straight(part) })))
  }
  return choices.map((parts) => ({
    parts,
    rows: examples.map(({ metrics }) => {
      const values = scoreOf({ parts, axes: [] }, metrics).parts
      return parts.map(({ id }) => values[id]!)
    }),
  }))
}

function weighted(parts: readonly Part[], row: readonly number[]): number {
  return sum(parts.map(({ weight }, at) => weight * row[at]!))
}

interface Fit {
  shape: Shape
  weights: number[]
}

/**
 * Every choice that looks at what was observed is made here, from the training levels alone: the scales,
 * whether to fit values or their ranks, the outliers, the directions, the penalty and the weights.
 */
function bestFit(shapes: Shape[], observed: number[], train: number[], nonNegative: boolean): Fit {
  const values = train.map((at) => observed[at]!)
  const trials = shapes.flatMap((shape) => {
    const rows = train.map((at) => shape.rows[at]!)
    return [values, ranks(values)].map((target) => ({ shape, rows, ...trialFit(rows, target, nonNegative) }))
  })
  const { shape, rows, winsorized } = trials.reduce((a, b) => (b.explained > a.explained ? b : a))
  const { weights, explained } = trialFit(rows, winsorized, nonNegative)
  const noise = (1 - explained) / Math.max(1, train.length - shape.parts.length - 1)
  // The noisier the fit, and the fewer the levels for each weight, the more the weights are shrunk.
  const ridge = LEAST_RIDGE + (shape.parts.length * noise) / Math.max(explained, 0.05)
  // A metric is turned round only by an effect that stands clear of the noise.
  const doubt = TURNING_ERRORS * Math.sqrt(noise) * standardDeviation(winsorized)
  const keepsDirection = weights.map(
    (weight, at) => weight * standardDeviation(rows.map((row) => row[at]!)) >= -doubt,
  )
  return {
    shape,
    weights: fitLinear(rows, winsorized, { nonNegative: nonNegative || keepsDirection, ridge }).weights,
  }
}

/** `winsorized` is the target with its outliers pulled in, so that one freak level cannot set the weights. */
function trialFit(rows: number[][], target: number[], nonNegative: boolean) {
  const fit = fitLinear(rows, target, { nonNegative, ridge: LEAST_RIDGE })
  const guesses = rows.map((row) => predict(fit, row))
  const reach = OUTLIER_MISSES * median(guesses.map((guess, at) => Math.abs(target[at]! - guess)))
  const winsorized = guesses.map((guess, at) => Math.min(guess + reach, Math.max(guess - reach, target[at]!)))
  return { weights: fit.weights, explained: pearson(guesses, target) ** 2, winsorized }
}

function crossValidate(
  shapes: Shape[],
  observed: number[],
  nonNegative: boolean,
  progress: (done: number, total: number) => void,
): number {
  // With few levels the luck of one deal matters, so several deals are averaged.
  const deals = Math.max(1, Math.min(10, Math.floor(2000 / observed.length)))
  const correlations = Array.from({ length: deals }, (_, deal) => {
    const heldOut = observed.map(() => 0)
    for (const [fold, { train, test }] of kFold(
      observed.length,
      FOLDS,
      seededRandom('folds', deal),
    ).entries()) {
      const { shape, weights } = bestFit(shapes, observed, train, nonNegative)
      const guess = (at: number) => predict({ weights, intercept: 0 }, shape.rows[at]!)
      // Each fold's fit has a scale of its own, so its guesses are standardised before they are pooled.
      const known = train.map(guess)
      const [centre, spread] = [mean(known), standardDeviation(known)]
      for (const at of test) heldOut[at] = spread > 0 ? (guess(at) - centre) / spread : 0
      progress(deal * FOLDS + fold + 1, deals * FOLDS)
    }
    return spearman(heldOut, observed)
  })
  return mean(correlations)
}

/** A negative weight turns its metric round. The weights keep their total, or with an offset the scores' spread. */
function withWeights(scoring: Scoring, { shape, weights }: Fit, present: number[]): Scoring {
  const size = sum(weights.map(Math.abs))
  if (size === 0) return scoring
  const guesses = shape.rows.map((row) => predict({ weights, intercept: 0 }, row))
  const spreadRatio = standardDeviation(present) / standardDeviation(guesses)
  const keepsSpread = scoring.offset !== undefined && spreadRatio > 0
  const total = keepsSpread ? size * spreadRatio : sum(scoring.parts.map(({ weight }) => weight))
  const shares = roundedShares(weights.map(Math.abs), total)
  const parts = shape.parts.map((part, at) => ({
    ...part,
    weight: shares[at]!,
    metrics: part.metrics.map((metric) =>
      weights[at]! < 0 ? { ...metric, inverted: !metric.inverted } : metric,
    ),
  }))
  if (!keepsSpread) return { ...scoring, parts }
  const shift = mean(present) - mean(shape.rows.map((row) => weighted(parts, row)))
  return { ...scoring, parts, offset: Math.round((scoring.offset! + shift) * 100) / 100 }
}

/** In thousandths that add up to the total exactly; the largest takes up the rounding. */
function roundedShares(weights: number[], total: number): number[] {
  const whole = Math.round(total * 1000)
  const shares = weights.map((weight) => Math.round((whole * weight) / sum(weights)))
  shares[shares.indexOf(Math.max(...shares))]! += whole - sum(shares)
  return shares.map((share) => share / 1000)
}

/** One sentence on what a calibration found. */
export function describeCalibration({ verdict, before, after, chance, levels }: Calibration): string {
  const [was, now] = [before.toFixed(2), after.toFixed(2)]
  if (verdict === 'no-skill') {
    return `No skill: on unseen levels the fit reaches ${now}, and with ${count(levels, 'level')} luck alone can reach ${chance.toFixed(2)}.`
  }
  return verdict === 'better'
    ? `The fit ranks unseen levels better than the present weights: ${now} against ${was}.`
    : `The fit does not clearly beat the present weights on unseen levels: ${now} against ${was}.`
}
