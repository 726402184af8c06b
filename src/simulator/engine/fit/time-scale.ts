// The fit needs a scale of time on which the noise is of one size. Where noise is a share of the time, that is the
// logarithm. Where it is so many seconds, or times stop at a limit, the logarithm gives slopes that are far too flat,
// and the fit works on ranks: each time becomes the value that has its rank in a normal distribution.
import { normalQuantile } from '#core/playtest/adjustment/numerics'
import { seededRandom } from '#core/random'
import { mean, quantiles, standardDeviation } from '#core/statistics/summary'
import { NORMAL_SCORES, NORMAL_SHARES, rescaled } from '../curves'
import type { History } from './histories'

/** Histories with scaled values for log times, and matching points of the two, which both rise. */
export interface ScaledTimes {
  histories: readonly History[]
  /** Absent where the scale is the logarithm itself. */
  points?: { scaled: number[]; logTime: number[] }
}

export function scaledOf({ points }: ScaledTimes, logTime: number): number {
  return points ? rescaled(logTime, points.logTime, points.scaled) : logTime
}

export function unscaledOf({ points }: ScaledTimes, scaled: number): number {
  return points ? rescaled(scaled, points.scaled, points.logTime) : scaled
}

/** These keep the points apart where many times are equal. */
const LEAST_STEP = 0.002
const LEAST_SPREAD = 0.02

/** Near the median a scaled value is the log time itself, so that slopes and spreads keep their meaning. */
export function rankedTimes(logged: readonly History[]): ScaledTimes {
  const histories = logged.map((history) => history.map((observation) => ({ ...observation })))
  // Equal times, as at a limit, stand for a range of values, and are spread over it by lot.
  const ranked = seededRandom('ties')
    .shuffled(histories.flat().filter(({ logTime }) => !Number.isNaN(logTime)))
    .sort((a, b) => a.logTime - b.logTime)
  const logTime = quantiles(
    ranked.map((observation) => observation.logTime),
    NORMAL_SHARES,
  )
  for (let at = 1; at < logTime.length; at++)
    logTime[at] = Math.max(logTime[at]!, logTime[at - 1]! + LEAST_STEP)

  const atScore = (score: number) => logTime[NORMAL_SCORES.indexOf(score)]!
  const [middle, spread] = [atScore(0), Math.max(LEAST_SPREAD, atScore(0.5) - atScore(-0.5))]
  for (const [rank, observation] of ranked.entries())
    observation.logTime = middle + spread * normalQuantile((rank + 0.5) / ranked.length)
  return { histories, points: { scaled: NORMAL_SCORES.map((score) => middle + spread * score), logTime } }
}

/** Whether the noise is nearer one size in log times than in ranks. `expected` comes from a fit to the ranks. */
export function suitsLogarithm(
  logged: readonly History[],
  ranked: ScaledTimes,
  expected: readonly Float64Array[],
): boolean {
  const unscaled = expected.map((own) => own.map((scaled) => unscaledOf(ranked, scaled)))
  return Math.abs(noiseGrowth(logged, unscaled)) < Math.abs(noiseGrowth(ranked.histories, expected))
}

/** The share by which a miss grows as the expected value grows by one standard deviation. */
function noiseGrowth(histories: readonly History[], expected: readonly Float64Array[]): number {
  const misses = histories
    .flatMap((history, child) =>
      history.map(({ logTime }, at) => ({
        usual: expected[child]![at]!,
        size: Math.abs(logTime - expected[child]![at]!),
      })),
    )
    .filter(({ size }) => !Number.isNaN(size))
  const usuals = misses.map(({ usual }) => usual)
  const [centre, spread] = [mean(usuals), standardDeviation(usuals)]
  return (
    mean(misses.map(({ usual, size }) => ((usual - centre) / spread) * size)) /
    mean(misses.map(({ size }) => size))
  )
}
