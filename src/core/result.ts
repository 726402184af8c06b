/** Something wrong with an input: where it is, what it is, and what to do about it. */
export interface Problem {
  file?: string
  /** A line ("line 4, column 2"), a JSON path ("instances[3].position.x"), a cell or a row. */
  place?: string
  cause: string
  fix?: string
}

/** Expected failures are values. Exceptions are for bugs. */
export type Result<T> = { ok: true; value: T } | { ok: false; problems: Problem[] }

export function ok<T>(value: T): Result<T> {
  return { ok: true, value }
}

export function fail(problems: Problem | Problem[]): Result<never> {
  return { ok: false, problems: Array.isArray(problems) ? problems : [problems] }
}

/** Names the file in every problem that does not name one yet. */
export function inFile<T>(file: string, result: Result<T>): Result<T> {
  return result.ok ? result : fail(result.problems.map((problem) => ({ file, ...problem })))
}

export function describeProblem({ file, place, cause, fix }: Problem): string {
  const where = [file, place].filter(Boolean).join(', ')
  const sentence = /[.?!]$/.test(cause) ? cause : `${cause}.`
  return `${where && `${where}: `}${sentence}${fix ? ` ${fix}` : ''}`
}

/** For values that the program itself supplies, where a problem is a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value
  throw new Error(result.problems.map(describeProblem).join('\n'))
}

/** The words of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
