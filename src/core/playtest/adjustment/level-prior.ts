import { sum } from '../../statistics/summary'
import { dot } from './numerics'

/** Of a Student's t distribution, whose heavy tails let a real spike stand. */
const DEGREES = 5
/** A log of few levels cannot tell how much levels differ, so this variance counts as two levels more. */
const USUAL_VARIANCE = 1
const USUAL_WEIGHT = 2
/** The prior variance of the trend's height, and of its rise from the first level to the last. */
const TREND_VARIANCE = 25

/** What shrinks thin estimates: levels scatter around a straight trend along the order of play. */
export interface LevelPrior {
  variance: number
  /** How hard each level is pulled to the trend. */
  precision: Float64Array
  score: Float64Array
  /** The trend is fitted too, so the information loses the outer product of each of these with itself. */
  loadings: Float64Array[]
}

/** Fits the trend and the scatter to effects that the log has measured with the given `information`. */
export function fitLevelPrior(
  effects: Float64Array,
  scores: Float64Array,
  information: Float64Array,
  usualEffect: number,
  last?: LevelPrior,
): LevelPrior {
  let variance = last?.variance ?? USUAL_VARIANCE
  let precision = last?.precision ?? effects.map(() => 1 / variance)
  const { residuals } = fitTrend(effects, precision, usualEffect)
  // What the log alone says of each level does not depend on the prior, so these rounds need no new pass over it.
  const pulls = residuals.map((residual, at) => residual * information[at]! + scores[at]!)
  for (let round = 0; round < (last ? 4 : 0); round++) {
    const next = new Float64Array(effects.length)
    let [squares, measured] = [USUAL_WEIGHT * USUAL_VARIANCE, USUAL_WEIGHT]
    for (let at = 0; at < effects.length; at++) {
      const uncertainty = 1 / (information[at]! + precision[at]!)
      const square = (pulls[at]! * uncertainty) ** 2
      next[at] = (DEGREES + 1) / (DEGREES + (square + uncertainty) / variance)
      squares += next[at]! * square
      measured += information[at]! * uncertainty
    }
    variance = squares / Math.max(USUAL_WEIGHT, measured - 2)
    precision = next.map((weight) => weight / variance)
  }
  const trend = fitTrend(effects, precision, usualEffect)
  const score = trend.residuals.map((residual, at) => -residual * precision[at]!)
  return { variance, precision, score, loadings: trend.loadings }
}

function fitTrend(effects: Float64Array, precision: Float64Array, usualEffect: number) {
  const places = effects.map((_, at) => at / effects.length)
  const middle = dot(places, precision) / sum(precision)
  let residuals = effects.map((effect) => effect - usualEffect)
  const loadings = [places.map(() => 1), places.map((place) => place - middle)].map((shape) => {
    const weighted = shape.map((value, at) => value * precision[at]!)
    const information = dot(weighted, shape) + 1 / TREND_VARIANCE
    const size = dot(weighted, residuals) / information
    residuals = residuals.map((residual, at) => residual - size * shape[at]!)
    return weighted.map((value) => value / Math.sqrt(information))
  })
  return { residuals, loadings }
}
