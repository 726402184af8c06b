import { decideBySignals, type SignalDecision } from './adjust.js'
import { decideByElo, type EloDecision } from './elo.js'
import { profileUnder, type Profile } from './profile.js'
import { usesSignals, type Attempt, type RuleSet } from './rules.js'
import { decideByStaircase, type StaircaseDecision } from './staircase.js'

/** What the rules made of one attempt, with every figure that explains it and the profile after it. */
export type Decision = SignalDecision | StaircaseDecision | EloDecision

export function decide(rules: RuleSet, profile: Profile, attempt: Attempt): Decision {
  if (profile.method === 'signals' && usesSignals(rules)) return decideBySignals(rules, profile, attempt)
  if (profile.method === 'staircase' && rules.method === 'staircase')
    return decideByStaircase(rules, profile, attempt)
  if (profile.method === 'elo' && rules.method === 'elo') return decideByElo(rules, profile, attempt)
  return decide(rules, profileUnder(rules, profile), attempt)
}
