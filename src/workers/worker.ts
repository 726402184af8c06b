import { expose } from 'comlink'
import type { Progress } from './progress'

type Task = (input: unknown, progress: Progress) => unknown

const PROGRESS_INTERVAL_MS = 80

const modules = import.meta.glob<Record<string, Task>>('./tasks/*.ts')

async function runTask(
  module: string,
  name: string,
  input: unknown,
  onProgress?: Progress,
): Promise<unknown> {
  const task = (await modules[`./tasks/${module}.ts`]?.())?.[name]
  if (!task) throw new Error(`There is no task ${module}.${name}`)
  let reportedAt = -Infinity
  return task(input, (done, total) => {
    if (done < total && performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return
    reportedAt = performance.now()
    onProgress?.(done, total)
  })
}

export type RunTask = typeof runTask

expose(runTask)
