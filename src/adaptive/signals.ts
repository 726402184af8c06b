import { toHundredths, type Hundredths } from './hundredths.js'
import type { Attempt, SignalRules } from './rules.js'

export type SignalKind =
  | 'fast'
  | 'monitor'
  | 'slow'
  | 'few-mistakes'
  | 'many-mistakes'
  | 'pauses'
  | 'streak'
  | 'quit'

export interface Signal {
  kind: SignalKind
  score: Hundredths
}

export function mayEarnRewards(rules: SignalRules, attempt: Attempt): boolean {
  return !attempt.quit || rules.quit.earnsRewards
}

/** What an attempt says about the difficulty. `streak` counts the good attempts in a row, this one included. */
export function signalsOf(rules: SignalRules, attempt: Attempt, streak: number): Signal[] {
  const { time, mistakes } = rules
  const rewarded = mayEarnRewards(rules, attempt)
  const signals: Signal[] = []
  if (attempt.duration < time.fastUnder) {
    if (rewarded) signals.push(signal('fast', time.fastScore))
  } else if (attempt.duration > time.slowOver) signals.push(signal('slow', time.slowScore))
  else if (attempt.duration > time.monitorOver) signals.push(signal('monitor', 0))

  if (attempt.mistakes >= mistakes.manyFrom) signals.push(signal('many-mistakes', mistakes.manyScore))
  else if (rewarded && attempt.mistakes <= mistakes.fewUpTo)
    signals.push(signal('few-mistakes', mistakes.fewScore))

  if (attempt.longPauses > 0) signals.push(signal('pauses', rules.pause.score, attempt.longPauses))
  if (streak >= rules.streak.length) signals.push(signal('streak', rules.streak.score))
  if (attempt.quit) signals.push(signal('quit', rules.quit.score))
  return signals
}

function signal(kind: SignalKind, score: number, times = 1): Signal {
  return { kind, score: toHundredths(score) * times }
}
