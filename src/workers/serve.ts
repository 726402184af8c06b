import { expose } from 'comlink'
import type { LoadFormats } from '#project/files/formats'
import type { Progress } from './progress'
import type { RunTask, Task, TaskLoaders } from './protocol'

const PROGRESS_INTERVAL_MS = 80

/** The worker's side of the pool. It loads code on demand, so that it can take messages at once. */
export function serveTasks(loadFormats: LoadFormats, loaders: TaskLoaders): void {
  const runTask: RunTask = async (module, name, input, onProgress) => {
    const tasks: Record<string, Task> = await loaders[module]()
    return tasks[name]!(input as never, throttled(onProgress), loadFormats)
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
