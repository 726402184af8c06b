import { count } from '#core/text'
import { isAdjustment, type Decision } from './adjust'
import type { Hint } from './hints'
import { decimal, signed, type Hundredths } from './hundredths'
import type { RuleSet } from './rules'
import type { Attempt, QuitBand, SignalKind } from './signals'

export function signalLabel(rules: RuleSet, kind: SignalKind, attempt: Attempt): string {
  switch (kind) {
    case 'fast':
      return `Under ${rules.time.fastUnder} s`
    case 'monitor':
      return `Over ${rules.time.monitorOver} s: monitor`
    case 'slow':
      return `Over ${rules.time.slowOver} s`
    case 'few-mistakes':
      return attempt.mistakes === 0 ? 'No mistakes' : `Only ${count(attempt.mistakes, 'mistake')}`
    case 'many-mistakes':
      return count(attempt.mistakes, 'mistake')
    case 'pauses':
      return count(attempt.longPauses, 'long pause')
    case 'streak':
      return `${count(rules.streak.length, 'good level')} in a row`
    case 'quit':
      return 'Quit'
  }
}

/** Why the difficulty moved as it did, or was held back: one sentence for each rule that had a say. */
export function verdictOf(rules: RuleSet, decision: Decision): string[] {
  const { before, move, skip, profile } = decision
  const sentences = [...graceNote(rules, decision), outcomeNote(rules, decision)]
  if (skip !== 0) {
    sentences.push(
      `${count(rules.skip.length, 'level')} under ${rules.skip.under} s: skip ahead by ${signed(skip)}.`,
    )
  }
  const wanted = before + move + skip
  if (wanted !== profile.difficulty) {
    const bound = wanted < profile.difficulty ? 'minimum' : 'maximum'
    sentences.push(`Stopped at the ${bound} of ${decimal(profile.difficulty)}.`)
  }
  return sentences
}

/** The signals with their scores, then the verdict. */
export function reasonsFor(rules: RuleSet, attempt: Attempt, decision: Decision): string[] {
  const signals = decision.signals.map(
    ({ kind, score }) => `${signalLabel(rules, kind, attempt)}${score === 0 ? '' : ` (${signed(score)})`}.`,
  )
  return [...signals, ...verdictOf(rules, decision)]
}

/** The outcome in a word or two. */
export function outcomeLabel({ outcome, before, profile }: Decision): string {
  return isAdjustment(outcome) ? moveLabel(before, profile.difficulty) : 'Held back'
}

export function moveLabel(before: Hundredths, after: Hundredths): string {
  if (after === before) return 'No change'
  return after > before ? 'Harder' : 'Easier'
}

function graceNote(rules: RuleSet, { graceStep, sum, score }: Decision): string[] {
  if (graceStep === 0) return []
  const effect = sum === score ? 'the score cannot fall below 0' : `${signed(sum)} counts as 0`
  return [`Grace after a break, ${graceStep} of ${rules.grace.attempts}: ${effect}.`]
}

function outcomeNote({ rateLimit }: RuleSet, { outcome, move, windowSize, waited }: Decision): string {
  const windowed = rateLimit.method === 'window-mean'
  switch (outcome) {
    case 'quit':
      return `A quit adjusts at once, by its own score of ${signed(move)}.`
    case 'adjusted':
      return windowed
        ? `Adjusted by ${signed(move)}, the mean of ${count(windowSize, 'score')}.`
        : `Adjusted by ${signed(move)}, this level’s score alone.`
    case 'too-few-levels':
      return windowed
        ? `Waiting for more evidence: ${windowSize} of ${count(rateLimit.levels, 'score')}.`
        : `Not counted: only one completed level in ${rateLimit.levels} counts.`
    case 'too-soon':
      return `Too soon: ${Math.floor(waited * 10) / 10} s of ${rateLimit.seconds} s since the last adjustment.`
  }
}

export const HINT_LEVELS = {
  gentle: 'Gentle hint',
  specific: 'Specific hint',
  'very-specific': 'Very specific hint',
}
const HINT_CAUSES = {
  idle: 'after a pause',
  mistakes: 'after repeated mistakes',
  'last-level': 'after a hard level',
  frequency: 'for frequent mistakes',
}

export function hintLabel({ level, cause }: Hint): string {
  return `${HINT_LEVELS[level]} ${HINT_CAUSES[cause]}`
}

export const QUIT_BANDS: Record<QuitBand, string> = {
  engaged: 'Engaged',
  exploring: 'Normal exploration',
  frustrated: 'Frustration',
}
