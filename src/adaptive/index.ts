// The entry point of `difficulty-studio/adaptive`. Nothing in this folder may import a package.
import { allParameters } from './activities.js'
import { checkRules } from './check-rules.js'
import { decide } from './decide.js'
import { hintPhrase, idleHints, longPausesIn, mistakeHint, openingHint, type Hint } from './hints.js'
import { toFraction } from './hundredths.js'
import { newProfile, profileUnder, quitBand, type Outcome, type QuitBand } from './profile.js'
import type { Attempt, ColourParameters, ParameterValue, Phrase, RuleSet } from './rules.js'
import { BOOLEAN, faultsIn, refuse, type Shape } from './shape.js'
import type { SignalKind } from './signals.js'
import { COUNT, restoreState, saveState, type SavedState } from './state.js'

export { presets } from './presets.js'
export type { Attempt, EloRules, OwnActivity, Phrase, RuleSet, SignalRules, StaircaseRules } from './rules.js'
export type { SavedState }

/** What one attempt did. */
export interface Adjustment {
  difficultyBefore: number
  difficultyAfter: number
  score: number
  outcome: Outcome
  inGrace: boolean
  /** The signals that fired. Elo and the staircase have none. */
  signals: SignalKind[]
}

export interface WordedHint extends Hint {
  message: Phrase
}

interface BundledParameters {
  colours: ColourParameters
  labyrinth: { decisionPoints: number; pathWidth: number }
  numbers: { range: number }
}

export type ParametersOf<Activity extends string> = Activity extends keyof BundledParameters
  ? BundledParameters[Activity]
  : Record<string, ParameterValue>

/** Picks the difficulty for one child. */
export interface Controller {
  /** For the next level, from 0 to 1. */
  readonly difficulty: number
  /** How to read the child's share of quits. It moves nothing. */
  readonly quitBand: QuitBand
  /** Call this when a level is completed or given up. A bad attempt throws, and changes nothing. */
  record(attempt: Attempt): Adjustment
  /** What the difficulty means in `colours`, `labyrinth`, `numbers`, or an activity that the rules define. */
  parameters<Activity extends string>(activity: Activity): ParametersOf<Activity>
  /** The hint that the next level opens with, if any. */
  openingHint(): WordedHint | undefined
  /** The hint that is due after so many seconds without an action, if any. */
  idleHint(seconds: number, activity?: string): WordedHint | undefined
  /** The hint that a mistake brings, given the level's mistakes so far, if any. */
  mistakeHint(mistakes: number, activity?: string): WordedHint | undefined
  /** The long pauses in one stretch of idleness. An attempt's `longPauses` is their sum. */
  longPauses(idleSeconds: number): number
  /** Plain JSON, for `createController` to go on from. */
  save(): SavedState
}

const SECONDS: Shape = ['number', 0, 1e9]
const ATTEMPT: Shape = {
  startedAt: ['number', -8.64e15, 8.64e15],
  duration: SECONDS,
  mistakes: COUNT,
  longPauses: COUNT,
  quit: BOOLEAN,
}

/**
 * Starts a new child, or goes on from a saved state. A state that was saved under other rules keeps its difficulty,
 * within the new bounds. Bad rules or a bad state throw a `TypeError` that names the field.
 */
export function createController(ruleSet: RuleSet, saved?: SavedState | null): Controller {
  checkRules(ruleSet)
  const rules = JSON.parse(JSON.stringify(ruleSet)) as RuleSet
  const [restored, history] =
    saved === undefined || saved === null ? [newProfile(rules), []] : restoreState(saved)
  let profile = profileUnder(rules, restored)

  function checked<T>(subject: string, shape: Shape, value: T): T {
    refuse(subject, faultsIn(shape, value))
    return value
  }

  function parameters<Activity extends string>(activity: Activity) {
    const all = allParameters(rules, profile.difficulty)
    return all.get(checked('activity', ['choice', ...all.keys()], activity)) as ParametersOf<Activity>
  }

  function worded(hint: Hint | undefined, activity?: string): WordedHint | undefined {
    if (activity !== undefined) parameters(activity)
    return hint && { ...hint, message: { ...hintPhrase(rules, hint.level, activity) } }
  }

  return {
    get difficulty() {
      return toFraction(profile.difficulty)
    },
    get quitBand() {
      return quitBand(rules, profile.quits, profile.attempts)
    },
    record(attempt) {
      const decision = decide(rules, profile, checked('attempt', ATTEMPT, attempt))
      profile = decision.profile
      history.push(attempt.mistakes)
      history.splice(0, history.length - rules.hints.frequencyAttempts)
      return {
        difficultyBefore: toFraction(decision.before),
        difficultyAfter: toFraction(profile.difficulty),
        score: toFraction(decision.score),
        outcome: decision.outcome,
        inGrace: decision.graceStep > 0,
        signals: decision.method === 'signals' ? decision.signals.map(({ kind }) => kind) : [],
      }
    },
    parameters,
    openingHint: () => worded(openingHint(rules, history)),
    idleHint: (seconds, activity) =>
      worded(idleHints(rules, checked('seconds', SECONDS, seconds)).pop(), activity),
    mistakeHint: (mistakes, activity) =>
      worded(mistakeHint(rules, checked('mistakes', COUNT, mistakes)), activity),
    longPauses: (seconds) => longPausesIn(rules, checked('seconds', SECONDS, seconds)),
    save: () => saveState(profile, history),
  }
}
