import { expose } from 'comlink'
import type { Catalogue } from '#project/catalogue'
import type { Progress, RunTask, Task, TaskLoaders } from './protocol'

const PROGRESS_INTERVAL_MS = 80

/** The worker's side of the pool. A module is loaded when its first task is called. */
export function serveTasks(catalogue: Catalogue, loaders: TaskLoaders): void {
  const runTask: RunTask = async (module, name, input, onProgress) => {
    const tasks: Record<string, Task> = await loaders[module]()
    return tasks[name]!(input as never, throttled(onProgress), catalogue)
  }
  expose(runTask)
}

function throttled(onProgress: Progress | undefined): Progress {
  let reportedAt = -Infinity
  return (done, total) => {
    if (done < total && performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return
    reportedAt = performance.now()
    onProgress?.(done, total)
  }
}
