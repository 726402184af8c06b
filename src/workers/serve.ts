import { expose } from 'comlink'
import type { Formats } from '#project/files/formats'
import type { Progress } from './progress'
import type { RunTask, Task, TaskLoaders } from './protocol'

const PROGRESS_INTERVAL_MS = 80

/** The worker's side of the pool. It loads code on demand, so that it can take messages at once. */
export function serveTasks(loadFormats: () => Promise<Formats>, loaders: TaskLoaders): void {
  const runTask: RunTask = async (module, name, input, onProgress) => {
    const [tasks, formats]: [Record<string, Task>, Formats] = await Promise.all([
      loaders[module](),
      loadFormats(),
    ])
    return tasks[name]!(input as never, throttled(onProgress), formats)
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
