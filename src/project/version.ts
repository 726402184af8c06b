import type { Problem } from '#core/result'

/** Raising it takes a migration in `files/read.ts`, and a frozen sample of the format that it replaces. */
export const FORMAT_VERSION = 1

export function tooNew(version: number): Problem {
  return {
    cause: `This project has format ${version}, and this studio reads formats up to ${FORMAT_VERSION}`,
    fix: 'It was left untouched. Update the studio to open it.',
  }
}
