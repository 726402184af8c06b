import { decideBySignals, type SignalDecision } from './adjust.js'
import { decideByElo, type EloDecision } from './elo.js'
import type { Profile } from './profile.js'
import type { Attempt, RuleSet } from './rules.js'
import { decideByStaircase, type StaircaseDecision } from './staircase.js'

/** What the rules made of one attempt, with every figure that explains it and the profile after it. */
export type Decision = SignalDecision | StaircaseDecision | EloDecision

const DECIDERS = { signals: decideBySignals, staircase: decideByStaircase, elo: decideByElo }

/** The profile must be of the rules' method, as `newProfile` and `profileUnder` give it. */
export function decide(rules: RuleSet, profile: Profile, attempt: Attempt): Decision {
  return DECIDERS[profile.method](rules as never, profile as never, attempt)
}
