import { deflateSync, inflateSync } from 'fflate'
import * as z from 'zod'
import { LANGUAGES } from '#adaptive/rules'
import { isJsonObject, sameJson } from '#core/json'
import { parseJson } from '#core/parse-json'
import { fail, type Result } from '#core/result'
import { parseWith } from '#core/schema'
import { decodeText, encodeText } from '#core/text'
import { ACTIVITY_CHOICES } from './activities/board'
import { ASSUMPTIONS, SCENARIOS } from './children'
import { CONTROLLERS } from './controllers'
import { populationSchema } from './fit/fitted-population'
import { DEFAULT_GOAL, DEFAULT_SEARCH_CHILDREN, goalSchema, MAX_SEARCH_CHILDREN } from './goal'
import { PRESETS, STANDARD } from './presets'
import { ruleSetSchema } from './rule-schema'
import { assumptionsSchema, traitsSchema } from './traits'

export const MAX_SHOWN_LEVELS = 200
export const MAX_SHOWN_CHILDREN = 50_000
export const MAX_RIVALS = 24
export const MAX_TOKEN_LENGTH = 20_000

const setupSchema = z.looseObject({
  rules: ruleSetSchema,
  method: z.enum(CONTROLLERS),
  /** With `seed` and `child`, it names the child's luck. */
  cohort: z.string().max(80),
  traits: traitsSchema,
  assumptions: assumptionsSchema,
  /** Population and Tune run on it, in place of the scenarios and the assumptions. */
  population: populationSchema.optional(),
  seed: z.string().max(40),
  child: z.int().min(1).max(1_000_000),
  levels: z.int().min(5).max(MAX_SHOWN_LEVELS),
  activity: z.enum(ACTIVITY_CHOICES),
  language: z.enum(LANGUAGES),
  children: z.int().min(10).max(MAX_SHOWN_CHILDREN),
  /** What the rules are compared with: a preset or a method by name, or a whole rule set. */
  rivals: z.array(z.union([z.string().max(80), ruleSetSchema])).max(MAX_RIVALS),
  goal: goalSchema,
  searchChildren: z.int().min(10).max(MAX_SEARCH_CHILDREN),
})

/** Everything that a run of the simulator depends on. It holds rule sets by value, so a link needs no project. */
export type Setup = z.infer<typeof setupSchema>

/** A link holds its differences from this, so a change here or in the bundled data needs a new link version. */
export const DEFAULT_SETUP: Setup = {
  rules: STANDARD,
  method: 'rules',
  cohort: 'returning',
  traits: SCENARIOS.get('returning')!,
  assumptions: ASSUMPTIONS,
  seed: '1',
  child: 39,
  levels: 60,
  activity: 'mixed',
  language: 'en',
  children: 2000,
  rivals: ['standard', 'as-written', 'fixed', 'elo', 'staircase', 'oracle'],
  goal: DEFAULT_GOAL,
  searchChildren: DEFAULT_SEARCH_CHILDREN,
}

const VERSION = '1.'

export function makeSetupToken(setup: Setup): string {
  const packed = deflateSync(encodeText(JSON.stringify(changesIn(setup))))
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''))
  return VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

export function parseSetupToken(token: string): Result<Setup> {
  if (/^\d+\./.test(token) && !token.startsWith(VERSION)) {
    return fail({ cause: 'The link was made by a newer version of the studio', fix: 'Update the studio.' })
  }
  if (token.length > MAX_TOKEN_LENGTH) return fail({ cause: 'The link is too long' })
  const changes = parseJson(unpack(token) ?? '')
  if (changes.ok) return parseWith(setupSchema, merged(baseFor(changes.value), changes.value))
  return fail({ cause: 'The link is damaged or cut short', fix: 'Ask for it again, and copy all of it.' })
}

/** Elo and the staircase lack some of the standard rules' fields, so they differ from their own preset. */
function baseFor(setup: unknown) {
  const method = isJsonObject(setup) && isJsonObject(setup.rules) && setup.rules.method
  const preset = (method === 'elo' || method === 'staircase') && PRESETS.get(method)
  return preset ? { ...DEFAULT_SETUP, rules: { ...preset, method: undefined } } : DEFAULT_SETUP
}

function changesIn(setup: Setup): unknown {
  return difference(baseFor(setup), setup) ?? {}
}

function unpack(token: string): string | undefined {
  if (!token.startsWith(VERSION)) return undefined
  try {
    const packed = atob(token.slice(VERSION.length).replaceAll('-', '+').replaceAll('_', '/'))
    return decodeText(inflateSync(Uint8Array.from(packed, (char) => char.charCodeAt(0))))
  } catch {
    return undefined
  }
}

function difference(base: unknown, value: unknown): unknown {
  if (sameJson(base, value)) return undefined
  if (!isJsonObject(base) || !isJsonObject(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, difference(base[key], inner)]))
}

function merged(base: unknown, changes: unknown): unknown {
  if (!isJsonObject(base) || !isJsonObject(changes)) return changes
  const changed = Object.entries(changes).map(([key, inner]) => [key, merged(base[key], inner)])
  return Object.fromEntries([...Object.entries(base), ...changed])
}
