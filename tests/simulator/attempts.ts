import { decide } from '#adaptive/decide'
import { newProfile } from '#adaptive/profile'
import type { RuleSet } from '#adaptive/rules'
import { unwrap } from '#core/result'
import { STANDARD } from '#simulator/engine/presets'
import { withSetting } from '#simulator/engine/settings'

export const WEEK = 168 * 3600

/** `gap` is the seconds since the attempt before ended. */
export const done = (duration, mistakes = 0, more = {}) => ({
  duration,
  mistakes,
  longPauses: 0,
  quit: false,
  gap: 8,
  ...more,
})
export const quit = (duration, mistakes = 0, more = {}) => done(duration, mistakes, { quit: true, ...more })

export function timed(attempts) {
  let clock = Date.UTC(2025, 0, 1)
  return attempts.map(({ gap, ...attempt }) => {
    const startedAt = clock + Math.round(gap * 1000)
    clock = startedAt + Math.round(attempt.duration * 1000)
    return { ...attempt, startedAt }
  })
}

export function decisions(attempts, rules = STANDARD) {
  let profile = newProfile(rules)
  return timed(attempts).map((attempt) => {
    const decision = decide(rules, profile, attempt)
    profile = decision.profile
    return decision
  })
}

export function edited(changes, rules = STANDARD) {
  let now: RuleSet = rules
  for (const [path, value] of Object.entries(changes)) now = unwrap(withSetting(now, path, value))
  return now
}
