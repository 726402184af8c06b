// The likelihood of one child's attempts, with the child's unknown ability, pace and readiness to quit integrated out.
// Each attempt is conditioned on its difficulty. Whatever chose that difficulty saw only earlier attempts, so it drops
// out, and an adaptive policy biases nothing. A child's own estimates, as fixed effects, would be biased by it.
import { normalizeLogs } from '#core/playtest/adjustment/numerics'
import { bent, excessMistakes, KNOT_STEP, knotPosition, KNOTS, pieceAt, warmUpLeft } from '../curves'
import type { History } from './histories'
import { COHORT_MEANS, CURVE_BASIS, CURVE_NAMES, curveOf, P } from './parameters'

/** What the fit holds still. */
export interface Origin {
  /** Of a child of standing 0. */
  ability: number
  firstDifficulty: { mean: number; deviation: number }
}

/** A child's first difficulty, in standard deviations. In a log that begins in mid-play, it tells of their ability. */
export function placementOf(history: History, { firstDifficulty }: Origin): number {
  const { mean, deviation } = firstDifficulty
  return deviation > 0.005 ? (history[0]!.difficulty - mean) / deviation : 0
}

/** Of a log time. Without it, a log in which every level takes the same time would have no likeliest noise. */
const LEAST_VARIANCE = 0.02 ** 2

/** Three-point Gauss-Hermite quadrature over the readiness to quit. */
const QUIT_NODE = Math.sqrt(3)
const QUIT_LOG_WEIGHTS = [1 / 6, 2 / 3, 1 / 6].map(Math.log)

/** A child's *standing* is their first ability, in standard deviations from the middle. */
export class Likelihood {
  /** Of the last call of `atStanding`: the likeliest pace, and for each attempt its expected log time and its place among the knots. */
  pace = 0
  readonly expectedLogTime: Float64Array
  readonly position: Float64Array

  private readonly knots = new Float64Array(P.cohortMeans)
  private readonly mistakeMean: Float64Array
  private readonly pauseScore: Float64Array
  private readonly quitOdds: Float64Array
  private readonly learned: Float64Array
  private readonly warmUp: Float64Array
  private readonly quitShares = new Float64Array(QUIT_LOG_WEIGHTS.length)
  private readonly cohortShares = new Float64Array(COHORT_MEANS.length)

  constructor(
    private readonly parameters: Float64Array,
    private readonly origin: Origin,
    longestHistory: number,
  ) {
    const perAttempt = () => new Float64Array(longestHistory)
    this.expectedLogTime = perAttempt()
    this.position = perAttempt()
    this.mistakeMean = perAttempt()
    this.pauseScore = perAttempt()
    this.quitOdds = perAttempt()
    this.learned = perAttempt()
    this.warmUp = perAttempt().map((_, level) => warmUpLeft(level))
    for (const name of CURVE_NAMES) this.knots.set(curveOf(parameters, name), P[name])
  }

  /**
   * The log density of a standing and the attempts together, less `ofCounts`. It adds its gradient to `score`, where
   * the curves are by knot until `toParameters`.
   */
  atStanding(history: History, standing: number, score: Float64Array): number {
    const placement = placementOf(history, this.origin)
    return this.ofStanding(standing, placement, score) + this.ofAttempts(history, standing, placement, score)
  }

  /** The part of the mistakes' negative binomial that is the same at every standing. */
  ofCounts(history: History, score: Float64Array): number {
    const dispersion = Math.exp(this.parameters[P.logDispersion]!)
    let total = 0
    for (const { mistakes, quit } of history) {
      for (let earlier = 1; earlier < mistakes && !quit; earlier++) {
        total += Math.log(1 + earlier * dispersion)
        score[P.logDispersion]! += (earlier * dispersion) / (1 + earlier * dispersion)
      }
    }
    return total
  }

  private ofStanding(standing: number, placement: number, score: Float64Array): number {
    const { parameters, cohortShares } = this
    const unplaced = standing - parameters[P.standingByPlacement]! * placement
    const distance = (cohort: number) =>
      (unplaced - parameters[P.cohortMeans + cohort]!) * Math.exp(-parameters[P.logCohortSpreads + cohort]!)
    for (let cohort = 0; cohort < cohortShares.length; cohort++)
      cohortShares[cohort] = -(distance(cohort) ** 2) / 2 - parameters[P.logCohortSpreads + cohort]!
    const total = logOfSum(cohortShares)
    for (let cohort = 0; cohort < cohortShares.length; cohort++) {
      const [share, away] = [cohortShares[cohort]!, distance(cohort)]
      const byMean = share * away * Math.exp(-parameters[P.logCohortSpreads + cohort]!)
      score[P.cohortMeans + cohort]! += byMean
      score[P.standingByPlacement]! += byMean * placement
      score[P.logCohortSpreads + cohort]! += share * (away * away - 1)
    }
    return total
  }

  /** Forward through the attempts for the value, then back for the gradient, since learning links each to the next. */
  private ofAttempts(history: History, standing: number, placement: number, score: Float64Array): number {
    const { parameters, knots, position, expectedLogTime, mistakeMean, pauseScore, quitOdds } = this
    const { learned, warmUp, quitShares } = this
    const abilityOffset = Math.exp(parameters[P.logAbilitySpread]!) * standing
    const dispersion = Math.exp(parameters[P.logDispersion]!)
    const paceVariance = Math.exp(2 * parameters[P.logPaceSpread]!)
    // One noise for all. Were it to follow the gap, the standing would come to tell steady children from erratic ones.
    const logNoise = parameters[P.logTimeNoise]!
    const weight = Math.exp(-2 * logNoise)
    const quitStep = QUIT_NODE * Math.exp(parameters[P.logQuitSpread]!)
    const readier = Math.exp(quitStep)
    const learningRate = parameters[P.learningRate]!
    const learningWidth = Math.exp(parameters[P.logLearningWidth]!)
    const learningFade = Math.exp(parameters[P.logLearningFade]!)
    const learningPosition = knotPosition(parameters[P.learningGap]!)
    const mistakeTime = parameters[P.mistakeTime]!
    const knownPace = parameters[P.timeByStanding]! * standing + parameters[P.paceByPlacement]! * placement

    const scale = { middle: this.origin.ability, bend: parameters[P.scaleBend]! }
    let ability = this.origin.ability + abilityOffset
    let [total, quits, weights, weightedMisses] = [0, 0, 0, 0]
    let [steady, usual, ready] = [1, 1, 1]
    quitShares.set(QUIT_LOG_WEIGHTS)
    for (let at = 0; at < history.length; at++) {
      const { difficulty, mistakes, longPauses, quit, isOutlier, logTime } = history[at]!
      const place = (position[at] = knotPosition(bent(scale, difficulty) - ability))
      const piece = pieceAt(place, KNOTS.length)
      const along = place - piece

      const quitLogOdds = between(knots, P.quits + piece, along) + parameters[P.quitsByStanding]! * standing
      const odds = (quitOdds[at] = Math.exp(quitLogOdds))
      // Products save three logarithms an attempt, and are cashed in before they can overflow.
      steady *= 1 + odds / readier
      usual *= 1 + odds
      ready *= 1 + odds * readier
      if (ready > 1e100 || at === history.length - 1) {
        quitShares[0]! -= Math.log(steady)
        quitShares[1]! -= Math.log(usual)
        quitShares[2]! -= Math.log(ready)
        steady = usual = ready = 1
      }
      // A quit cuts short the time, the mistakes and the pauses, so they say nothing.
      if (quit) {
        total += quitLogOdds
        quits++
        continue
      }

      const logMistakes =
        between(knots, P.mistakes + piece, along) + parameters[P.mistakesByStanding]! * standing
      const expected = (mistakeMean[at] = Math.exp(logMistakes))
      const logScatter = Math.log(1 + dispersion * expected)
      total += mistakes * logMistakes - (mistakes + 1 / dispersion) * logScatter
      score[P.logDispersion]! +=
        logScatter / dispersion - ((mistakes * dispersion + 1) * expected) / (1 + dispersion * expected)

      // Only whether there was a pause, since one absence can count as hundreds.
      const pauses = isOutlier ? 0 : Math.exp(between(knots, P.pauses + piece, along))
      const paused = longPauses > 0 && !isOutlier
      total += paused ? Math.log(-Math.expm1(-pauses)) : -pauses
      pauseScore[at] = paused ? pauses / Math.expm1(pauses) : -pauses

      expectedLogTime[at] =
        between(knots, P.time + piece, along) +
        knownPace +
        parameters[P.warmUp]! * warmUp[at]! +
        mistakeTime * excessMistakes(mistakes, expected)
      if (!Number.isNaN(logTime)) {
        const miss = logTime - expectedLogTime[at]!
        total -= (weight * (miss * miss + LEAST_VARIANCE)) / 2 + logNoise
        weights += weight
        weightedMisses += weight * miss
      }

      const offBest = (place - learningPosition) * KNOT_STEP
      learned[at] = Math.exp(-(offBest * offBest) / learningWidth - learningFade * at)
      ability += learningRate * learned[at]!
    }

    // The pace is normal and adds to every log time, so its integral has a closed form.
    const paceDoubt = 1 / (1 / paceVariance + weights)
    const pace = (this.pace = paceDoubt * weightedMisses)
    total += (pace * weightedMisses + Math.log(paceDoubt / paceVariance)) / 2
    score[P.logPaceSpread]! += (pace * pace + paceDoubt) / paceVariance - 1

    quitShares[0]! -= quits * quitStep
    quitShares[2]! += quits * quitStep
    total += logOfSum(quitShares)

    let byLaterAbility = 0
    for (let at = history.length - 1; at >= 0; at--) {
      const { difficulty, mistakes, quit, logTime } = history[at]!
      const place = position[at]!
      const piece = pieceAt(place, KNOTS.length)
      const along = place - piece

      const odds = quitOdds[at]!
      const ifSteady = quitShares[0]! * (Number(quit) - odds / (readier + odds))
      const ifReady = quitShares[2]! * (Number(quit) - odds / (1 / readier + odds))
      const byQuits = ifSteady + quitShares[1]! * (Number(quit) - odds / (1 + odds)) + ifReady
      score[P.logQuitSpread]! += quitStep * (ifReady - ifSteady)
      score[P.quitsByStanding]! += byQuits * standing
      let byGap = spread(knots, score, P.quits + piece, along, byQuits)

      if (!quit) {
        const expected = mistakeMean[at]!
        let byMistakes = (mistakes - expected) / (1 + dispersion * expected)
        if (!Number.isNaN(logTime)) {
          const miss = logTime - expectedLogTime[at]! - pace
          const byTime = weight * miss
          byGap += spread(knots, score, P.time + piece, along, byTime)
          score[P.logTimeNoise]! += weight * (miss * miss + LEAST_VARIANCE + paceDoubt) - 1
          score[P.timeByStanding]! += byTime * standing
          score[P.paceByPlacement]! += byTime * placement
          score[P.warmUp]! += byTime * warmUp[at]!
          score[P.mistakeTime]! += byTime * excessMistakes(mistakes, expected)
          const both = 2 + mistakes + expected
          byMistakes -= (byTime * mistakeTime * 4 * (1 + mistakes) * expected) / (both * both)
        }
        score[P.mistakesByStanding]! += byMistakes * standing
        byGap += spread(knots, score, P.mistakes + piece, along, byMistakes)
        byGap += spread(knots, score, P.pauses + piece, along, pauseScore[at]!)

        const offBest = (place - learningPosition) * KNOT_STEP
        const byLogGain = byLaterAbility * learningRate * learned[at]!
        score[P.learningRate]! += byLaterAbility * learned[at]!
        score[P.learningGap]! += (byLogGain * 2 * offBest) / learningWidth
        score[P.logLearningWidth]! += (byLogGain * offBest * offBest) / learningWidth
        score[P.logLearningFade]! -= byLogGain * learningFade * at
        byGap -= (byLogGain * 2 * offBest) / learningWidth
      }
      const away = difficulty - scale.middle
      score[P.scaleBend]! += byGap * away * away * (1 / 2 + (scale.bend * away) / 3)
      byLaterAbility -= byGap
    }
    score[P.logAbilitySpread]! += byLaterAbility * abilityOffset
    return total
  }
}

/** Turns a gradient by the curves' knots into one by their levels, slopes and bends. */
export function toParameters(score: Float64Array): Float64Array {
  const turned = score.slice()
  for (const name of CURVE_NAMES) {
    for (const [at, basis] of CURVE_BASIS.entries()) {
      let total = 0
      for (let knot = 0; knot < basis.length; knot++) total += basis[knot]! * score[P[name] + knot]!
      turned[P[name] + at] = total
    }
  }
  return turned
}

function between(knots: Float64Array, first: number, along: number): number {
  return knots[first]! + along * (knots[first + 1]! - knots[first]!)
}

/** Shares a gradient by a curve's value between its two knots, and returns what it comes to by the gap. */
function spread(
  knots: Float64Array,
  score: Float64Array,
  first: number,
  along: number,
  byValue: number,
): number {
  score[first]! += byValue * (1 - along)
  score[first + 1]! += byValue * along
  return (byValue * (knots[first + 1]! - knots[first]!)) / KNOT_STEP
}

/** The logarithm of the sum of the weights whose logarithms are given. It leaves them as shares. */
export function logOfSum(logs: Float64Array): number {
  let top = 0
  for (let at = 1; at < logs.length; at++) if (logs[at]! > logs[top]!) top = at
  const greatest = logs[top]!
  normalizeLogs(logs)
  return greatest - Math.log(logs[top]!)
}
