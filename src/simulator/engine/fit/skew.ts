// The likelihood takes log times as normal. Where they are skewed, a policy such as Elo reads more from them than that
// likelihood does, so the difficulty tells of the child after all, and the slopes come out too flat. The cure is that of
// generalised linear models: each log time gives way to a working value, for which the normal score is the skewed one.
import { clamp } from '#core/playtest/adjustment/numerics'
import { standardDeviation } from '#core/statistics/summary'
import type { History } from './histories'

/** Each stands for the score (e^(skew × miss) − 1) / skew, which is exact for gamma and Weibull times. */
const SKEWS = [-0.8, -0.6, -0.4, -0.2, 0.2, 0.4, 0.6, 0.8, 1, 1.2]
/** The score stops growing at this many standard deviations, so that no one time dominates. */
const MAX_MISS = 2.5
/** A skew must cut the variance to this share, or less, to be believed. */
const MAX_VARIANCE = 0.96
const MAX_MISSES = 10_000

/** `expected` holds each attempt's expected log time. Times that are close to log-normal stay as they are. */
export function withWorkingTimes(
  histories: readonly History[],
  expected: readonly Float64Array[],
): readonly History[] {
  const misses = histories
    .flatMap((history, child) => history.map(({ logTime }, at) => logTime - expected[child]![at]!))
    .filter((miss) => !Number.isNaN(miss))
  const scale = standardDeviation(misses)
  const some = misses.slice(0, MAX_MISSES)
  const [best] = SKEWS.map((skew) => scoreFor(skew, some, scale)).sort((a, b) => a.variance - b.variance)
  if (!(best!.variance < MAX_VARIANCE * standardDeviation(some) ** 2)) return histories

  const { working } = scoreFor(best!.skew, misses, scale)
  return histories.map((history, child) =>
    history.map((observation, at) => {
      const usual = expected[child]![at]!
      return { ...observation, logTime: usual + working(observation.logTime - usual) }
    }),
  )
}

function scoreFor(skew: number, misses: readonly number[], scale: number) {
  const rate = skew / scale
  const reach = MAX_MISS * scale
  // Only the side on which the score grows without bound is cut off.
  const held = (miss: number) => (skew > 0 ? clamp(miss, -Infinity, reach) : clamp(miss, -reach, Infinity))
  let [total, squares, steepness] = [0, 0, 0]
  for (const miss of misses) {
    const grown = Math.exp(rate * held(miss))
    total += grown
    squares += grown * grown
    if (held(miss) === miss) steepness += rate * grown
  }
  const [centre, slope] = [total / misses.length, steepness / misses.length]
  return {
    skew,
    variance: (squares / misses.length - centre * centre) / (slope * slope),
    working: (miss: number) => (Math.exp(rate * held(miss)) - centre) / slope,
  }
}
