import { toHundredths } from './hundredths.js'
import { endMicros, withinBounds, type CommonDecision, type StaircaseProfile } from './profile.js'
import type { Attempt, StaircaseRules } from './rules.js'

export interface StaircaseDecision extends CommonDecision {
  method: 'staircase'
  /** Which step was taken, or why it was one down. */
  step: 'first-up' | 'up' | 'mistakes' | 'slow' | 'quit'
  profile: StaircaseProfile
}

export function decideByStaircase(
  rules: StaircaseRules,
  profile: StaircaseProfile,
  attempt: Attempt,
): StaircaseDecision {
  const { firstUp, up, down } = rules.staircase
  const miss = missOf(rules, attempt)
  const rise = profile.steppedDown ? up : firstUp
  const move = toHundredths(attempt.quit ? rules.quit.step : miss ? down : rise)
  return {
    method: 'staircase',
    before: profile.difficulty,
    step: miss ?? (profile.steppedDown ? 'up' : 'first-up'),
    score: move,
    move,
    outcome: attempt.quit ? 'quit' : 'adjusted',
    graceStep: 0,
    profile: {
      method: 'staircase',
      difficulty: withinBounds(rules, profile.difficulty + move),
      attempts: profile.attempts + 1,
      endedMicros: endMicros(attempt),
      steppedDown: profile.steppedDown || miss !== undefined,
    },
  }
}

function missOf({ staircase }: StaircaseRules, attempt: Attempt) {
  if (attempt.quit) return 'quit'
  if (attempt.mistakes > staircase.mistakesUpTo) return 'mistakes'
  return attempt.duration > staircase.withinSeconds ? 'slow' : undefined
}
