import type { RuleSet } from '#adaptive/rules'
import { inputName, readJsonInput } from '#cli/input'
import { printProblem } from '#cli/output'
import { PRESETS } from '../engine/presets'
import { ruleSetSchema } from '../engine/rule-schema'
import { deadMonitor } from '../engine/settings'

export const RULES_HELP =
  'a rule set’s JSON file, or the preset "standard", "as-written", "staircase" or "elo"'

export async function readRules(source: string): Promise<RuleSet> {
  const rules = PRESETS.get(source) ?? (await readJsonInput(source, ruleSetSchema))
  const cause = deadMonitor(rules)
  if (cause) printProblem('warning', { file: inputName(source), place: 'time.monitorOver', cause })
  return rules
}

export function nameOf({ name, revision }: RuleSet) {
  return { name, revision }
}
