import { roundedMean, toHundredths, type Hundredths } from './hundredths.js'
import {
  endMicros,
  isReturn,
  SECOND,
  toMicros,
  withinBounds,
  type CommonDecision,
  type Outcome,
  type SignalProfile,
} from './profile.js'
import type { Attempt, SignalRules } from './rules.js'
import { mayEarnRewards, signalsOf, type Signal } from './signals.js'

export interface SignalDecision extends CommonDecision {
  method: 'signals'
  signals: Signal[]
  /** The signals' sum. `score` is that, lifted to 0 in grace. */
  sum: Hundredths
  /** The window with this attempt in it, before an adjustment empties it. */
  windowSize: number
  /** Seconds from the last adjustment to this attempt's end. */
  waited: number
  /** The fast learner's skip, which adds to the move. */
  skip: Hundredths
  profile: SignalProfile
}

export function decideBySignals(
  rules: SignalRules,
  profile: SignalProfile,
  attempt: Attempt,
): SignalDecision {
  const startedMicros = toMicros(attempt.startedAt)
  const endedMicros = endMicros(attempt)
  // A device's clock can be set back, which must not hold off adjustments until it catches up.
  const restartsClock = profile.attempts === 0 || startedMicros < profile.startedMicros
  const adjustedMicros = restartsClock ? startedMicros : profile.adjustedMicros
  const returned = isReturn(rules.grace.breakHours, profile, attempt.startedAt)
  const graceLeft = returned ? rules.grace.attempts : Math.min(profile.graceLeft, rules.grace.attempts)
  const completions = profile.completions + (attempt.quit ? 0 : 1)
  const isGood = mayEarnRewards(rules, attempt) && attempt.mistakes <= rules.streak.mistakesUpTo
  const isSwift =
    !attempt.quit && attempt.duration < rules.skip.under && attempt.mistakes <= rules.skip.mistakesUpTo
  const streak = isGood ? profile.streak + 1 : 0
  const sprint = isSwift ? profile.sprint + 1 : 0

  const signals = signalsOf(rules, attempt, streak)
  let sum = 0
  for (const signal of signals) sum += signal.score
  const score = graceLeft > 0 ? Math.max(0, sum) : sum

  const atOnce = attempt.quit && rules.quit.immediate
  const alone = returned || atOnce || rules.rateLimit.method === 'every-nth'
  const windowSum = score + (alone ? 0 : profile.windowSum)
  const windowSize = 1 + (alone ? 0 : profile.windowSize)

  const waited = (endedMicros - adjustedMicros) / SECOND
  const { method, levels, seconds } = rules.rateLimit
  const due = method === 'every-nth' ? !attempt.quit && completions % levels === 0 : windowSize >= levels
  const limited = due ? (waited >= seconds ? 'adjusted' : 'too-soon') : 'too-few-levels'
  const outcome = atOnce ? 'quit' : limited
  const adjusts = isAdjustment(outcome)
  const move = adjusts ? roundedMean(windowSum, windowSize) : 0
  const skip = outcome === 'adjusted' && sprint >= rules.skip.length ? toHundredths(rules.skip.step) : 0

  return {
    method: 'signals',
    before: profile.difficulty,
    signals,
    sum,
    score,
    graceStep: graceLeft > 0 ? rules.grace.attempts - graceLeft + 1 : 0,
    windowSize,
    waited,
    outcome,
    move,
    skip,
    profile: {
      method: 'signals',
      difficulty: withinBounds(rules, profile.difficulty + move + skip),
      attempts: profile.attempts + 1,
      endedMicros,
      completions,
      windowSum: adjusts ? 0 : windowSum,
      windowSize: adjusts ? 0 : windowSize,
      streak,
      sprint,
      graceLeft: Math.max(0, graceLeft - 1),
      startedMicros,
      adjustedMicros: adjusts ? endedMicros : adjustedMicros,
    },
  }
}

/** A move of zero is an adjustment too: it empties the window and restarts the clock. */
export function isAdjustment(outcome: Outcome): boolean {
  return outcome === 'adjusted' || outcome === 'quit'
}
