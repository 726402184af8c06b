import { toFraction, toHundredths, type Hundredths } from './hundredths.js'
import { methodOf, type Attempt, type RuleSet } from './rules.js'

/** Clock readings are whole microseconds, so that 19.9 s + 40.1 s is a minute exactly. */
export const SECOND = 1e6

interface CommonProfile {
  difficulty: Hundredths
  attempts: number
  /** When the last attempt ended. */
  endedMicros: number
}

export interface SignalProfile extends CommonProfile {
  method: 'signals'
  completions: number
  /** The scores that wait for the next adjustment. */
  windowSum: Hundredths
  windowSize: number
  /** Attempts in a row that count towards the streak, and towards the fast learner's skip. */
  streak: number
  sprint: number
  graceLeft: number
  /** When the last attempt started, and when the last adjustment was made. */
  startedMicros: number
  adjustedMicros: number
}

export interface StaircaseProfile extends CommonProfile {
  method: 'staircase'
  steppedDown: boolean
}

export interface EloProfile extends CommonProfile {
  method: 'elo'
  /** The difficulty that the child would be given, before rounding and bounds. */
  rating: number
  /** The attempts that the rating rests on. A long break lowers it. */
  experience: number
}

/** All that the rules remember about a child. */
export type Profile = SignalProfile | StaircaseProfile | EloProfile

/** Whether an attempt led to an adjustment, and if not, which half of the rate limit held it back. */
export type Outcome = 'adjusted' | 'quit' | 'too-few-levels' | 'too-soon'

/** What every method makes of one attempt. */
export interface CommonDecision {
  before: Hundredths
  score: Hundredths
  outcome: Outcome
  /** The change in difficulty, before the bounds apply. */
  move: Hundredths
  /** 1 for the first attempt in grace after a long break, and so on; otherwise 0. */
  graceStep: number
}

export function newProfile(rules: RuleSet, difficulty = toHundredths(rules.bounds.start)): Profile {
  const { method } = rules
  if (method === 'staircase') return { method, difficulty, attempts: 0, endedMicros: 0, steppedDown: false }
  if (method === 'elo')
    return { method, difficulty, attempts: 0, endedMicros: 0, rating: toFraction(difficulty), experience: 0 }
  return {
    method: 'signals',
    difficulty,
    attempts: 0,
    endedMicros: 0,
    completions: 0,
    windowSum: 0,
    windowSize: 0,
    streak: 0,
    sprint: 0,
    graceLeft: 0,
    startedMicros: 0,
    adjustedMicros: 0,
  }
}

/** The child's profile under rules that may have been edited. Another method starts afresh from their difficulty. */
export function profileUnder(rules: RuleSet, profile: Profile): Profile {
  const difficulty = withinBounds(rules, profile.difficulty)
  return profile.method === methodOf(rules) ? { ...profile, difficulty } : newProfile(rules, difficulty)
}

export function withinBounds({ bounds }: RuleSet, difficulty: Hundredths): Hundredths {
  return Math.min(toHundredths(bounds.maximum), Math.max(toHundredths(bounds.minimum), difficulty))
}

export function toMicros(milliseconds: number): number {
  return Math.round(milliseconds * 1000)
}

export function endMicros({ startedAt, duration }: Attempt): number {
  return toMicros(startedAt) + Math.round(duration * SECOND)
}

/** Whether an attempt that starts at this time comes after a break of so many hours. */
export function isReturn(hours: number, profile: Profile, startedAt: number): boolean {
  return (
    profile.attempts > 0 && toMicros(startedAt) - profile.endedMicros >= Math.round(hours * 3600 * SECOND)
  )
}
