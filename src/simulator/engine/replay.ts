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
  return [...replayTurns(rules, attempts)]
}

/** One turn at a time, for a log whose turns would not fit in memory together. */
export function* replayTurns(rules: RuleSet, attempts: readonly LoggedAttempt[]): Generator<ReplayedTurn> {
  const lastAttempts = new Map<string, LoggedAttempt>()
  for (const attempt of attempts) lastAttempts.set(attempt.player, attempt)
  const players = new Map<string, { profile: Profile; mistakes: number[] }>()
  for (const attempt of attempts) {
    const player = players.get(attempt.player) ?? { profile: newProfile(rules), mistakes: [] }
    if (attempt === lastAttempts.get(attempt.player)) players.delete(attempt.player)
    else players.set(attempt.player, player)
    const hints = hintsDuring(rules, openingHint(rules, player.mistakes), attempt)
    const decision = decide(rules, player.profile, attempt)
    player.profile = decision.profile
    player.mistakes.push(attempt.mistakes)
    yield { difficulty: decision.before, attempt, hints, decision }
  }
}
