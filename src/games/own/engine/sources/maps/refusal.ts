import { fail, inFile, ok, type Problem, type Result } from '#core/result'

/** Ends the reading of one file or level from any depth. It never leaves `attempt`. */
class Refusal extends Error {
  readonly problem: Problem

  constructor(problem: Problem) {
    super(problem.cause)
    this.problem = problem
  }
}

export function refuse(problem: Problem): never {
  throw new Refusal(problem)
}

export function orRefuse<T>(result: Result<T>): T {
  return result.ok ? result.value : refuse(result.problems[0]!)
}

export function attempt<T>(file: string, read: () => T): Result<T> {
  try {
    return ok(read())
  } catch (error) {
    if (error instanceof Refusal) return inFile(file, fail(error.problem))
    throw error
  }
}
