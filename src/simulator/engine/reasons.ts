import { isAdjustment, type SignalDecision } from '#adaptive/adjust'
import type { Decision } from '#adaptive/decide'
import type { EloDecision } from '#adaptive/elo'
import type { Hint } from '#adaptive/hints'
import { decimal, signed, toHundredths, type Hundredths } from '#adaptive/hundredths'
import {
  usesSignals,
  type Attempt,
  type EloRules,
  type RuleSet,
  type SignalRules,
  type StaircaseRules,
} from '#adaptive/rules'
import type { SignalKind } from '#adaptive/signals'
import type { StaircaseDecision } from '#adaptive/staircase'
import { count } from '#core/text'
import type { QuitBand } from './measures'

function signalLabel(rules: SignalRules, kind: SignalKind, attempt: Attempt): string {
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

/** A line of an attempt's score sheet. */
export interface Evidence {
  label: string
  score: Hundredths
}

/** What an attempt told the rules that made the decision, and why the difficulty then moved or was held back. */
export function explain(rules: RuleSet, attempt: Attempt, decision: Decision) {
  const { evidence, verdict } = explainMethod(rules, attempt, decision)
  const { before, move, profile } = decision
  const wanted = before + move + (decision.method === 'signals' ? decision.skip : 0)
  if (wanted !== profile.difficulty) {
    const bound = wanted < profile.difficulty ? 'minimum' : 'maximum'
    verdict.push(`Stopped at the ${bound} of ${decimal(profile.difficulty)}.`)
  }
  return { evidence, verdict }
}

/** The evidence with its scores, then the verdict, as sentences. */
export function reasonsFor(rules: RuleSet, attempt: Attempt, decision: Decision): string[] {
  const { evidence, verdict } = explain(rules, attempt, decision)
  return [
    ...evidence.map(({ label, score }) => `${label}${score === 0 ? '' : ` (${signed(score)})`}.`),
    ...verdict,
  ]
}

interface Explanation {
  evidence: Evidence[]
  verdict: string[]
}

function explainMethod(rules: RuleSet, attempt: Attempt, decision: Decision): Explanation {
  if (decision.method === 'signals' && usesSignals(rules)) return explainSignals(rules, attempt, decision)
  if (decision.method === 'staircase' && rules.method === 'staircase')
    return explainStaircase(rules, attempt, decision)
  if (decision.method === 'elo' && rules.method === 'elo') return explainElo(rules, attempt, decision)
  throw new Error('A decision can only be explained by the rules that made it')
}

function explainSignals(rules: SignalRules, attempt: Attempt, decision: SignalDecision): Explanation {
  const { signals, skip } = decision
  const verdict = [...graceNote(rules, decision), outcomeNote(rules, decision)]
  if (skip !== 0)
    verdict.push(
      `${count(rules.skip.length, 'level')} under ${rules.skip.under} s: skip ahead by ${signed(skip)}.`,
    )
  return {
    evidence: signals.map(({ kind, score }) => ({ label: signalLabel(rules, kind, attempt), score })),
    verdict,
  }
}

function explainStaircase(
  { staircase }: StaircaseRules,
  attempt: Attempt,
  { step, move }: StaircaseDecision,
) {
  const good = `Passed within ${staircase.withinSeconds} s`
  const [label, sentence] = {
    'first-up': [good, 'Until the first step down, a good level takes the opening step up'],
    up: [good, 'A good level takes one step up'],
    slow: [`Over ${staircase.withinSeconds} s`, 'A slow level takes one step down'],
    mistakes: [
      count(attempt.mistakes, 'mistake'),
      `A level with over ${count(staircase.mistakesUpTo, 'mistake')} takes one step down`,
    ],
    quit: ['Quit', 'A quit takes its own step down'],
  }[step] as [string, string]
  return { evidence: [{ label, score: move }], verdict: [`${sentence}: ${signed(move)}.`] }
}

function explainElo({ elo, quit }: EloRules, attempt: Attempt, decision: EloDecision): Explanation {
  const { score, move, returned } = decision
  const expected = toHundredths(decision.expected)
  const left = Math.max(0, Math.round(elo.deadline - attempt.duration))
  const time = `${left} of ${elo.deadline} s left`
  const played = attempt.mistakes > elo.mistakesUpTo ? `Too many mistakes, ${time}` : `Passed, ${time}`
  const compared = score === expected ? 'About as' : score > expected ? 'Better than' : 'Worse than'
  const verdict = [
    ...(returned ? ['After a long break the rating is less sure, and moves faster.'] : []),
    `${compared} expected: ${signed(score)} against ${signed(expected)}.`,
    move === 0
      ? 'The rating moves by too little to show.'
      : `The rating is now ${decimal(decision.before + move)}.`,
    ...(attempt.quit && quit.step < 0
      ? [`A quit moves it by at least ${signed(toHundredths(quit.step))}.`]
      : []),
  ]
  return { evidence: [{ label: attempt.quit ? 'Quit' : played, score }], verdict }
}

/** The outcome in a word or two. */
export function outcomeLabel({ outcome, before, profile }: Decision): string {
  return isAdjustment(outcome) ? moveLabel(before, profile.difficulty) : 'Held back'
}

export function moveLabel(before: Hundredths, after: Hundredths): string {
  if (after === before) return 'No change'
  return after > before ? 'Harder' : 'Easier'
}

function graceNote(rules: SignalRules, { graceStep, sum, score }: SignalDecision): string[] {
  if (graceStep === 0) return []
  const effect = sum === score ? 'the score cannot fall below 0' : `${signed(sum)} counts as 0`
  return [`Grace after a break, ${graceStep} of ${rules.grace.attempts}: ${effect}.`]
}

function outcomeNote(
  { rateLimit }: SignalRules,
  { outcome, move, windowSize, waited }: SignalDecision,
): string {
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
