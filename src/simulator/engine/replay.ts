import { decide, type Decision } from '#adaptive/decide'
import { hintsDuring, openingHint } from '#adaptive/hints'
import { newProfile, type Profile } from '#adaptive/profile'
import type { RuleSet } from '#adaptive/rules'
import type { LoggedAttempt } from './log/attempts'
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
