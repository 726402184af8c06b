import * as z from 'zod'
import { isMultiple } from '#adaptive/checks'
import { ruleShapes } from '#adaptive/rule-shapes'
import type { RuleSet } from '#adaptive/rules'
import { contradictionsIn } from './contradictions'

function number(min: number, max: number, perUnit?: number) {
  const ranged = (perUnit === 1 ? z.int() : z.number()).min(min).max(max)
  if (perUnit !== 100) return ranged
  return ranged.refine((value) => isMultiple(value, 100), {
    error: 'Expected whole hundredths, such as 0.05',
  })
}

const { signals, staircase, elo } = ruleShapes<z.ZodType>({
  number,
  text: (maxLength) => z.string().min(1).max(maxLength),
  boolean: z.boolean(),
  choice: (...values) => z.literal(values),
  list: (entry, min, max) => z.array(entry).min(min).max(max),
  object: z.looseObject,
  optional: z.optional,
})

const named = (method: z.ZodType) =>
  (method as z.ZodObject).extend({ name: z.string().trim().min(1).max(80) })

const fields: z.ZodType = z.discriminatedUnion('method', [named(signals), named(staircase), named(elo)], {
  error: ({ code }) => (code === 'invalid_union' ? 'Expected "signals", "staircase" or "elo"' : undefined),
})

export const ruleSetSchema = (fields as z.ZodType<RuleSet>).superRefine((rules, context) => {
  for (const [path, message] of contradictionsIn(rules)) context.addIssue({ code: 'custom', path, message })
})
