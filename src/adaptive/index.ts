// The entry point of `difficulty-studio/adaptive`. Nothing in this folder may import a package.
// Its imports end in `.js`, so that its type declarations load in any project.
import { activitiesOf, parametersOf } from './activities.js'
import { boolean, checkRules, choice, number, object } from './checks.js'
import { decide } from './decide.js'
import { hintPhrase, idleHint, longPausesIn, mistakeHint, openingHint, type Hint } from './hints.js'
import { toFraction, toHundredths } from './hundredths.js'
import { newProfile, profileUnder, type Outcome } from './profile.js'
import type { Attempt, ColourParameters, ParameterValue, Phrase, RuleSet } from './rules.js'
import { checkState, count, type SavedState } from './state.js'

export { presets } from './presets.js'
export type { Attempt, EloRules, OwnActivity, Phrase, RuleSet, SignalRules, StaircaseRules } from './rules.js'
export type { Outcome, SavedState }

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

/** A value as TypeScript sees it in an imported JSON file, where `"elo"` is any string, and 1 is any number. */
type Imported<T> = T extends string
  ? string
  : T extends number
    ? number
    : T extends boolean
      ? boolean
      : { [Key in keyof T]: Imported<T[Key]> | (string extends Key ? undefined : never) }

/** Picks the difficulty for one child. */
export interface Controller {
  /** For the next level, from 0 to 1. */
  readonly difficulty: number
  /** Call this when a level is completed or given up. It says whether the rules adjusted, or why not. A bad attempt throws, and changes nothing. */
  record(attempt: Attempt): Outcome
  /** What the difficulty means in `colours`, `labyrinth`, `numbers`, or an activity that the rules define. */
  parameters<Activity extends string>(activity: Activity): ParametersOf<Activity>
  /** The hint that the next level opens with, if any. */
  openingHint(): WordedHint | undefined
  /** The hint that is due after so many seconds without an action, if any. */
  idleHint(seconds: number, activity?: string): WordedHint | undefined
  /** The hint that a mistake brings, given the level's mistakes so far, if any. */
  mistakeHint(mistakes: number, activity?: string): WordedHint | undefined
  /** The long pauses in one stretch of idleness. An attempt's `longPauses` is their sum. */
  longPauses(seconds: number): number
  /** Plain JSON, for `createController` to go on from. */
  save(): SavedState
}

const seconds = number(0, 1e9)
const checkAttempt = object({
  startedAt: number(-8e15, 8e15),
  duration: seconds,
  mistakes: count,
  longPauses: count,
  quit: boolean,
})

/**
 * Starts a new child, or goes on from a saved state. A state that was saved under other rules keeps its difficulty,
 * within the new bounds. Bad rules or a bad state throw a `TypeError` that names the field.
 */
export function createController(
  ruleSet: Imported<RuleSet>,
  saved?: Imported<SavedState> | null,
): Controller {
  checkRules(ruleSet as RuleSet)
  const rules = JSON.parse(JSON.stringify(ruleSet)) as RuleSet
  let profile = newProfile(rules)
  let history: number[] = []
  if (saved !== undefined && saved !== null) {
    checkState(saved)
    profile = profileUnder(rules, { ...saved, difficulty: toHundredths(saved.difficulty) })
    history = [...saved.mistakes]
  }

  function worded(hint: Hint | undefined, activity?: string): WordedHint | undefined {
    return hint && { ...hint, message: hintPhrase(rules, hint.level, activity) }
  }

  return {
    get difficulty() {
      return toFraction(profile.difficulty)
    },
    record(attempt) {
      checkAttempt(attempt, 'attempt')
      const decision = decide(rules, profile, attempt)
      profile = decision.profile
      history = [...history, attempt.mistakes].slice(-rules.hints.frequencyAttempts)
      return decision.outcome
    },
    parameters<Activity extends string>(activity: Activity) {
      const all = activitiesOf(rules)
      choice(...all.map(({ name }) => name))(activity, 'activity')
      return parametersOf(
        rules,
        all.find(({ name }) => name === activity)!,
        profile.difficulty,
      ) as ParametersOf<Activity>
    },
    openingHint: () => worded(openingHint(rules, history)),
    idleHint(idleSeconds, activity) {
      seconds(idleSeconds, 'seconds')
      return worded(idleHint(rules, idleSeconds), activity)
    },
    mistakeHint(mistakes, activity) {
      count(mistakes, 'mistakes')
      return worded(mistakeHint(rules, mistakes), activity)
    },
    longPauses(idleSeconds) {
      seconds(idleSeconds, 'seconds')
      return longPausesIn(rules, idleSeconds)
    },
    save: () => ({
      ...profile,
      formatVersion: 1,
      difficulty: toFraction(profile.difficulty),
      mistakes: [...history],
    }),
  }
}
