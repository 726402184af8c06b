import * as z from 'zod'
import { contradictionsIn, RULE_SHAPES } from '#adaptive/check-rules'
import type { RuleSet } from '#adaptive/rules'
import { isHundredths, type Fields, type Shape } from '#adaptive/shape'

function schemaOf(shape: Shape): z.ZodType {
  if (!Array.isArray(shape)) return objectOf(shape)
  switch (shape[0]) {
    case 'choice': {
      const [, ...values] = shape
      return typeof values[0] === 'boolean' ? z.boolean() : z.literal(values)
    }
    case 'list':
      return z.array(schemaOf(shape[1])).min(shape[2]).max(shape[3])
    case 'text':
      return z.string().min(1).max(shape[1])
    case 'value':
      return z.union([z.number(), z.boolean(), z.string().min(1).max(shape[1])], {
        error: `Expected a number, true, false or text of 1 to ${shape[1]} characters`,
      })
    case 'whole':
      return z.int().min(shape[1]).max(shape[2])
    case 'number':
      return z.number().min(shape[1]).max(shape[2])
    case 'hundredths':
      return z
        .number()
        .min(shape[1])
        .max(shape[2])
        .refine(isHundredths, { error: 'Expected whole hundredths, such as 0.05' })
  }
}

function objectOf({ '*': other, ...fields }: Fields) {
  const entries = Object.entries(fields).map(([key, shape]) =>
    key.endsWith('?') ? [key.slice(0, -1), schemaOf(shape).optional()] : [key, schemaOf(shape)],
  )
  const object = z.looseObject(Object.fromEntries(entries) as z.ZodRawShape)
  return other ? object.catchall(schemaOf(other)) : object
}

const named = (shape: Fields) => objectOf(shape).extend({ name: z.string().trim().min(1).max(80) })

const fields: z.ZodType = z.discriminatedUnion(
  'method',
  [named(RULE_SHAPES.signals), named(RULE_SHAPES.staircase), named(RULE_SHAPES.elo)],
  {
    error: ({ code }) => (code === 'invalid_union' ? 'Expected "signals", "staircase" or "elo"' : undefined),
  },
)

/** The library's own ranges and contradictions, as a schema: what the studio saves, an app can load. */
export const ruleSetSchema = (fields as z.ZodType<RuleSet>).superRefine((rules, context) => {
  for (const [path, message] of contradictionsIn(rules)) context.addIssue({ code: 'custom', path, message })
})
