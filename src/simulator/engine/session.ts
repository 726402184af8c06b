import type { Decision } from '#adaptive/decide'
import { hintsDuring, openingHint, type Hint } from '#adaptive/hints'
import { toFraction, type Hundredths } from '#adaptive/hundredths'
import type { Attempt } from '#adaptive/rules'
import { DAY_MS } from '#core/time'
import { DRAW, DRAWS_PER_LEVEL, type Luck } from './children'
import { newPicker, type Contender } from './controllers'
import type { Assumptions, Traits } from './traits'

/** One level of a session, whoever played it. */
export interface Turn {
  difficulty: Hundredths
  attempt: Attempt
  hints: Hint[]
  decision: Decision | undefined
  /** Known only for a simulated child. */
  ability?: number
}

export interface SimulatedTurn extends Turn {
  ability: number
}

interface SimulatedChild {
  traits: Traits
  assumptions: Assumptions
  luck: Luck
}

/** Plays as many levels as the child has luck for. */
export function simulateSession(contender: Contender, child: SimulatedChild): SimulatedTurn[] {
  const { traits, assumptions, luck } = child
  const picker = newPicker(contender)
  const turns: SimulatedTurn[] = []
  const mistakes: number[] = []
  let learned = traits.ability + traits.spread * luck.ability
  let rust = 0
  let clock = 0

  for (let at = 0; at < luck.draws.length; at += DRAWS_PER_LEVEL) {
    const ability = learned - rust
    const difficulty = picker.next(ability)
    const opening = openingHint(contender.rules, mistakes)
    const form = traits.wobble * luck.draws[at + DRAW.wobble]! + (opening ? assumptions.hintHelp : 0)
    const gap = toFraction(difficulty) - (ability + form)
    const attempt = attemptAt(child, at, gap, clock)
    const hints = hintsDuring(contender.rules, opening, attempt)
    turns.push({ difficulty, attempt, hints, decision: picker.observe(attempt), ability })

    mistakes.push(attempt.mistakes)
    if (!attempt.quit) learned += traits.learningRate * Math.exp(-(gap * gap) / assumptions.learningWidth)
    clock += (attempt.duration + assumptions.secondsBetweenLevels) * 1000
    rust *= assumptions.breakFade
    if (turns.length === traits.breakAfter) {
      clock += traits.breakDays * DAY_MS
      rust = traits.breakCost
    }
  }
  return turns
}

/** `gap` is how far the level lies above what the child can do today. */
function attemptAt(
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
  const quit = draws[at + DRAW.quit]! * (1 + Math.exp(-traits.quitTendency - urge)) < 1
  if (!quit) return { startedAt, duration, mistakes, longPauses, quit }

  const played = duration * (0.1 + 0.8 * draws[at + DRAW.quitPoint]!)
  const pausesThatFit = Math.min(longPauses, Math.floor(played / model.pauseSeconds))
  return { startedAt, duration: played, mistakes, longPauses: pausesThatFit, quit }
}

const MAX_COUNT = 99

/** By inversion, so that one draw serves any mean, and a harder level never gives a lower count. */
function poisson(mean: number, draw: number): number {
  // e^−mean is at least 1 − mean, so most draws need no exponential.
  if (draw < 1 - mean) return 0
  let term = Math.exp(-mean)
  let count = 0
  for (let below = term; below <= draw && count < MAX_COUNT; below += term) term *= mean / ++count
  return count
}
