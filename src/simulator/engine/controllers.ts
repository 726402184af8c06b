import { decide, newProfile, withinBounds, type Decision } from './adjust'
import { toFraction, toHundredths, type Hundredths } from './hundredths'
import type { RuleSet } from './rules'
import type { Attempt } from './signals'

export const METHODS = ['rules', 'fixed', 'elo', 'staircase', 'oracle'] as const
type Method = (typeof METHODS)[number]

/** A way to pick difficulty. The methods for comparison take their start, bounds and hints from `rules`. */
export interface Contender {
  method: Method
  rules: RuleSet
}

/** Picks the difficulty for one child, level after level. */
export interface Controller {
  /** Only the oracle may look at `ability`. */
  next: (ability: number) => Hundredths
  /** Rule sets give their decision; the other methods have no signals to show. */
  observe: (attempt: Attempt) => Decision | undefined
}

export const METHOD_TERMS: Record<Method, { name: string; description: string }> = {
  rules: {
    name: 'Rule set',
    description: 'Scores each attempt by its signals, and moves as the rate limit allows.',
  },
  fixed: { name: 'Fixed', description: 'Never changes the starting difficulty.' },
  elo: {
    name: 'Elo',
    description: 'Rates the child on speed and accuracy, and aims at a 75% chance of success.',
  },
  staircase: {
    name: 'Staircase',
    description:
      'Steps up 0.01 after a level passed within 45 s (0.03 until the first miss), otherwise down 0.04.',
  },
  oracle: {
    name: 'Oracle',
    description: 'Knows the true ability, as no real game can, and stays 0.03 below it.',
  },
}

export function contenderName({ method, rules }: Contender): string {
  return method === 'rules' ? rules.name : METHOD_TERMS[method].name
}

export function newController({ method, rules }: Contender): Controller {
  return CONTROLLERS[method](rules)
}

const CONTROLLERS: Record<Method, (rules: RuleSet) => Controller> = {
  rules: byRules,
  fixed,
  elo,
  staircase,
  oracle,
}

function byRules(rules: RuleSet): Controller {
  let profile = newProfile(rules)
  return {
    next: () => profile.difficulty,
    observe(attempt) {
      const decision = decide(rules, profile, attempt)
      profile = decision.profile
      return decision
    },
  }
}

function fixed(rules: RuleSet): Controller {
  return { next: () => toHundredths(rules.bounds.start), observe: () => undefined }
}

const ORACLE_MARGIN = 0.03

function oracle(rules: RuleSet): Controller {
  return {
    next: (ability) => withinBounds(rules, toHundredths(ability - ORACLE_MARGIN)),
    observe: () => undefined,
  }
}

function passed(attempt: Attempt): boolean {
  return !attempt.quit && attempt.mistakes <= 2
}

const STAIRS = { withinSeconds: 45, firstUp: 3, up: 1, down: -4 }

function staircase(rules: RuleSet): Controller {
  let difficulty = toHundredths(rules.bounds.start)
  let up = STAIRS.firstUp
  return {
    next: () => difficulty,
    observe(attempt) {
      const climbs = passed(attempt) && attempt.duration <= STAIRS.withinSeconds
      if (!climbs) up = STAIRS.up
      difficulty = withinBounds(rules, difficulty + (climbs ? up : STAIRS.down))
      return undefined
    },
  }
}

/** A lead of ln 3 logits is odds of three to one. */
const ELO = {
  logitsPerDifficulty: 8,
  lead: Math.log(3),
  deadline: 60,
  quitScore: -0.5,
  attemptsAfterBreak: 5,
}

function elo(rules: RuleSet): Controller {
  let rating = ELO.logitsPerDifficulty * rules.bounds.start + ELO.lead
  let attempts = 0
  let endedAt = NaN
  const next = () => withinBounds(rules, toHundredths((rating - ELO.lead) / ELO.logitsPerDifficulty))
  return {
    next,
    observe(attempt) {
      const hoursAway = (attempt.startedAt - endedAt) / 3_600_000
      if (hoursAway >= rules.grace.breakHours) attempts = Math.min(attempts, ELO.attemptsAfterBreak)
      const lead = rating - ELO.logitsPerDifficulty * toFraction(next())
      const gain = 0.25 + 0.75 * Math.exp(-attempts / 8)
      rating += gain * (eloScore(attempt) - expectedScore(lead))
      attempts++
      endedAt = attempt.startedAt + attempt.duration * 1000
      return undefined
    },
  }
}

function eloScore(attempt: Attempt): number {
  if (attempt.quit) return ELO.quitScore
  const speed = Math.max(0, 1 - attempt.duration / ELO.deadline)
  return passed(attempt) ? speed : -speed
}

/** coth x − 1/x, whose two terms cancel near zero, where it tends to x / 3. */
function expectedScore(lead: number): number {
  return Math.abs(lead) < 1e-4 ? lead / 3 : 1 / Math.tanh(lead) - 1 / lead
}
