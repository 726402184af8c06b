import * as z from 'zod'
import type { Term } from '#core/term'
import { proofTraceSchema, TRACE_VERSION } from './trace'

export const RULESET_IDS = ['standard', 'no-hint', 'proof'] as const
export type Ruleset = (typeof RULESET_IDS)[number]

/** The most Skilled steps that Proof play fills in for one placement. */
export const FREE_STEPS = 3

export const RULESETS: (Term & { id: Ruleset })[] = [
  {
    id: 'standard',
    label: 'Standard',
    definition:
      'Hints, checks and automatic pencil marks are there if you want them. Each one is recorded beside your time.',
  },
  { id: 'no-hint', label: 'No-Hint', definition: 'Just you and your own pencil marks.' },
  {
    id: 'proof',
    label: 'Proof',
    definition: `No help, and no guessing. A digit goes in only if it is a single within ${FREE_STEPS} Skilled steps. You make each harder step yourself, by striking a candidate.`,
  },
]

const times = z.int().min(0)

export const assistsSchema = z.looseObject({ hints: times, checks: times, fills: times })
export type Assist = 'hints' | 'checks' | 'fills'

/** A finished game, on the board of its ruleset and tier. */
export const runSchema = z.looseObject({
  version: z.literal(1),
  ruleset: z.enum(RULESET_IDS),
  tier: z.string(),
  contractVersion: z.string(),
  givens: z.string().regex(/^\d{81}$/),
  name: z.string(),
  seconds: z.number().min(0),
  finishedAt: z.string(),
  assists: assistsSchema,
  refusals: times,
  refusedStrikes: times.optional(),
  trace: proofTraceSchema.optional(),
})

export type Run = z.infer<typeof runSchema>

/** A Proof run from when the studio supplied the hard steps. Its time does not compare with later ones. */
export function isUnderEarlierRule({ ruleset, trace }: Pick<Run, 'ruleset' | 'trace'>): boolean {
  return ruleset === 'proof' && trace?.version !== TRACE_VERSION
}
