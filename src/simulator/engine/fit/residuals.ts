// What the estimate leaves unexplained. Times are seldom log-normal, and a skew alone can move the sweet spot's
// share by five points, so the shape of their noise is read off the log.
import { clamp } from '#core/playtest/adjustment/numerics'
import { twoSidedP } from '#core/statistics/significance'
import { mean, quantiles, standardDeviation, sum } from '#core/statistics/summary'
import { interpolate, KNOTS, NORMAL_SCORES } from '../curves'
import { expectationsOf, type Solution } from './estimate'

interface Miss {
  /** The log time, less what was expected of that child. */
  size: number
  /** The same of its working value. */
  workingSize: number
  gap: number
  isOutlier: boolean
}

export function residualsOf(solution: Solution) {
  const { logTimes, places } = expectationsOf(solution)
  const misses: Miss[] = []
  const pauseLengths: number[] = []
  for (const [child, history] of solution.working.entries()) {
    for (const [at, { quit, duration, longPauses, isOutlier, logTime }] of history.entries()) {
      if (quit) continue
      const expected = logTimes[child]![at]!
      const gap = interpolate(KNOTS, clamp(places[child]![at]!, 0, KNOTS.length - 1))
      if (Number.isNaN(logTime) && !isOutlier) pauseLengths.push((duration - Math.exp(expected)) / longPauses)
      else
        misses.push({ size: Math.log(duration) - expected, workingSize: logTime - expected, gap, isOutlier })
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
  const shares = NORMAL_SCORES.map((score) => (score < 0 ? twoSidedP(score) / 2 : 1 - twoSidedP(score) / 2))
  const trust = misses.length / (misses.length + NORMAL_WEIGHT)
  return {
    slope,
    centre,
    atMiddle:
      spreadOf('size') /
      spreadOf('workingSize') /
      Math.sqrt(mean(usual.map(({ gap }) => Math.exp(2 * slope * gap)))),
    shape: quantiles(scores, shares).map((score, at) => trust * score + (1 - trust) * NORMAL_SCORES[at]!),
  }
}

/** Draws the slope towards 0 as much as a hundred attempts at a gap of 0.2 would. */
const RIDGE = 4

function noiseSlope(misses: readonly Miss[]): number {
  const meanGap = mean(misses.map(({ gap }) => gap))
  const meanSize = mean(misses.map(({ size }) => Math.abs(size))) || 1
  const rise = sum(misses.map(({ size, gap }) => ((gap - meanGap) * Math.abs(size)) / meanSize))
  return rise / (RIDGE + sum(misses.map(({ gap }) => (gap - meanGap) ** 2)))
}
