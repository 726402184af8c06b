import { sum } from '../../statistics/summary'
import type { Normals } from './model'

/** These decide for players who are all alike where the log cannot tell. */
const VARIANCE_PENALTY = 0.25
const SLOPE_PENALTY = 0.5
/** The share of the variance of skill that persistence may explain. */
const MOST_EXPLAINED = 0.98

/** Skill rises with persistence by `slope`, and has this mean `variance` around that. */
export interface Population {
  variance: number
  slope: number
}

/** What to expect of each player's skill before seeing their results. Less is known of one who is censored. */
export function skillPrior(persistence: Normals, population: Population): Normals {
  const players = persistence.mean.length
  const censored = sum(persistence.variance) / players
  const tilt = tiltOf(population, censored)
  const prior = { mean: new Float64Array(players), variance: new Float64Array(players) }
  for (let player = 0; player < players; player++) {
    prior.mean[player] = population.slope * persistence.mean[player]!
    prior.variance[player] = population.variance + tilt * (persistence.variance[player]! - censored)
  }
  return prior
}

/** The square of the slope, bent down where it would leave some players no variance. */
function tiltOf({ variance, slope }: Population, censored: number): number {
  const used = (slope ** 2 * censored) / (MOST_EXPLAINED * variance)
  return slope ** 2 / (1 + used ** 4) ** (1 / 4)
}

/** The log likelihood's derivatives in the population's variance and slope, and the variance's information. */
export function populationScores(
  persistence: Normals,
  { variance, slope }: Population,
  prior: Normals,
  posterior: Normals,
) {
  const censored = sum(persistence.variance) / persistence.variance.length
  let ofVariance = -VARIANCE_PENALTY
  let ofSlope = -SLOPE_PENALTY * slope
  let ofTilt = 0
  let measured = 1e-9
  let squares = 0
  let expected = 0
  for (let player = 0; player < prior.mean.length; player++) {
    const own = prior.variance[player]!
    const information = Math.max(0, own - posterior.variance[player]!) / (own * own)
    const ofMean = (posterior.mean[player]! - prior.mean[player]!) / own
    const ofOwn = (ofMean * ofMean - information) / 2
    ofVariance += ofOwn
    ofTilt += ofOwn * (persistence.variance[player]! - censored)
    ofSlope += ofMean * persistence.mean[player]!
    measured += information
    squares += information * information
    expected += ((information * own) / variance) ** 2 / 2
  }
  const tilt = tiltOf({ variance, slope }, censored)
  const unbent = slope === 0 ? 1 : (tilt / slope ** 2) ** 4
  ofVariance += (ofTilt * tilt * (1 - unbent)) / variance
  ofSlope += slope === 0 ? 0 : (2 * ofTilt * tilt * unbent) / slope
  // The typical player is fitted from the same players, which costs one degree of freedom.
  return { scores: [ofVariance + squares / (2 * measured), ofSlope], expected: [expected] }
}
