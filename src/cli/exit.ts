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
  process.exitCode ||= EXIT.contentErrors
}

const FILE_FAULTS: Record<string, Omit<Problem, 'file'>> = {
  ENOENT: { cause: 'There is no such file or folder' },
  EISDIR: { cause: 'This is a folder, not a file' },
  ENOTDIR: { cause: 'This is a file, not a folder' },
  EEXIST: { cause: 'This is a file, not a folder' },
  ELOOP: { cause: 'A link on this path leads in a circle', fix: 'Mend or remove the link.' },
  ENAMETOOLONG: { cause: 'The name is too long' },
  EACCES: { cause: 'Permission is denied', fix: 'Check the rights to it and to its folder.' },
  EPERM: { cause: 'Permission is denied', fix: 'Check the rights to it and to its folder.' },
  EBUSY: { cause: 'The file is in use', fix: 'Close it in other programs.' },
  EROFS: { cause: 'The disk is read-only' },
  ENOSPC: { cause: 'The disk is full', fix: 'Make room, and run the command again.' },
  EDQUOT: { cause: 'The disk quota is used up', fix: 'Make room, and run the command again.' },
  EFBIG: { cause: 'The file is larger than this disk or process allows' },
}

export function fileRefusal(file: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error
  const { code = '', message } = error as NodeJS.ErrnoException
  return new Refusal({ file, ...(FILE_FAULTS[code] ?? { cause: message }) })
}

/** Turns the system's error about a file into a refusal that names it. */
export function attempt<T>(file: string, access: () => T): T {
  try {
    return access()
  } catch (error) {
    throw fileRefusal(file, error)
  }
}
