import type { RuleSet } from '#adaptive/rules'
import { sameJson } from '#core/json'
import { fail, ok, type Result } from '#core/result'
import { excerpt } from '#core/text'
import type { Contender } from './controllers'
import { PRESETS } from './presets'
import { DEFAULT_SETUP, makeSetupToken, parseSetupToken } from './setup'

/** The controllers that are no rule set. */
export const YARDSTICKS = ['fixed', 'oracle'] as const

/** A rival for an address: a yardstick or a preset by name, and any other rule set by value. */
export function makeVersusToken({ method, rules }: Contender): string {
  if (method !== 'rules') return method
  const [id] = [...PRESETS].find(([, preset]) => sameJson(preset, rules)) ?? []
  return id ?? makeSetupToken({ ...DEFAULT_SETUP, rules })
}

/** A yardstick takes its start, bounds and hints from `rules`. */
export function parseVersusToken(token: string, rules: RuleSet): Result<Contender> {
  const method = YARDSTICKS.find((name) => name === token)
  if (method) return ok({ method, rules })
  const preset = PRESETS.get(token)
  if (preset) return ok({ method: 'rules', rules: preset })
  if (!/^\d+\./.test(token))
    return fail({ place: 'versus', cause: `There is no rule set called “${excerpt(token)}”` })
  const parsed = parseSetupToken(token)
  return parsed.ok ? ok({ method: 'rules', rules: parsed.value.rules }) : parsed
}
