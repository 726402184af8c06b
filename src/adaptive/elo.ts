import { toFraction, toHundredths } from './hundredths.js'
import { endMicros, isReturn, withinBounds, type CommonDecision, type EloProfile } from './profile.js'
import type { Attempt, EloRules } from './rules.js'

export interface EloDecision extends CommonDecision {
  method: 'elo'
  /** From −1 to 1, like the score, but not rounded. */
  expected: number
  /** Whether a long break made the rating less sure. */
  returned: boolean
  profile: EloProfile
}

export function decideByElo(rules: EloRules, profile: EloProfile, attempt: Attempt): EloDecision {
  const { elo, quit } = rules
  const played = toFraction(profile.difficulty)
  const returned =
    profile.experience > elo.attemptsAfterBreak && isReturn(elo.breakHours, profile, attempt.startedAt)
  const experience = returned ? elo.attemptsAfterBreak : profile.experience
  const gain = elo.gain + elo.earlyGain * Math.exp(-experience / elo.earlyAttempts)
  const lead = Math.log(elo.successRate / (1 - elo.successRate)) + elo.scale * (profile.rating - played)
  const score = scoreOf(rules, attempt)
  const expected = expectedScore(lead)
  const moved = profile.rating + (gain * (score - expected)) / elo.scale
  const rating = attempt.quit && quit.step < 0 ? Math.min(moved, played + quit.step) : moved
  return {
    method: 'elo',
    before: profile.difficulty,
    score: toHundredths(score),
    expected,
    returned,
    move: toHundredths(rating) - profile.difficulty,
    outcome: attempt.quit ? 'quit' : 'adjusted',
    graceStep: 0,
    profile: {
      method: 'elo',
      difficulty: withinBounds(rules, toHundredths(rating)),
      attempts: profile.attempts + 1,
      endedMicros: endMicros(attempt),
      rating,
      experience: experience + 1,
    },
  }
}

function scoreOf({ elo, quit }: EloRules, attempt: Attempt): number {
  if (attempt.quit) return quit.score
  const speed = Math.max(0, 1 - attempt.duration / elo.deadline)
  return attempt.mistakes <= elo.mistakesUpTo ? speed : 0 - speed
}

/** coth x − 1/x, whose two terms cancel near zero, where it tends to x / 3. */
function expectedScore(lead: number): number {
  return Math.abs(lead) < 1e-4 ? lead / 3 : 1 / Math.tanh(lead) - 1 / lead
}
