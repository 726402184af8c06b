import { normalise, roundHalfUp, scoreOf, type Scoring } from '#core/scoring'
import { spearman } from '#core/statistics/correlation'
import { fitLinear } from '#core/statistics/regression'
import { sum } from '#core/statistics/summary'

export interface TimedPuzzle {
  /** Its row in the file, from 0. Folds go by this. */
  row: number
  metrics: Record<string, number>
  seconds: number
}

const FOLDS = 5
/** The mean solve times that the scores 0 and 100 stand for. Between them the score follows the logarithm. */
const SECONDS_AT = { zero: 120, hundred: 3600 }
/** Shares weight among metrics that say much the same, which is what keeps the fit steady on new puzzles. */
const RIDGE = 0.1
const DECIMALS = 4

function scoreFor(seconds: number): number {
  return (100 * Math.log(seconds / SECONDS_AT.zero)) / Math.log(SECONDS_AT.hundred / SECONDS_AT.zero)
}

/** Fits the weights and the offset. Ranges stay as they are, and no weight falls below 0. */
export function fitScoring(scoring: Scoring, puzzles: readonly TimedPuzzle[]): Scoring {
  const scored = scoring.parts.flatMap((part) => part.metrics)
  const rows = puzzles.map(({ metrics }) =>
    scored.map((metric) => normalise(metrics[metric.id] ?? metric.min, metric)),
  )
  const fit = fitLinear(
    rows,
    puzzles.map(({ seconds }) => scoreFor(seconds)),
    { ridge: RIDGE, nonNegative: true },
  )
  const parts = scoring.parts.map((part) => {
    const weights = part.metrics.map((metric) => fit.weights[scored.indexOf(metric)]!)
    const total = sum(weights)
    // A part that predicts nothing keeps its inner weights, so that its axis still means something.
    const metrics = part.metrics.map((metric, at) =>
      total > 0 ? { ...metric, weight: roundHalfUp(weights[at]! / total, DECIMALS) } : metric,
    )
    return { ...part, metrics, weight: roundHalfUp(total, DECIMALS) }
  })
  return { ...scoring, parts, offset: roundHalfUp(fit.intercept, 2) }
}

/** Scores each puzzle, as the whole number that users see, by a fit that has not seen its fold. */
export function crossValidatedSpearman(scoring: Scoring, puzzles: readonly TimedPuzzle[]): number {
  const fits = Array.from({ length: FOLDS }, (_, fold) =>
    fitScoring(
      scoring,
      puzzles.filter(({ row }) => row % FOLDS !== fold),
    ),
  )
  const scores = puzzles.map(({ row, metrics }) => scoreOf(fits[row % FOLDS]!, metrics).score)
  return spearman(
    scores,
    puzzles.map(({ seconds }) => seconds),
  )
}
