import type { Problem, Result } from '#core/result'

export const EXIT = { ok: 0, contentErrors: 1, refused: 2 } as const

/** A wrong call or unreadable input. It ends the command with a message and exit code 2. */
export class Refusal extends Error {
  readonly problems: Problem[]

  constructor(...problems: Problem[]) {
    super(problems[0]?.cause)
    this.problems = problems
  }
}

export function orRefuse<T>(result: Result<T>): T {
  if (result.ok) return result.value
  throw new Refusal(...result.problems)
}

/** The output is complete, but the content has errors. */
export function exitWithContentErrors(): void {
  process.exitCode = EXIT.contentErrors
}
