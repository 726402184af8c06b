import { isBundledActivity } from './activities.js'
import type { Attempt, Phrase, RuleSet } from './rules.js'

export type HintLevel = 'gentle' | 'specific' | 'very-specific'

export interface Hint {
  level: HintLevel
  cause: 'idle' | 'mistakes' | 'last-level' | 'frequency'
}

/** The mistakes of a child's attempts so far, oldest first. Only the latest few matter. */
type MistakeHistory = readonly number[]

export function idleHint({ hints }: RuleSet, idleSeconds: number): Hint | undefined {
  if (idleSeconds >= hints.verySpecificAfter) return { level: 'very-specific', cause: 'idle' }
  if (idleSeconds >= hints.specificAfter) return { level: 'specific', cause: 'idle' }
  return idleSeconds >= hints.gentleAfter ? { level: 'gentle', cause: 'idle' } : undefined
}

/** The hints that one stretch of idleness has brought, in their order. */
export function idleHints(rules: RuleSet, idleSeconds: number): Hint[] {
  const { gentleAfter, specificAfter, verySpecificAfter } = rules.hints
  return [gentleAfter, specificAfter, verySpecificAfter]
    .filter((seconds) => seconds <= idleSeconds)
    .map((seconds) => idleHint(rules, seconds)!)
}

export function longPausesIn(rules: RuleSet, idleSeconds: number): number {
  return Math.floor(idleSeconds / rules.pause.seconds)
}

export const MISTAKE_HINT: Hint = { level: 'specific', cause: 'mistakes' }

/** The hint that a level's latest mistake brings, given its mistakes so far. */
export function mistakeHint({ hints }: RuleSet, mistakes: number): Hint | undefined {
  return mistakes >= hints.atMistake ? MISTAKE_HINT : undefined
}

export function mistakeFrequency({ hints }: RuleSet, history: MistakeHistory): number {
  const counted = Math.min(history.length, hints.frequencyAttempts)
  let total = 0
  for (let back = counted; back > 0; back--) total += history[history.length - back]!
  return counted > 0 ? total / counted : hints.frequencyAtFirst
}

/** The one gentle hint that a level may open with. */
export function openingHint(rules: RuleSet, history: MistakeHistory): Hint | undefined {
  if ((history.at(-1) ?? 0) >= rules.hints.atMistake) return { level: 'gentle', cause: 'last-level' }
  if (mistakeFrequency(rules, history) > rules.hints.frequencyOver)
    return { level: 'gentle', cause: 'frequency' }
  return undefined
}

/** The hints of a whole attempt, as far as its totals tell: its long pauses count as one stretch of idleness. */
export function hintsDuring(rules: RuleSet, opening: Hint | undefined, attempt: Attempt): Hint[] {
  const hints = opening ? [opening] : []
  if (mistakeHint(rules, attempt.mistakes)) hints.push(MISTAKE_HINT)
  for (let pause = 0; pause < attempt.longPauses; pause++)
    hints.push(...idleHints(rules, rules.pause.seconds))
  return hints
}

/** A designer's own activity has no specific message, so it repeats the gentle one. */
export function hintPhrase({ messages }: RuleSet, level: HintLevel, activity?: string): Phrase {
  if (level === 'very-specific') return messages.verySpecific
  return level === 'specific' && isBundledActivity(activity) ? messages.specific[activity] : messages.gentle
}
