// The numbers that the fit searches over, as one vector, and what is believed of each before the log is read.
import { mean, standardDeviation, sum } from '#core/statistics/summary'
import { ASSUMPTIONS } from '../children'
import { KNOTS } from '../curves'
import type { History } from './histories'
import { isUnsettled, type Unsettled, type UnsettledId } from './unsettled'

export const CURVE_NAMES = ['time', 'mistakes', 'pauses', 'quits'] as const
export type CurveName = (typeof CURVE_NAMES)[number]

/** Five normal cohorts of equal size. As they start, they add up to one standard normal. */
export const COHORT_MEANS = [-1.25, -0.5, 0, 0.5, 1.25]
const COHORT_SPREADS = [0.6, 0.45, 0.45, 0.45, 0.6]

let size = 0
const next = (length = 1) => (size += length) - length

/** Where each number lies in the vector. A curve is its level at a gap of 0, its slope there, and five bends. */
export const P = {
  time: next(KNOTS.length),
  mistakes: next(KNOTS.length),
  pauses: next(KNOTS.length),
  quits: next(KNOTS.length),
  cohortMeans: next(COHORT_MEANS.length),
  logCohortSpreads: next(COHORT_MEANS.length),
  scaleBend: next(),
  logAbilitySpread: next(),
  logTimeNoise: next(),
  logPaceSpread: next(),
  logQuitSpread: next(),
  logDispersion: next(),
  timeByStanding: next(),
  mistakesByStanding: next(),
  quitsByStanding: next(),
  warmUp: next(),
  mistakeTime: next(),
  learningRate: next(),
  learningGap: next(),
  logLearningWidth: next(),
  logLearningFade: next(),
  standingByPlacement: next(),
  paceByPlacement: next(),
} as const
export const PARAMETERS = size

/** What each number of a curve adds at each knot. A bend turns the part of the curve that lies outside it. */
export const CURVE_BASIS: readonly (readonly number[])[] = [
  KNOTS.map(() => 1),
  KNOTS,
  ...KNOTS.slice(1, -1).map((bend) =>
    KNOTS.map((gap) => (bend === 0 ? Math.abs(gap) / 2 : Math.max(0, Math.sign(bend) * (gap - bend)))),
  ),
]

/** The curve's value at each knot. */
export function curveOf(parameters: Float64Array, name: CurveName): Float64Array {
  return Float64Array.from(KNOTS, (_, knot) =>
    CURVE_BASIS.reduce((value, basis, at) => value + parameters[P[name] + at]! * basis[knot]!, 0),
  )
}

/** Independent normal beliefs. A deviation of 0 holds a number at its mean. */
export interface Prior {
  means: Float64Array
  deviations: Float64Array
}

export const ASSUMED_LEARNING_RATE = 0.002
export const ASSUMED_QUIT_TENDENCY = -4

const { timeSlope, errorSlope, frustration, boredom } = ASSUMPTIONS

/** The assumed slope and bends of each curve. */
const ASSUMED_FORMS: Record<CurveName, number[]> = {
  time: [timeSlope, 0, 0, 0, 0, 0],
  mistakes: [errorSlope, 0, 0, 0, 0, 0],
  pauses: [errorSlope, 0, 0, 0, 0, 0],
  quits: [frustration / 2, 0, boredom, frustration, 0, 0],
}

export function assumedCurve(name: CurveName): Float64Array {
  const parameters = new Float64Array(PARAMETERS)
  parameters.set(ASSUMED_FORMS[name], P[name] + 1)
  return curveOf(parameters, name)
}

/** How far a slope, and then a bend, may be expected to lie from the assumed one. */
const CURVE_DEVIATIONS: Record<CurveName, [slope: number, bend: number]> = {
  time: [2, 0.8],
  mistakes: [3, 1.2],
  pauses: [3, 1],
  quits: [4, 2.5],
}

/** While its slope is unsettled, a curve keeps the assumed form. */
const SLOPES: Record<CurveName, UnsettledId> = {
  time: 'timeSlope',
  mistakes: 'mistakeSlope',
  pauses: 'pauseSlope',
  quits: 'quitSlope',
}

/** Wide enough that a few hundred attempts overrule it. The search starts from its means. */
export function priorFor(histories: readonly History[], unsettled: Unsettled): Prior {
  const prior = { means: new Float64Array(PARAMETERS), deviations: new Float64Array(PARAMETERS) }
  function believe(at: number, centre: number, deviation: number): void {
    prior.means[at] = centre
    prior.deviations[at] = deviation
  }

  const levels = startingLevels(histories)
  for (const name of CURVE_NAMES) {
    believe(P[name], levels[name], 2)
    for (const [at, assumed] of ASSUMED_FORMS[name].entries())
      believe(
        P[name] + 1 + at,
        assumed,
        isUnsettled(unsettled, SLOPES[name]) ? 0 : CURVE_DEVIATIONS[name][at === 0 ? 0 : 1],
      )
  }
  for (const [at, centre] of COHORT_MEANS.entries()) {
    believe(P.cohortMeans + at, centre, 0.25)
    believe(P.logCohortSpreads + at, Math.log(COHORT_SPREADS[at]!), 0.25)
  }
  believe(P.scaleBend, 0, isUnsettled(unsettled, 'timeSlope') ? 0 : 0.6)
  believe(P.logAbilitySpread, Math.log(0.15), 0.6)
  believe(P.logTimeNoise, levels.logNoise, 2)
  believe(P.logPaceSpread, Math.log(ASSUMPTIONS.paceSpread), 0.8)
  believe(P.logQuitSpread, Math.log(0.3), 0.8)
  believe(P.logDispersion, Math.log(0.05), 1.5)
  believe(P.timeByStanding, 0, 0.2)
  believe(P.mistakesByStanding, 0, 0.05)
  believe(P.quitsByStanding, 0, 0.2)
  // With no mistake to go on, this would only be a second way to tilt the time's curve.
  const errs = histories.some((history) => history.some(({ mistakes, quit }) => mistakes > 0 && !quit))
  believe(P.mistakeTime, 0, errs ? 0.3 : 0)

  const learns = Number(!isUnsettled(unsettled, 'learningRate'))
  believe(P.warmUp, 0, 0.15 * learns)
  believe(P.learningRate, ASSUMED_LEARNING_RATE, 0.004 * learns)
  believe(P.learningGap, 0, 0.2 * learns)
  believe(P.logLearningWidth, Math.log(learns ? 0.3 : ASSUMPTIONS.learningWidth), 1.5 * learns)
  believe(P.logLearningFade, Math.log(learns ? 0.003 : 1e-9), 1.5 * learns)

  // Where no child's difficulty moves, the slopes rest on the belief that it was dealt regardless of ability.
  const moves = mean(
    histories.map((history) => standardDeviation(history.map(({ difficulty }) => difficulty))),
  )
  believe(P.standingByPlacement, 0, moves > 0.005 ? 1 : 0)
  believe(P.paceByPlacement, 0, moves > 0.005 ? 0.1 : 0)
  return prior
}

function startingLevels(histories: readonly History[]): Record<CurveName | 'logNoise', number> {
  const all = histories.flat()
  const completions = all.filter(({ quit }) => !quit)
  const logTimes = all.map(({ logTime }) => logTime).filter((logTime) => !Number.isNaN(logTime))
  const logRate = (events: number, trials: number) => Math.log((events + 0.1) / (trials + 0.1))
  return {
    time: mean(logTimes),
    logNoise: Math.log(Math.max(ASSUMPTIONS.timeNoise, 0.8 * standardDeviation(logTimes))),
    mistakes: logRate(sum(completions.map(({ mistakes }) => mistakes)), completions.length),
    pauses: logRate(completions.filter(({ longPauses }) => longPauses > 0).length, completions.length),
    quits: logRate(all.length - completions.length, completions.length),
  }
}
