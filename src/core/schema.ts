import type * as z from 'zod'
import { fail, ok, type Result } from './result'
import { excerpt, list } from './text'

const MAX_PROBLEMS = 20

/** Checks a value against a schema. Each problem names its JSON path in plain words. */
export function parseWith<T>(schema: z.ZodType<T>, value: unknown): Result<T> {
  const parsed = schema.safeParse(value, { error: plainCause })
  if (parsed.success) return ok(parsed.data)
  return fail(
    parsed.error.issues
      .slice(0, MAX_PROBLEMS)
      .map((issue) => ({ place: jsonPath(issue.path) || undefined, cause: issue.message })),
  )
}

/** `['instances', 3, 'position']` gives `instances[3].position`. */
export function jsonPath(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => {
    if (typeof step === 'number') return `[${step}]`
    const name = String(step)
    return /^[A-Za-z_]\w*$/.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`
  })
  return steps.join('').replace(/^\./, '')
}

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  map: 'an object',
  number: 'a number',
  object: 'an object',
  record: 'an object',
  string: 'text',
}

function plainCause(issue: z.core.$ZodRawIssue): string | undefined {
  const found = `but found ${shown(issue.input)}`
  switch (issue.code) {
    case 'invalid_type': {
      const expected = TYPE_NAMES[issue.expected] ?? issue.expected
      return issue.input === undefined
        ? `This is missing; expected ${expected}`
        : `Expected ${expected}, ${found}`
    }
    case 'invalid_value':
      return `Expected ${list(issue.values.map(shown), 'or')}, ${found}`
    case 'too_big':
      if (issue.origin !== 'number') return undefined
      return `Expected ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}, ${found}`
    case 'too_small':
      if (issue.origin !== 'number') return undefined
      return `Expected ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}, ${found}`
    default:
      return undefined
  }
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return 'a list'
  if (typeof value === 'object' && value !== null) return 'an object'
  return excerpt(JSON.stringify(value) ?? 'nothing')
}
