import { sameJson } from '#core/json'
import { drawLuck, SCENARIOS } from './children'
import { CONTROLLERS, decidingRules, type Contender } from './controllers'
import { childrenFor } from './fit/anchor'
import { CUSTOM_COHORT, SCENARIO_COHORTS, type Study } from './population'
import { PRESETS } from './presets'
import { simulateSession, type SimulatedTurn } from './session'
import type { Setup } from './setup'

/** The setup's one child. */
export function runOf(setup: Setup): SimulatedTurn[] {
  const { method, rules, traits, assumptions, levels } = setup
  return simulateSession({ method, rules }, { traits, assumptions, luck: drawLuck(setup, levels) })
}

/** The fitted children; or else the five scenarios, and the setup's own child if it is none of them. */
export function studyOf({ population, traits, assumptions, goal, children, levels, seed }: Setup): Study {
  const size = { sweetSpot: goal.sweetSpot, children, levels, seed }
  if (population) return { ...childrenFor(population, goal.sweetSpot), ...size }
  const isScenario = [...SCENARIOS.values()].some((scenario) => sameJson(scenario, traits))
  const named = [...SCENARIOS.values()].some(({ name }) => name === traits.name)
  const own = { id: CUSTOM_COHORT, traits: named ? { ...traits, name: `${traits.name} (edited)` } : traits }
  const cohorts = isScenario ? SCENARIO_COHORTS : [...SCENARIO_COHORTS, own]
  return { cohorts, assumptions, ...size }
}

/** The setup's rules first, then each rival that differs from them. */
export function contendersOf({ rules, rivals }: Pick<Setup, 'rules' | 'rivals'>): Contender[] {
  const others = rivals.flatMap((rival): Contender[] => {
    const method = CONTROLLERS.find((name) => name === rival && name !== 'rules')
    if (method)
      return method === rules.method && sameJson(decidingRules({ method, rules }), rules)
        ? []
        : [{ method, rules }]
    const other = typeof rival === 'string' ? PRESETS.get(rival) : rival
    return other && !sameJson(other, rules) ? [{ method: 'rules', rules: other }] : []
  })
  return [{ method: 'rules', rules }, ...others]
}
