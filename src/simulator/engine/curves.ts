import * as z from 'zod'
import { twoSidedP } from '#core/statistics/significance'

/** A curve over the gap has a value at seven gaps, 0.2 apart, and is straight between and beyond them. */
export const KNOT_STEP = 0.2
export const KNOTS = [-0.6, -0.4, -0.2, 0, 0.2, 0.4, 0.6]

/** The shape of the time noise is its value at each of these normal scores. */
const SCORE_STEP = 0.5
export const NORMAL_SCORES = Array.from({ length: 13 }, (_, at) => at * SCORE_STEP - 3)

/** The share of a normal distribution that lies below each. */
export const NORMAL_SHARES = NORMAL_SCORES.map((score) =>
  score < 0 ? twoSidedP(score) / 2 : 1 - twoSidedP(score) / 2,
)

export const within = (reach: number) => z.number().min(-reach).max(reach)
const curve = z.array(within(100)).length(KNOTS.length)
const byScore = z.array(within(500)).length(NORMAL_SCORES.length)
const rises = (values: number[]) => values.slice(1).every((value, at) => value > values[at]!)

/** How fitted children respond to a level. It stands in for the slopes of the assumed ones. */
export const curvesSchema = z.looseObject({
  /** The gap at the middle knot. */
  middleGap: within(5),
  /** A step of difficulty may count for more at one end of the scale. Gaps and abilities are on the scale as bent. */
  scale: z.looseObject({ middle: z.number().min(0).max(1), bend: within(100) }),
  /** What the gap adds to the logarithm of a base number, or to the log odds of a quit. */
  time: curve,
  noise: curve,
  mistakes: curve,
  pauses: curve,
  quits: curve,
  /** What each unit of first ability above `middle` adds to the same, apart from what it does to the gap. */
  byAbility: z.looseObject({
    middle: within(10),
    time: within(500),
    mistakes: within(500),
    quits: within(500),
  }),
  /** In standard deviations. */
  noiseShape: byScore,
  /**
   * The curve, the pace and the noise add up to a slowness, which these matching points turn into the logarithm of the
   * time over the typical one. Without them the two are the same.
   */
  timeScale: z
    .looseObject({ slowness: byScore.refine(rises, 'These numbers must rise'), logTime: byScore })
    .optional(),
  /** What the first level adds to the logarithm of the time. It wears off over a few dozen levels. */
  warmUp: within(10),
  /** How far a level with more mistakes than usual also takes longer. */
  mistakeTime: within(10),
  /** The variance of mistakes is mean + dispersion × mean². */
  mistakeDispersion: z.number().min(0).max(100),
  /** The standard deviation between children of the log odds of a quit. */
  quitSpread: z.number().min(0).max(10),
  /** The gap that teaches most, and the rate at which learning slows with each level. */
  learningGap: within(10),
  learningFade: z.number().min(0).max(10),
  /** How much easier a level should be for a child whose pace is slower by 1. */
  paceAsAbility: within(10),
})
export type Curves = z.infer<typeof curvesSchema>

/** The index of the value at which the straight piece through `position` starts. */
export function pieceAt(position: number, values: number): number {
  return position < 1 ? 0 : position >= values - 2 ? values - 2 : position | 0
}

export function knotPosition(gap: number): number {
  return (gap - KNOTS[0]!) / KNOT_STEP
}

/** `position` counts values from 0, and may lie between or beyond them. */
export function interpolate(values: ArrayLike<number>, position: number): number {
  const piece = pieceAt(position, values.length)
  return values[piece]! + (position - piece) * (values[piece + 1]! - values[piece]!)
}

/** The value that lies among `to` as `value` does among `from`, which rise. */
export function rescaled(value: number, from: readonly number[], to: readonly number[]): number {
  let piece = 0
  while (piece < from.length - 2 && value > from[piece + 1]!) piece++
  return interpolate(to, piece + (value - from[piece]!) / (from[piece + 1]! - from[piece]!))
}

export function logTimeOf({ timeScale }: Curves, slowness: number): number {
  return timeScale ? rescaled(slowness, timeScale.slowness, timeScale.logTime) : slowness
}

export function slownessOf({ timeScale }: Curves, logTime: number): number {
  return timeScale ? rescaled(logTime, timeScale.logTime, timeScale.slowness) : logTime
}

type Scale = Curves['scale']

/** The first terms of an exponential, which rise for any bend. */
export function bent({ middle, bend }: Scale, difficulty: number): number {
  const away = difficulty - middle
  return middle + away * (1 + ((bend * away) / 2) * (1 + (bend * away) / 3))
}

/** The inverse of `bent`, by Cardano's formula for a cubic with one root. */
export function unbent({ middle, bend }: Scale, ability: number): number {
  if (Math.abs(bend) < 1e-6) return ability
  const half = 3 * bend * (ability - middle) + 2
  const root = Math.cbrt(half + Math.hypot(half, 1))
  return middle + (root - 1 / root - 1) / bend
}

export function shapedNoise({ noiseShape }: Curves, normal: number): number {
  return interpolate(noiseShape, (normal - NORMAL_SCORES[0]!) / SCORE_STEP)
}

const WARM_UP_LEVELS = 12

/** The share of `warmUp` that is left after so many levels. */
export function warmUpLeft(levels: number): number {
  return Math.exp(-levels / WARM_UP_LEVELS)
}

/** Close to the logarithm of (1 + count) / (1 + mean), but never beyond ±2, so that no wild count dominates. */
export function excessMistakes(count: number, mean: number): number {
  return (2 * (count - mean)) / (2 + count + mean)
}
