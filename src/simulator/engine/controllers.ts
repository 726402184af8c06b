import { decide, type Decision } from '#adaptive/decide'
import { toHundredths, type Hundredths } from '#adaptive/hundredths'
import { presets } from '#adaptive/presets'
import { newProfile, withinBounds } from '#adaptive/profile'
import type { Attempt, Method, RuleSet } from '#adaptive/rules'

export const CONTROLLERS = ['rules', 'fixed', 'elo', 'staircase', 'oracle'] as const
type ControllerId = (typeof CONTROLLERS)[number]

/**
 * A way to pick difficulty: the rules themselves, or a yardstick that takes only its start, bounds and hints from
 * them. `elo` and `staircase` are the bundled ones.
 */
export interface Contender {
  method: ControllerId
  rules: RuleSet
}

export const CONTROLLER_TERMS: Record<ControllerId, { name: string; description: string }> = {
  rules: { name: 'Rule set', description: 'Follows the chosen rules.' },
  fixed: { name: 'Fixed', description: 'Gives every child the same difficulty, whatever happens.' },
  elo: {
    name: 'Elo',
    description: 'Rates the child as chess rates a player, and picks levels that they will usually pass.',
  },
  staircase: {
    name: 'Staircase',
    description: 'Takes a small step up after each good level, and a larger step down after any other.',
  },
  oracle: {
    name: 'Oracle',
    description:
      'A mind reader that knows how able each child is, and stays just below that. No real game can, so it shows how much there is to gain.',
  },
}

export function contenderName({ method, rules }: Contender): string {
  return method === 'rules' ? rules.name : CONTROLLER_TERMS[method].name
}

/** The rule set that makes a contender's decisions, and so explains them. */
export function decidingRules({ method, rules }: Contender): RuleSet {
  if (method !== 'elo' && method !== 'staircase') return rules
  const bundled = withMethod(rules, method)
  return bundled.method === 'elo'
    ? { ...bundled, elo: { ...bundled.elo, breakHours: breakHoursOf(rules) } }
    : bundled
}

/** The rules under another method, whose name and own numbers come from `donor`. */
export function withMethod(
  { bounds, pause, hints, activities, messages }: RuleSet,
  method: Method,
  donor: RuleSet = presets[method === 'signals' ? 'standard' : method],
): RuleSet {
  return {
    ...donor,
    bounds,
    pause: { ...donor.pause, seconds: pause.seconds },
    hints,
    activities,
    messages,
  } as RuleSet
}

/** The staircase takes no notice of breaks, so it has the standard length. */
export function breakHoursOf(rules: RuleSet): number {
  if (rules.method === 'elo') return rules.elo.breakHours
  return (rules.method === 'staircase' ? presets.standard : rules).grace.breakHours
}

/** Picks the difficulty for one simulated child, level after level. */
export interface Picker {
  /** Only the oracle may look at `ability`. */
  next: (ability: number) => Hundredths
  /** A fixed difficulty and the oracle decide nothing. */
  observe: (attempt: Attempt) => Decision | undefined
}

export const ORACLE_MARGIN = 0.03

export function newPicker(contender: Contender): Picker {
  const rules = decidingRules(contender)
  let profile = newProfile(rules)
  if (contender.method === 'fixed') return { next: () => profile.difficulty, observe: () => undefined }
  if (contender.method === 'oracle')
    return {
      next: (ability) => withinBounds(rules, toHundredths(ability - ORACLE_MARGIN)),
      observe: () => undefined,
    }
  return {
    next: () => profile.difficulty,
    observe(attempt) {
      const decision = decide(rules, profile, attempt)
      profile = decision.profile
      return decision
    },
  }
}
