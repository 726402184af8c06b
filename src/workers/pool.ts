import { proxy, wrap } from 'comlink'
import type { Progress } from './progress'
import type { RunTask, TaskModules } from './protocol'
import { createScheduler, type TaskOptions, type Thread } from './scheduler'

/** How many tasks run side by side. Split bulk work into at least this many. */
export const WORKER_COUNT = Math.min(8, Math.max(2, navigator.hardwareConcurrency))

type InputOf<Task> = Task extends (input: infer Input, ...rest: never[]) => unknown ? Input : never
type OutputOf<Task> = Task extends (...args: never[]) => infer Output ? Awaited<Output> : never
type Call = Parameters<RunTask>

function threadOf(worker: Worker): Thread<Call> {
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

let schedule: ReturnType<typeof createScheduler<Call>>

/** Call it once, before any task. */
export function startPool(startWorker: () => Worker): void {
  schedule = createScheduler(() => threadOf(startWorker()), WORKER_COUNT)
}

/** The functions of a module of tasks, run off the main thread. */
export function tasksOf<ModuleName extends keyof TaskModules>(module: ModuleName) {
  type Module = TaskModules[ModuleName]
  return {
    run<Name extends keyof Module & string>(
      name: Name,
      input: InputOf<Module[Name]>,
      options: TaskOptions = {},
    ) {
      const { signal, onProgress } = options
      const progress =
        onProgress &&
        proxy<Progress>((done, total) => {
          if (!signal?.aborted) onProgress(done, total)
        })
      return schedule([module, name, input, progress], options) as Promise<OutputOf<Module[Name]>>
    },
  }
}
