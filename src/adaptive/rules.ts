export const LANGUAGES = ['de', 'en'] as const
export type Language = (typeof LANGUAGES)[number]
export type Phrase = Record<Language, string>

export const ACTIVITIES = ['colours', 'labyrinth', 'numbers'] as const
export type Activity = (typeof ACTIVITIES)[number]

export type ParameterValue = number | string | boolean

/** Each band holds from its difficulty up to the next band's. The first starts at 0. */
type Bands<Parameters> = ({ from: number } & Parameters)[]

export type ColourParameters = {
  gridSize: number
  colourCount: number
  fewestFilled: number
  mostFilled: number
}

/** A designer's own table from difficulty to parameters. */
export interface OwnActivity {
  name: string
  bands: Bands<Record<string, ParameterValue>>
}

/** What every method has. Difficulties, scores and steps are fractions in whole hundredths, and times are seconds. */
export interface CommonRules {
  formatVersion: 1
  name: string
  revision: number
  bounds: { minimum: number; start: number; maximum: number }
  pause: { seconds: number }
  quit: { frustratedOver: number }
  hints: {
    gentleAfter: number
    specificAfter: number
    verySpecificAfter: number
    atMistake: number
    frequencyOver: number
    frequencyAttempts: number
    frequencyAtFirst: number
  }
  activities: {
    colours: { bands: Bands<ColourParameters> }
    labyrinth: { basePoints: number; pointsPerDifficulty: number; bands: Bands<{ pathWidth: number }> }
    numbers: { bands: Bands<{ range: number }> }
    own?: OwnActivity[]
  }
  messages: {
    gentle: Phrase
    specific: Record<Activity, Phrase>
    verySpecific: Phrase
    encouragement: Phrase[]
  }
}

/** Scores each attempt by its signals, and moves as a rate limit allows. */
export interface SignalRules extends CommonRules {
  method?: 'signals'
  time: { fastUnder: number; fastScore: number; monitorOver: number; slowOver: number; slowScore: number }
  mistakes: { fewUpTo: number; fewScore: number; manyFrom: number; manyScore: number }
  pause: { seconds: number; score: number }
  streak: { length: number; mistakesUpTo: number; score: number }
  quit: { score: number; immediate: boolean; earnsRewards: boolean; frustratedOver: number }
  rateLimit: { method: 'window-mean' | 'every-nth'; levels: number; seconds: number }
  skip: { length: number; under: number; mistakesUpTo: number; step: number }
  grace: { breakHours: number; attempts: number }
}

/** Steps up after each level that is passed in time, and down after any other. */
export interface StaircaseRules extends CommonRules {
  method: 'staircase'
  staircase: {
    mistakesUpTo: number
    withinSeconds: number
    /** In place of `up`, until the first step down. */
    firstUp: number
    up: number
    down: number
  }
  quit: { step: number; frustratedOver: number }
}

/** Rates the child on speed and accuracy, and picks the difficulty that gives a chosen chance of success. */
export interface EloRules extends CommonRules {
  method: 'elo'
  elo: {
    mistakesUpTo: number
    /** A level that takes this long scores 0. */
    deadline: number
    successRate: number
    /** Logits from difficulty 0 to 1. */
    scale: number
    /** The K factor is `gain` + `earlyGain` × exp(−attempts / `earlyAttempts`). */
    gain: number
    earlyGain: number
    earlyAttempts: number
    breakHours: number
    attemptsAfterBreak: number
  }
  /** A quit counts as `score`. Unless `step` is 0, it also moves the difficulty by at least that. */
  quit: { score: number; step: number; frustratedOver: number }
}

export type RuleSet = SignalRules | StaircaseRules | EloRules
export type Method = NonNullable<RuleSet['method']>

export function methodOf(rules: RuleSet): Method {
  return rules.method ?? 'signals'
}

export function usesSignals(rules: RuleSet): rules is SignalRules {
  return methodOf(rules) === 'signals'
}

/** One level, played to its end or given up. */
export interface Attempt {
  /** Milliseconds since 1970, or on any other clock that all of a child's attempts share. */
  startedAt: number
  /** Seconds. */
  duration: number
  mistakes: number
  longPauses: number
  quit: boolean
}
