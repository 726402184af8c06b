// What the estimate leaves unexplained. Times are seldom log-normal, and a skew alone can move the sweet spot's
// share by five points, so the shape of their noise is read off the log.
import { groupBy } from '#core/group'
import { clamp } from '#core/playtest/adjustment/numerics'
import { mean, median, quantiles, standardDeviation, sum } from '#core/statistics/summary'
import { interpolate, KNOTS, NORMAL_SCORES, NORMAL_SHARES } from '../curves'
import { expectationsOf, type Solution } from './estimate'
import { scaledOf, unscaledOf } from './time-scale'

interface Miss {
  child: number
  /** The scaled time, less what was expected of that child. */
  size: number
  /** The same of its working value. */
  workingSize: number
  gap: number
  isOutlier: boolean
}

export function residualsOf(solution: Solution) {
  const { logTimes, places } = expectationsOf(solution)
  const { times, working } = solution
  const misses: Miss[] = []
  const pauseLengths: number[] = []
  for (const [child, history] of times.histories.entries()) {
    for (const [at, { quit, duration, longPauses, isOutlier, logTime }] of history.entries()) {
      if (quit) continue
      const expected = logTimes[child]![at]!
      const gap = interpolate(KNOTS, clamp(places[child]![at]!, 0, KNOTS.length - 1))
      const size = (isOutlier ? scaledOf(times, Math.log(duration)) : logTime) - expected
      const workingSize = working[child]![at]!.logTime - expected
      if (Number.isNaN(size))
        pauseLengths.push((duration - Math.exp(unscaledOf(times, expected))) / longPauses)
      else misses.push({ child, size, workingSize, gap, isOutlier })
    }
  }
  return { misses, pauseLengths }
}

const MAX_MISS = 12
/** The normal shape counts for this many times, so that a short log's tails do not rest on a few. */
const NORMAL_WEIGHT = 30

/** The noise grows by exp(slope × gap). `atMiddle` is its size at a gap of 0, against that of the working values. */
export function noiseOf(misses: readonly Miss[], hasSlope: boolean) {
  const usual = misses.filter(({ isOutlier }) => !isOutlier)
  const slope = hasSlope ? noiseSlope(usual) : 0
  const level = ({ size, gap }: Miss) => size * Math.exp(-slope * gap)
  // A child's own pace was estimated from these very times, which makes them look steadier than they are.
  const [centre, scale] = [mean(usual.map(level)), standardDeviation(usual.map(level)) || 1]
  const scores = misses.map((miss) => clamp((level(miss) - centre) / scale, -MAX_MISS, MAX_MISS))
  const spreadOf = (size: 'size' | 'workingSize') => standardDeviation(usual.map((miss) => miss[size])) || 1
  const trust = misses.length / (misses.length + NORMAL_WEIGHT)
  return {
    slope,
    centre,
    atMiddle:
      spreadOf('size') /
      spreadOf('workingSize') /
      Math.sqrt(mean(usual.map(({ gap }) => Math.exp(2 * slope * gap)))),
    shape: quantiles(scores, NORMAL_SHARES).map(
      (score, at) => trust * score + (1 - trust) * NORMAL_SCORES[at]!,
    ),
  }
}

/** Draws the slope towards 0 as much as a hundred attempts at a gap of 0.2 would. */
const RIDGE = 4

/**
 * Only as steep as it is both within children and over all of them. A game that adapts keeps slow and quick children at
 * different gaps, so either alone can show a slope that the other denies.
 */
function noiseSlope(misses: readonly Miss[]): number {
  const meanSize = mean(misses.map(({ size }) => Math.abs(size))) || 1
  function slopeWithin(groups: Iterable<readonly Miss[]>): number {
    let [rise, run] = [0, RIDGE]
    for (const group of groups) {
      const meanGap = mean(group.map(({ gap }) => gap))
      rise += sum(group.map(({ size, gap }) => (gap - meanGap) * Math.abs(size))) / meanSize
      run += sum(group.map(({ gap }) => (gap - meanGap) ** 2))
    }
    return rise / run
  }
  return median([0, slopeWithin([misses]), slopeWithin(groupBy(misses, ({ child }) => child).values())])
}
