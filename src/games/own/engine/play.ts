import * as z from 'zod'
import { fail, ok, type Result } from '#core/result'
import type { Sandbox } from '#core/sandbox'
import { legendSchema, type Legend, type Playthrough } from './detail'
import type { Level } from './level'
import type { Rules } from './model'
import { problemOf, runScript } from './run-script'
import { TEMPLATES } from './templates/templates'

const rows = z.array(z.string())

const playthroughSchema: z.ZodType<Playthrough> = z.object({
  steps: z.array(z.object({ move: z.string().optional(), rows, between: z.array(rows) })).min(1),
  moves: z.array(z.object({ name: z.string(), rows })),
  won: z.boolean(),
  lost: z.boolean(),
  draws: z.boolean(),
})

/** `path` gives each move as its position among those that the script offers. */
export async function playthrough(
  level: Level,
  rules: Rules,
  path: readonly number[],
  sandbox: Sandbox,
): Promise<Result<Playthrough>> {
  const job = { kind: 'replay', level, path } as const
  const outcome = await runScript(rules, job, playthroughSchema, sandbox)
  if ('result' in outcome) return ok(outcome.result)
  return fail('fault' in outcome ? problemOf(outcome.fault) : { cause: outcome.stopped })
}

/** A script that fails has an empty legend. Measuring says why. */
export async function legendOf(rules: Rules, sandbox: Sandbox): Promise<Legend> {
  if ('template' in rules) return TEMPLATES[rules.template].legend
  const outcome = await runScript(rules, { kind: 'legend' }, legendSchema, sandbox)
  return 'result' in outcome ? outcome.result : {}
}
