import { clamp, roundedMean, toHundredths, type Hundredths } from './hundredths'
import type { RuleSet } from './rules'
import { mayEarnRewards, signalsOf, type Attempt, type Signal } from './signals'

/** Clock readings are whole microseconds, so that 19.9 s + 40.1 s is a minute exactly. */
const SECOND = 1e6
const HOUR = 3600 * SECOND

/** All that the rules remember about a child. */
export interface Profile {
  difficulty: Hundredths
  /** The scores that wait for the next adjustment. */
  windowSum: Hundredths
  windowSize: number
  completions: number
  /** Attempts in a row that count towards the streak, and towards the fast learner's skip. */
  streak: number
  sprint: number
  graceLeft: number
  /** Clock readings; NaN before the first attempt. */
  adjustedAt: number
  endedAt: number
}

/** Whether an attempt led to an adjustment, and if not, which half of the rate limit held it back. */
type Outcome = 'adjusted' | 'quit' | 'too-few-levels' | 'too-soon'

/** What the rules made of one attempt, with every figure that explains it. */
export interface Decision {
  before: Hundredths
  signals: Signal[]
  sum: Hundredths
  /** The sum, lifted to 0 in grace. */
  score: Hundredths
  /** 1 for the first attempt after a long break, and so on; 0 outside grace. */
  graceStep: number
  /** The window with this attempt in it, before an adjustment empties it. */
  windowSum: Hundredths
  windowSize: number
  /** Seconds from the last adjustment to this attempt's end. */
  waited: number
  outcome: Outcome
  /** The move and the fast learner's skip, before the bounds apply. */
  move: Hundredths
  skip: Hundredths
  /** The profile after the attempt. */
  profile: Profile
}

export function newProfile(rules: RuleSet): Profile {
  return {
    difficulty: toHundredths(rules.bounds.start),
    windowSum: 0,
    windowSize: 0,
    completions: 0,
    streak: 0,
    sprint: 0,
    graceLeft: 0,
    adjustedAt: NaN,
    endedAt: NaN,
  }
}

/** Whether an attempt that starts at this time comes after a long break. */
export function isReturn(rules: RuleSet, profile: Profile, startedAt: number): boolean {
  return Math.round(startedAt * 1000) - profile.endedAt >= Math.round(rules.grace.breakHours * HOUR)
}

export function decide(rules: RuleSet, profile: Profile, attempt: Attempt): Decision {
  const startedAt = Math.round(attempt.startedAt * 1000)
  const endedAt = startedAt + Math.round(attempt.duration * SECOND)
  const adjustedAt = Number.isNaN(profile.adjustedAt) ? startedAt : profile.adjustedAt
  const returned = isReturn(rules, profile, attempt.startedAt)
  const graceLeft = returned ? rules.grace.attempts : profile.graceLeft
  const completions = profile.completions + (attempt.quit ? 0 : 1)
  const streak = extendsStreak(rules, attempt) ? profile.streak + 1 : 0
  const sprint = extendsSprint(rules, attempt) ? profile.sprint + 1 : 0

  const signals = signalsOf(rules, attempt, streak)
  let sum = 0
  for (const signal of signals) sum += signal.score
  const score = graceLeft > 0 ? Math.max(0, sum) : sum

  const atOnce = attempt.quit && rules.quit.immediate
  const alone = returned || atOnce || rules.rateLimit.method === 'every-nth'
  const windowSum = score + (alone ? 0 : profile.windowSum)
  const windowSize = 1 + (alone ? 0 : profile.windowSize)

  const waited = (endedAt - adjustedAt) / SECOND
  const outcome = atOnce ? 'quit' : rateLimited(rules, attempt, windowSize, completions, waited)
  const adjusts = isAdjustment(outcome)
  const move = adjusts ? roundedMean(windowSum, windowSize) : 0
  const skip = outcome === 'adjusted' && sprint >= rules.skip.length ? toHundredths(rules.skip.step) : 0

  return {
    before: profile.difficulty,
    signals,
    sum,
    score,
    graceStep: graceLeft > 0 ? rules.grace.attempts - graceLeft + 1 : 0,
    windowSum,
    windowSize,
    waited,
    outcome,
    move,
    skip,
    profile: {
      difficulty: withinBounds(rules, profile.difficulty + move + skip),
      windowSum: adjusts ? 0 : windowSum,
      windowSize: adjusts ? 0 : windowSize,
      completions,
      streak,
      sprint,
      graceLeft: Math.max(0, graceLeft - 1),
      adjustedAt: adjusts ? endedAt : adjustedAt,
      endedAt,
    },
  }
}

/** A move of zero is an adjustment too: it empties the window and restarts the clock. */
export function isAdjustment(outcome: Outcome): boolean {
  return outcome === 'adjusted' || outcome === 'quit'
}

export function withinBounds({ bounds }: RuleSet, difficulty: Hundredths): Hundredths {
  return clamp(difficulty, toHundredths(bounds.minimum), toHundredths(bounds.maximum))
}

function extendsStreak(rules: RuleSet, attempt: Attempt): boolean {
  return mayEarnRewards(rules, attempt) && attempt.mistakes <= rules.streak.mistakesUpTo
}

function extendsSprint({ skip }: RuleSet, attempt: Attempt): boolean {
  return !attempt.quit && attempt.duration < skip.under && attempt.mistakes <= skip.mistakesUpTo
}

function rateLimited(
  rules: RuleSet,
  attempt: Attempt,
  windowSize: number,
  completions: number,
  waited: number,
): Outcome {
  const { method, levels, seconds } = rules.rateLimit
  const due = method === 'window-mean' ? windowSize >= levels : !attempt.quit && completions % levels === 0
  if (!due) return 'too-few-levels'
  return waited >= seconds ? 'adjusted' : 'too-soon'
}
