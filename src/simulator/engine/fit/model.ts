// Turns an estimate into children that the simulator can run.
import { median } from '#core/statistics/summary'
import { ASSUMPTIONS } from '../children'
import { KNOTS } from '../curves'
import type { Solution } from './estimate'
import type { Simulable } from './fitted-population'
import type { Sample } from './histories'
import { ASSUMED_QUIT_TENDENCY, COHORT_MEANS, curveOf, P, type CurveName } from './parameters'
import { noiseOf, residualsOf } from './residuals'
import { isRest, isUnsettled, type Unsettled, type UnsettledId } from './unsettled'

export function modelOf(sample: Sample, solution: Solution, unsettled: Unsettled): Simulable {
  const { parameters, origin } = solution
  const value = (at: number) => parameters[at]!
  const exp = (at: number) => Math.exp(value(at))
  const unless = (id: UnsettledId, assumed: number, fitted: number) =>
    isUnsettled(unsettled, id) ? assumed : fitted
  const curve = (name: CurveName) => Array.from(curveOf(parameters, name), (at) => at - value(P[name]))
  const abilitySpread = exp(P.logAbilitySpread)
  const { misses, pauseLengths } = residualsOf(solution)
  const noise = noiseOf(misses, !isUnsettled(unsettled, 'timeSlope'))
  const rests = sample.histories
    .flat()
    .map(({ rest }) => rest)
    .filter(isRest)
  const pauseSeconds = sample.timesHoldPauses ? 0 : Math.max(0, median(pauseLengths))

  // Simulated children have no first difficulty, so what it told of them goes back into their spreads.
  const [placed, placedPace] = [value(P.standingByPlacement), value(P.paceByPlacement)]
  const widening = Math.hypot(1, placed) - 1
  const timeByStanding = value(P.timeByStanding) + (placedPace * placed) / (1 + placed ** 2)
  const cohorts = COHORT_MEANS.map((_, at) => ({
    ability: origin.ability + abilitySpread * (value(P.cohortMeans + at) + widening * COHORT_MEANS[at]!),
    spread: abilitySpread * exp(P.logCohortSpreads + at) * (1 + widening),
  }))
  return {
    cohorts: cohorts.sort((a, b) => a.ability - b.ability),
    model: {
      typicalSeconds: Math.exp(value(P.time) + noise.centre),
      paceSpread: Math.hypot(exp(P.logPaceSpread), placedPace / (1 + widening)),
      timeNoise: exp(P.logTimeNoise) * noise.atMiddle,
      mistakeRate: unless('mistakeRate', ASSUMPTIONS.mistakeRate, exp(P.mistakes)),
      pauseRate: unless('pauseRate', ASSUMPTIONS.pauseRate, exp(P.pauses)),
      pauseSeconds: unless('pauseSeconds', ASSUMPTIONS.pauseSeconds, pauseSeconds),
      secondsBetweenLevels: unless(
        'secondsBetweenLevels',
        ASSUMPTIONS.secondsBetweenLevels,
        Math.max(0, median(rests)),
      ),
      quitTendency: unless('quitRate', ASSUMED_QUIT_TENDENCY, value(P.quits)),
      learningRate: value(P.learningRate),
      learningWidth: exp(P.logLearningWidth),
      curves: {
        middleGap: 0,
        scale: { middle: origin.ability, bend: value(P.scaleBend) },
        time: curve('time'),
        noise: KNOTS.map((gap) => noise.slope * gap),
        mistakes: curve('mistakes'),
        pauses: curve('pauses'),
        quits: curve('quits'),
        byAbility: {
          middle: origin.ability,
          time: timeByStanding / abilitySpread,
          mistakes: value(P.mistakesByStanding) / abilitySpread,
          quits: value(P.quitsByStanding) / abilitySpread,
        },
        noiseShape: noise.shape,
        warmUp: value(P.warmUp),
        mistakeTime: value(P.mistakeTime),
        mistakeDispersion: exp(P.logDispersion),
        quitSpread: exp(P.logQuitSpread),
        learningGap: value(P.learningGap),
        learningFade: exp(P.logLearningFade),
        paceAsAbility: 0,
      },
    },
  }
}
