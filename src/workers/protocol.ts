import type { LoadFormats } from '#project/files/formats'
import type { Progress } from './progress'

/**
 * The type of each module of tasks, by name. A game's `tasks.ts` adds itself here with `declare module`, so a name that
 * is misspelt, or that the worker does not list, fails to compile.
 */
export interface TaskModules {
  arrange: typeof import('./tasks/arrange')
  engine: typeof import('./tasks/engine')
  fileBytes: typeof import('./tasks/file-bytes')
  files: typeof import('./tasks/files')
  playtests: typeof import('./tasks/playtests')
  records: typeof import('./tasks/records')
}

export type Task = (input: never, progress: Progress, loadFormats: LoadFormats) => unknown

export type TaskLoaders = { [Name in keyof TaskModules]: () => Promise<TaskModules[Name]> }

export type RunTask = (
  module: keyof TaskModules,
  name: string,
  input: unknown,
  onProgress?: Progress,
) => Promise<unknown>
