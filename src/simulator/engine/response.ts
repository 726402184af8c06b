// How a simulated child plays one level: by the assumed formulas, or by curves that were fitted to a log.
// `at` is where the level's draws begin, and `gap` is how far the level lies above what the child can do today.
import { clamp } from '#adaptive/hundredths'
import type { Attempt } from '#adaptive/rules'
import { logistic } from '#core/playtest/adjustment/numerics'
import { DRAW, DRAWS_PER_LEVEL, type Luck } from './children'
import {
  bent,
  excessMistakes,
  interpolate,
  knotPosition,
  logTimeOf,
  shapedNoise,
  warmUpLeft,
  type Curves,
} from './curves'
import type { Assumptions, Traits } from './traits'

export interface SimulatedChild {
  traits: Traits
  assumptions: Assumptions
  luck: Luck
}

export function firstAbility({ traits, luck }: SimulatedChild): number {
  return traits.ability + traits.spread * luck.ability
}

/** A difficulty on the scale of these children's ability. */
export function demandOf({ curves }: Assumptions, difficulty: number): number {
  return curves ? bent(curves.scale, difficulty) : difficulty
}

export function attemptAt(child: SimulatedChild, at: number, gap: number, startedAt: number): Attempt {
  const { curves, pauseSeconds } = child.assumptions
  const attempt = curves ? byCurves(child, curves, at, gap, startedAt) : byFormulas(child, at, gap, startedAt)
  if (attempt.quit) {
    attempt.duration *= 0.1 + 0.8 * child.luck.draws[at + DRAW.quitPoint]!
    attempt.longPauses = Math.min(attempt.longPauses, Math.floor(attempt.duration / pauseSeconds))
  }
  return attempt
}

/** The ability that a completion adds. */
export function learningAt({ traits, assumptions }: SimulatedChild, at: number, gap: number): number {
  const { curves, learningWidth } = assumptions
  const offBest = curves ? gap - curves.learningGap : gap
  const fade = curves ? (curves.learningFade * at) / DRAWS_PER_LEVEL : 0
  return traits.learningRate * Math.exp(-(offBest * offBest) / learningWidth - fade)
}

/** Fitted children may differ so much in pace that a slow one is best served as if less able. */
export function paceHandicap(child: SimulatedChild): number {
  const { curves } = child.assumptions
  return curves ? curves.paceAsAbility * logPaceOf(child, curves) : 0
}

function byFormulas(
  { traits, assumptions: model, luck }: SimulatedChild,
  at: number,
  gap: number,
  startedAt: number,
): Attempt {
  const { draws } = luck
  const strain = Math.exp(model.errorSlope * gap)
  const mistakes = poisson(model.mistakeRate * strain, draws[at + DRAW.mistakes]!)
  const longPauses = poisson(model.pauseRate * strain, draws[at + DRAW.pauses]!)
  const slowness =
    model.timeSlope * gap + model.paceSpread * luck.pace + model.timeNoise * draws[at + DRAW.time]!
  const duration = model.typicalSeconds * Math.exp(slowness) + model.pauseSeconds * longPauses

  const urge = model.frustration * Math.max(gap, 0) + model.boredom * Math.max(-gap - model.boredBelow, 0)
  const quit = happens(traits.quitTendency + urge, draws[at + DRAW.quit]!)
  return { startedAt, duration, mistakes, longPauses, quit }
}

function byCurves(
  child: SimulatedChild,
  curves: Curves,
  at: number,
  gap: number,
  startedAt: number,
): Attempt {
  const { assumptions: model, luck } = child
  const usual = expectationAt(child, curves, at, gap)
  const mistakes = negativeBinomial(usual.mistakes, curves.mistakeDispersion, luck.draws[at + DRAW.mistakes]!)
  const longPauses = poisson(usual.pauses, luck.draws[at + DRAW.pauses]!)
  const slowness =
    usual.slowness +
    curves.mistakeTime * excessMistakes(mistakes, usual.mistakes) +
    usual.noise * shapedNoise(curves, luck.draws[at + DRAW.time]!)
  const logTime = Math.log(model.typicalSeconds) + logTimeOf(curves, slowness)
  const duration = Math.exp(clamp(logTime, -MAX_LOG_TIME, MAX_LOG_TIME)) + model.pauseSeconds * longPauses
  return { startedAt, duration, mistakes, longPauses, quit: luck.draws[at + DRAW.quit]! < usual.quit }
}

/** Two days. Curves go on straight beyond the log, and must not overflow there. */
const MAX_LOG_TIME = 12

interface Expectation {
  slowness: number
  noise: number
  mistakes: number
  pauses: number
  /** A chance. */
  quit: number
}

export function expectationAt(child: SimulatedChild, curves: Curves, at: number, gap: number): Expectation {
  const { traits, assumptions: model, luck } = child
  const place = knotPosition(gap - curves.middleGap)
  const ahead = firstAbility(child) - curves.byAbility.middle
  // Fitted children have no wobble, which leaves its first draw free to say how ready this one is to quit.
  const readiness = traits.quitTendency + curves.quitSpread * luck.draws[DRAW.wobble]!
  return {
    slowness:
      interpolate(curves.time, place) +
      logPaceOf(child, curves) +
      curves.warmUp * warmUpLeft(at / DRAWS_PER_LEVEL),
    noise: model.timeNoise * Math.exp(interpolate(curves.noise, clamp(place, 0, curves.noise.length - 1))),
    mistakes:
      model.mistakeRate * Math.exp(interpolate(curves.mistakes, place) + curves.byAbility.mistakes * ahead),
    pauses: model.pauseRate * Math.exp(interpolate(curves.pauses, place)),
    quit: logistic(readiness + interpolate(curves.quits, place) + curves.byAbility.quits * ahead),
  }
}

/** What this child adds to the logarithm of every time. */
function logPaceOf(child: SimulatedChild, { byAbility }: Curves): number {
  return (
    child.assumptions.paceSpread * child.luck.pace + byAbility.time * (firstAbility(child) - byAbility.middle)
  )
}

function happens(logOdds: number, draw: number): boolean {
  // e^−x is at least 1 − x, so most draws need no exponential.
  return draw * (2 - logOdds) < 1 && draw * (1 + Math.exp(-logOdds)) < 1
}

export const MAX_COUNT = 99

/** By inversion, so that one draw serves any mean, and a harder level never gives a lower count. */
function poisson(mean: number, draw: number): number {
  // e^−mean is at least 1 − mean, so most draws need no exponential.
  if (draw < 1 - mean) return 0
  let term = Math.exp(-mean)
  let count = 0
  for (let below = term; below <= draw && count < MAX_COUNT; below += term) term *= mean / ++count
  return count
}

function negativeBinomial(mean: number, dispersion: number, draw: number): number {
  if (dispersion === 0) return poisson(mean, draw)
  const ratio = mean / (1 + dispersion * mean)
  let term = (1 + dispersion * mean) ** (-1 / dispersion)
  let count = 0
  for (let below = term; below <= draw && count < MAX_COUNT; below += term)
    term *= (ratio * (1 + dispersion * count)) / ++count
  return count
}
