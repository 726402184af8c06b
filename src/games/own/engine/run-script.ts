import * as z from 'zod'
import type { Problem } from '#core/result'
import { CALL_DEADLINE_MS, type Sandbox } from '#core/sandbox'
import type { Rules } from './model'
import type { Fault } from './solver/fault'
import type { Job } from './solver/program'
import program from './solver/program.ts?bundle'
import type { SyntaxProblem } from './syntax'
import { sourceOf } from './templates/templates'

export const faultSchema = z.object({
  cause: z.string(),
  fix: z.string().optional(),
  line: z.int().optional(),
})

const STOPPED = {
  timeout: `A call into the rules did not return within ${CALL_DEADLINE_MS / 1000} seconds. Look for a loop that never ends, or that fills the memory.`,
  memory: 'The rules ran out of memory. Keep states small, or lower the budget of states.',
  crash: 'The rules stopped without an answer.',
}

/** `stopped` is a reason that may not hold next time. */
export type ScriptOutcome<T> = { result: T } | { fault: Fault } | { stopped: string }

const syntaxProblems = new WeakMap<Rules, SyntaxProblem | undefined>()

/** One script runs on every level, and is parsed for the first. */
async function syntaxOf(rules: Rules): Promise<SyntaxProblem | undefined> {
  if ('template' in rules) return undefined
  const { syntaxProblem } = await import('./syntax')
  if (!syntaxProblems.has(rules)) syntaxProblems.set(rules, syntaxProblem(sourceOf(rules)))
  return syntaxProblems.get(rules)
}

export async function runScript<T>(
  rules: Rules,
  job: Job,
  resultSchema: z.ZodType<T>,
  sandbox: Sandbox,
): Promise<ScriptOutcome<T>> {
  const syntax = await syntaxOf(rules)
  if (syntax) return { fault: { cause: syntax.cause, line: syntax.line } }
  const outcome = await sandbox(program, { ...job, source: sourceOf(rules) })
  if ('stopped' in outcome) return { stopped: STOPPED[outcome.stopped] }
  const reply = z.union([z.object({ fault: faultSchema }), z.object({ result: resultSchema })])
  return reply.safeParse(outcome.value).data ?? { fault: { cause: 'The script interfered with the solver' } }
}

export function problemOf({ cause, fix, line }: Fault): Problem {
  return { ...(line && { place: `line ${line} of the rules` }), cause, ...(fix && { fix }) }
}
