import { presets } from '#adaptive/presets'
import { unwrap } from '#core/result'
import { parseWith } from '#core/schema'
import { ruleSetSchema } from './rule-schema'

export const STANDARD = presets.standard

/** By id, with their fields in the order of a saved file. */
export const PRESETS = new Map(
  Object.entries(presets).map(([id, rules]) => [id, unwrap(parseWith(ruleSetSchema, rules))]),
)
