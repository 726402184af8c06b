import { readJsonInput } from '#cli/input'
import { PRESETS } from '../engine/presets'
import { ruleSetSchema, type RuleSet } from '../engine/rules'

export const RULES_HELP = 'a rule set’s JSON file, or the preset "standard" or "as-written"'

export async function readRules(source: string): Promise<RuleSet> {
  return PRESETS.get(source) ?? readJsonInput(source, ruleSetSchema)
}

export function nameOf({ name, revision }: RuleSet) {
  return { name, revision }
}
