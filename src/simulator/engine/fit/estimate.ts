// Finds the likeliest parameters by quasi-Newton steps, integrating each child's standing on a grid of their own.
import { addScaled, dot, invertDamped } from '#core/playtest/adjustment/numerics'
import { mean, standardDeviation } from '#core/statistics/summary'
import { firstOf, type History } from './histories'
import { Likelihood, logOfSum, placementOf, toParameters, type Origin } from './likelihood'
import { P, PARAMETERS, type Prior } from './parameters'
import { withWorkingTimes } from './skew'
import { rankedTimes, suitsLogarithm, type ScaledTimes } from './time-scale'

/** What a child's attempts say of their standing. */
export interface Standing {
  mean: number
  deviation: number
}

export interface Estimate {
  parameters: Float64Array
  origin: Origin
}

export interface Solution extends Estimate {
  /** By child. */
  standings: Standing[]
  times: ScaledTimes
  /** As the likelihood last saw them, with working values for skewed times. */
  working: readonly History[]
}

const MAX_ROUNDS = 12
const STEPS_A_ROUND = 6
const MAX_HALVINGS = 12

/** Each round lays the grids anew around the children's standings, and then climbs. It may go on `from` an earlier estimate. */
export function estimate(
  histories: readonly History[],
  prior: Prior,
  from: Float64Array = roughEstimate(histories, prior),
  progress?: (share: number) => void,
): Solution {
  const origin = originOf(histories)
  const start = from.map((value, at) => (prior.deviations[at] === 0 ? prior.means[at]! : value))
  // A gain in log likelihood of 0.5 is one standard error. A long log needs no such precision.
  const tolerance = 0.2 + Math.max(histories.flat().length / 20_000, histories.length / 2000)
  let grids = histories.map((history): Standing => ({
    mean: start[P.standingByPlacement]! * placementOf(history, origin),
    deviation: 1,
  }))
  let times = rankedTimes(histories)
  let working = times.histories
  const evaluate = (parameters: Float64Array, withCurvature = false) =>
    evaluatePosterior(working, prior, { parameters, origin }, grids, withCurvature)

  let point = evaluate(start)
  grids = point.standings
  point = evaluate(start)
  let inverse: Float64Array[] = []
  for (let round = 0; round < MAX_ROUNDS; round++) {
    progress?.(1 - 0.6 ** round)
    grids = point.standings
    // The prior's means are too far out to show the shape of the noise.
    if (from !== prior.means && (round === 0 || !times.points)) {
      const { logTimes } = expectationsOf({ ...point, origin, times, working })
      if (round === 0 && suitsLogarithm(histories, times, logTimes)) times = { histories }
      if (!times.points) working = withWorkingTimes(histories, logTimes)
    }
    point = evaluate(point.parameters, round < 2)
    if (point.curvature) inverse = inverseOf(point.curvature, prior)
    const before = point.value
    for (let step = 0; step < STEPS_A_ROUND; step++) {
      const next = climb(point, inverse, evaluate)
      if (!next) break
      updateInverse(inverse, point, next)
      const gain = next.value - point.value
      point = next
      if (gain < tolerance / 20) break
    }
    if (point.value - before < tolerance) break
  }
  return { parameters: point.parameters, origin, standings: point.standings, times, working }
}

/** Far from the peak, steps on a few short sessions are both cheaper and longer than on the whole log. */
function roughEstimate(histories: readonly History[], prior: Prior): Float64Array {
  return estimate(firstOf(histories, 2500, 50), prior, prior.means).parameters
}

/** Ability has no zero of its own. With the middle child at the mean difficulty, the knots lie where the attempts do. */
function originOf(histories: readonly History[]): Origin {
  const firsts = histories.map((history) => history[0]!.difficulty)
  return {
    ability: mean(histories.flatMap((history) => history.map(({ difficulty }) => difficulty))),
    firstDifficulty: { mean: mean(firsts), deviation: standardDeviation(firsts) },
  }
}

/** By child and attempt, at the child's likeliest standing and pace: the log time, and the place among the knots. */
export function expectationsOf(solution: Solution): { logTimes: Float64Array[]; places: Float64Array[] } {
  const likelihood = likelihoodFor(solution.working, solution)
  const unusedScore = new Float64Array(PARAMETERS)
  const places: Float64Array[] = []
  const logTimes = solution.working.map((history, child) => {
    likelihood.atStanding(history, solution.standings[child]!.mean, unusedScore)
    places.push(likelihood.position.slice(0, history.length))
    return likelihood.expectedLogTime.slice(0, history.length).map((logTime) => logTime + likelihood.pace)
  })
  return { logTimes, places }
}

function likelihoodFor(histories: readonly History[], { parameters, origin }: Estimate): Likelihood {
  const longest = histories.reduce((most, { length }) => Math.max(most, length), 0)
  return new Likelihood(parameters, origin, longest)
}

interface Point {
  parameters: Float64Array
  /** The log posterior, but for a constant. */
  value: number
  gradient: Float64Array
  standings: Standing[]
  /** The sum of the outer products of the children's gradients, which stands in for the Hessian. */
  curvature?: Float64Array[]
}

/** A grid reaches this many deviations each way, in steps fine enough for the child and for the narrowest cohort. */
const GRID_REACH = 3.3
const GRID_STEP = 1.1
const MAX_GRID_STEP = 0.5
const MAX_GRID_SIDE = 8

export function evaluatePosterior(
  histories: readonly History[],
  prior: Prior,
  at: Estimate,
  grids: readonly Standing[],
  withCurvature = false,
): Point {
  const { parameters } = at
  const likelihood = likelihoodFor(histories, at)
  const vector = () => new Float64Array(PARAMETERS)
  const nodeScores = Array.from({ length: 2 * MAX_GRID_SIDE + 1 }, vector)
  const curvature = withCurvature ? Array.from({ length: PARAMETERS }, vector) : undefined
  const [score, scores] = [vector(), vector()]
  let value = 0

  const standings = histories.map((history, child): Standing => {
    const grid = grids[child]!
    const step = Math.min(MAX_GRID_STEP, GRID_STEP * grid.deviation)
    const side = Math.min(MAX_GRID_SIDE, Math.round((GRID_REACH * grid.deviation) / step))
    const shares = new Float64Array(2 * side + 1)
    for (let node = 0; node < shares.length; node++)
      shares[node] = likelihood.atStanding(
        history,
        grid.mean + (node - side) * step,
        nodeScores[node]!.fill(0),
      )
    value += logOfSum(shares) + Math.log(step) + likelihood.ofCounts(history, score.fill(0))

    let [shift, square] = [0, 0]
    for (let node = 0; node < shares.length; node++) {
      addScaled(score, shares[node]!, nodeScores[node]!)
      shift += shares[node]! * (node - side) * step
      square += shares[node]! * ((node - side) * step) ** 2
    }
    addScaled(scores, 1, score)
    if (curvature) {
      const own = toParameters(score)
      for (const [row, sums] of curvature.entries()) addScaled(sums, own[row]!, own)
    }
    // A grid that is too coarse, or that misses the peak, sees too narrow a peak. So it may shrink only by steps.
    const least = Math.abs(shift) > 2 * step ? step : step / 3
    return { mean: grid.mean + shift, deviation: Math.sqrt(Math.max(least ** 2, square - shift ** 2)) }
  })

  const gradient = toParameters(scores)
  // Far from the peak the children's gradients share a mean, which is no part of the curvature.
  curvature?.forEach((sums, row) => addScaled(sums, -gradient[row]! / histories.length, gradient))
  for (const [index, deviation] of prior.deviations.entries()) {
    const away = deviation > 0 ? (parameters[index]! - prior.means[index]!) / deviation : 0
    value -= (away * away) / 2
    gradient[index] = deviation > 0 ? gradient[index]! - away / deviation : 0
  }
  return { parameters, value, gradient, standings, curvature }
}

/** With few children the outer products miss some directions, which this share of the diagonal fills. */
const DAMPING = 0.02

/** A held number has no gradient and is linked to no other, so it never moves. */
function inverseOf(curvature: readonly Float64Array[], { deviations }: Prior): Float64Array[] {
  return invertDamped(
    curvature.map((sums, row) =>
      sums.map((sum, column) => {
        if (deviations[row] === 0 || deviations[column] === 0) return Number(row === column)
        return row === column ? sum * (1 + DAMPING) + deviations[row]! ** -2 : sum
      }),
    ),
  )
}

/** Newton's step, halved until it gains. A value that overflowed is NaN, which gains nothing. */
function climb(
  from: Point,
  inverse: readonly Float64Array[],
  evaluate: (parameters: Float64Array) => Point,
): Point | undefined {
  const direction = Float64Array.from(inverse, (row) => dot(row, from.gradient))
  const slope = dot(direction, from.gradient)
  for (let halvings = 0; halvings < MAX_HALVINGS; halvings++) {
    const length = 0.5 ** halvings
    const next = evaluate(from.parameters.map((value, at) => value + length * direction[at]!))
    if (next.value > from.value + 0.01 * length * slope && next.gradient.every(Number.isFinite)) return next
  }
  return undefined
}

/** The BFGS update of the inverse curvature. */
function updateInverse(inverse: Float64Array[], from: Point, to: Point): void {
  const step = to.parameters.map((value, at) => value - from.parameters[at]!)
  const change = from.gradient.map((value, at) => value - to.gradient[at]!)
  const bend = dot(step, change)
  if (!(bend > 1e-12)) return
  const guess = Float64Array.from(inverse, (row) => dot(row, change))
  const scale = (1 + dot(change, guess) / bend) / bend
  for (const [at, row] of inverse.entries()) {
    addScaled(row, scale * step[at]! - guess[at]! / bend, step)
    addScaled(row, -step[at]! / bend, guess)
  }
}
