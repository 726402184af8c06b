import type { Problem } from '#core/result'
import { count } from '#core/text'

const MAX_PROJECT_MB = 256

/** The most that a plain zip can list. */
export const MAX_PROJECT_FILES = 65_535

/** Why files of these sizes are too much for one project, if they are. */
export function sizeProblem(sizes: readonly number[]): Problem | undefined {
  const fix = "Choose only the game's data folder."
  if (sizes.length > MAX_PROJECT_FILES) {
    return { cause: `There are more than ${count(MAX_PROJECT_FILES, 'file')}, the limit for a project`, fix }
  }
  const megabytes = Math.ceil(sizes.reduce((sum, size) => sum + size, 0) / 2 ** 20)
  if (megabytes <= MAX_PROJECT_MB) return undefined
  return {
    cause: `The files come to ${megabytes} MB, and the limit for a project is ${MAX_PROJECT_MB} MB`,
    fix,
  }
}
