// Turns an estimate into children that the simulator can run.
import { mean, median, standardDeviation } from '#core/statistics/summary'
import { ASSUMPTIONS } from '../children'
import { KNOTS } from '../curves'
import type { Solution, Standing } from './estimate'
import type { Simulable } from './fitted-population'
import type { Sample } from './histories'
import { ASSUMED_QUIT_TENDENCY, curveOf, P, type CurveName } from './parameters'
import { noiseOf, residualsOf } from './residuals'
import { unscaledOf } from './time-scale'
import { isRest, isUnsettled, type Unsettled, type UnsettledId } from './unsettled'

export function modelOf(sample: Sample, solution: Solution, unsettled: Unsettled): Simulable {
  const { parameters, origin, times } = solution
  const value = (at: number) => parameters[at]!
  const exp = (at: number) => Math.exp(value(at))
  const unless = (id: UnsettledId, assumed: number, fitted: number) =>
    isUnsettled(unsettled, id) ? assumed : fitted
  const curve = (name: CurveName) => Array.from(curveOf(parameters, name), (at) => at - value(P[name]))
  const abilitySpread = exp(P.logAbilitySpread)
  const { misses, pauseLengths } = residualsOf(solution)
  const noise = noiseOf(misses, !isUnsettled(unsettled, 'timeSlope'))
  const typical = value(P.time) + noise.centre
  const typicalLogTime = unscaledOf(times, typical)
  const rests = sample.histories
    .flat()
    .map(({ rest }) => rest)
    .filter(isRest)
  const pauseSeconds = sample.timesHoldPauses ? 0 : Math.max(0, median(pauseLengths))

  // Simulated children have no first difficulty, so what it told of their pace goes back into its spread.
  const [placed, placedPace] = [value(P.standingByPlacement), value(P.paceByPlacement)]
  const timeByStanding = value(P.timeByStanding) + (placedPace * placed) / (1 + placed ** 2)
  return {
    cohorts: fifthsOf(solution.standings).map((fifth) => ({
      ability: origin.ability + abilitySpread * mean(fifth),
      spread: abilitySpread * standardDeviation(fifth),
    })),
    model: {
      typicalSeconds: Math.exp(typicalLogTime),
      paceSpread: Math.hypot(exp(P.logPaceSpread), placedPace / Math.hypot(1, placed)),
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
        timeScale: times.points && {
          slowness: times.points.scaled.map((at) => at - typical),
          logTime: times.points.logTime.map((at) => at - typicalLogTime),
        },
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

/** Five equally likely scores with the mean and the variance of a standard normal. */
const SCORES = [-1.48, -0.56, 0, 0.56, 1.48]

/**
 * Where the logged children probably stand, from the least able fifth to the most. The likelihood's own cohorts would
 * not do: being equal in size, they turn two equal groups of children into two fifths and three.
 */
function fifthsOf(standings: readonly Standing[]): number[][] {
  const all = standings
    .flatMap((standing) => SCORES.map((score) => standing.mean + score * standing.deviation))
    .sort((a, b) => a - b)
  return SCORES.map((_, fifth) => all.slice(fifth * standings.length, (fifth + 1) * standings.length))
}
