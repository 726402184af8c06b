import { proxy, wrap } from 'comlink'
import type { Progress } from './progress'
import { createScheduler, type Priority, type Thread } from './scheduler'
import type { RunTask } from './worker'

/** How many tasks run side by side. Split bulk work into at least this many. */
export const WORKER_COUNT = Math.min(8, Math.max(2, navigator.hardwareConcurrency))

export interface TaskOptions {
  /** Aborting rejects at once with an `AbortError`; see `wasCancelled`. */
  signal?: AbortSignal
  onProgress?: Progress
  priority?: Priority
}

type InputOf<Task> = Task extends (input: infer Input, progress: Progress) => unknown ? Input : never
type OutputOf<Task> = Task extends (...args: never[]) => infer Output ? Awaited<Output> : never
type Call = Parameters<RunTask>

function startThread(): Thread<Call> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  const remote = wrap<RunTask>(worker)
  let crashed: Error | undefined
  let rejectCurrent: ((error: Error) => void) | undefined
  worker.addEventListener('error', (event) => {
    event.preventDefault()
    crashed = new Error(`A background worker stopped${event.message ? `: ${event.message}` : ''}`)
    rejectCurrent?.(crashed)
  })
  return {
    run: (call) =>
      new Promise((resolve, reject) => {
        rejectCurrent = reject
        if (crashed) reject(crashed)
        else remote(...call).then(resolve, reject)
      }),
    stop: () => worker.terminate(),
  }
}

const schedule = createScheduler(startThread, WORKER_COUNT)

/** The functions of `tasks/<module>.ts`, run off the main thread: `tasksOf<typeof import('./tasks/x')>('x')`. */
export function tasksOf<Module>(module: string) {
  return {
    run<Name extends keyof Module & string>(
      name: Name,
      input: InputOf<Module[Name]>,
      { signal, onProgress, priority = 'normal' }: TaskOptions = {},
    ) {
      const progress =
        onProgress &&
        proxy<Progress>((done, total) => {
          if (!signal?.aborted) onProgress(done, total)
        })
      return schedule([module, name, input, progress], priority, signal) as Promise<OutputOf<Module[Name]>>
    },
  }
}

export function wasCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError'
}
