import { decide, newProfile, type Decision, type Profile } from './adjust'
import { hintsDuring, openingHint } from './hints'
import type { LoggedAttempt } from './log/attempts'
import type { RuleSet } from './rules'
import type { Turn } from './session'

export interface ReplayedTurn extends Turn {
  attempt: LoggedAttempt
  decision: Decision
}

/** What a rule set would have decided after each attempt. Every player starts afresh. */
export function replayLog(rules: RuleSet, attempts: readonly LoggedAttempt[]): ReplayedTurn[] {
  const players = new Map<string, { profile: Profile; mistakes: number[] }>()
  return attempts.map((attempt) => {
    const player = players.get(attempt.player) ?? { profile: newProfile(rules), mistakes: [] }
    players.set(attempt.player, player)
    const hints = hintsDuring(rules, openingHint(rules, player.mistakes), attempt)
    const decision = decide(rules, player.profile, attempt)
    player.profile = decision.profile
    player.mistakes.push(attempt.mistakes)
    return { difficulty: decision.before, attempt, hints, decision }
  })
}
