// Turns an estimate into children that the simulator can run.
import { clamp } from '#core/playtest/adjustment/numerics'
import { twoSidedP } from '#core/statistics/significance'
import { mean, median, quantiles, standardDeviation } from '#core/statistics/summary'
import { ASSUMPTIONS } from '../children'
import { NORMAL_SCORES, type CurveName } from '../curves'
import { likelihoodFor, type Solution } from './estimate'
import type { Simulable } from './fitted-population'
import type { Sample } from './histories'
import { ASSUMED_QUIT_TENDENCY, COHORT_MEANS, curveOf, P, PARAMETERS } from './parameters'
import { isRest, type Unsettled, type UnsettledId } from './unsettled'

export function modelOf(sample: Sample, solution: Solution, unsettled: Unsettled): Simulable {
  const { parameters, origin } = solution
  const value = (at: number) => parameters[at]!
  const exp = (at: number) => Math.exp(value(at))
  const unless = (id: UnsettledId, assumed: number, fitted: number) =>
    unsettled.some((number) => number.id === id) ? assumed : fitted
  const curve = (name: CurveName) => Array.from(curveOf(parameters, name), (at) => at - value(P[name]))
  const abilitySpread = exp(P.logAbilitySpread)
  const { misses, pauseLengths } = residualsOf(sample, solution)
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
      typicalSeconds: exp(P.time),
      paceSpread: Math.hypot(exp(P.logPaceSpread), placedPace / (1 + widening)),
      timeNoise: exp(P.noise),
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
        time: curve('time'),
        noise: curve('noise'),
        mistakes: curve('mistakes'),
        pauses: curve('pauses'),
        quits: curve('quits'),
        byAbility: {
          middle: origin.ability,
          time: timeByStanding / abilitySpread,
          mistakes: value(P.mistakesByStanding) / abilitySpread,
          quits: value(P.quitsByStanding) / abilitySpread,
        },
        noiseShape: shapeOf(misses),
        warmUp: value(P.warmUp),
        mistakeTime: unless('mistakeRate', 0, value(P.mistakeTime)),
        mistakeDispersion: exp(P.logDispersion),
        quitSpread: exp(P.logQuitSpread),
        learningGap: value(P.learningGap),
        learningFade: exp(P.logLearningFade),
        paceAsAbility: 0,
      },
    },
  }
}

/** How far each time lies from what was expected of that child, in standard deviations, and what each pause took. */
function residualsOf({ histories }: Sample, solution: Solution) {
  const likelihood = likelihoodFor(histories, solution)
  const unusedScore = new Float64Array(PARAMETERS)
  const [usual, outlying, pauseLengths]: [number[], number[], number[]] = [[], [], []]
  for (const [child, history] of histories.entries()) {
    likelihood.atStanding(history, solution.standings[child]!.mean, unusedScore)
    for (const [at, { quit, duration, longPauses, isOutlier, logTime }] of history.entries()) {
      if (quit) continue
      const expected = likelihood.expectedLogTime[at]! + likelihood.pace
      const miss = (Math.log(duration) - expected) / likelihood.noise[at]!
      if (isOutlier) outlying.push(miss)
      else if (Number.isNaN(logTime)) pauseLengths.push((duration - Math.exp(expected)) / longPauses)
      else usual.push(miss)
    }
  }
  // A child's own pace was estimated from these very times, which makes them look steadier than they are.
  const [centre, scale] = [mean(usual), standardDeviation(usual) || 1]
  return { misses: [...usual.map((miss) => (miss - centre) / scale), ...outlying], pauseLengths }
}

const MAX_MISS = 12
/** The normal shape counts for this many times, so that a short log's tails do not rest on a few. */
const NORMAL_WEIGHT = 30

/** Times are seldom log-normal, and a skew alone can move the sweet spot's share by five points. */
function shapeOf(misses: readonly number[]): number[] {
  const shares = NORMAL_SCORES.map((score) => (score < 0 ? twoSidedP(score) / 2 : 1 - twoSidedP(score) / 2))
  const trust = misses.length / (misses.length + NORMAL_WEIGHT)
  return quantiles(
    misses.map((miss) => clamp(miss, -MAX_MISS, MAX_MISS)),
    shares,
  ).map((miss, at) => trust * miss + (1 - trust) * NORMAL_SCORES[at]!)
}
