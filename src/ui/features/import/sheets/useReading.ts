import { useState, type DependencyList } from 'react'
import type { Problem, Result } from '#core/result'
import { useLiveTask, type TaskState, type Work } from '../../../store/useTask'

export interface FileReading<T, Options> extends Pick<TaskState<T>, 'running' | 'progress'> {
  file: File | undefined
  /** Starts afresh with another file, or with none. */
  choose: (file?: File) => void
  options: Partial<Options>
  setOptions: (options: Partial<Options>) => void
  /** It stays while the same file is read again with other options. */
  value: T | undefined
  problems: Problem[]
}

/** A file that is read in a worker, and read again whenever its options or `inputs` change. */
export function useReading<T, Options>(
  first: File | undefined,
  read: (file: File, options: Partial<Options>) => Work<Result<T>>,
  inputs: DependencyList = [],
): FileReading<T, Options> {
  const [{ file, options }, set] = useState<{ file?: File; options: Partial<Options> }>({
    file: first,
    options: {},
  })
  const { running, progress, result, error } = useLiveTask(
    file && (async (task) => ({ file, outcome: await read(file, options)(task) })),
    [file, options, ...inputs],
  )
  const outcome = result?.file === file ? result?.outcome : undefined
  return {
    file,
    options,
    running,
    progress,
    choose: (chosen) => set({ file: chosen, options: {} }),
    setOptions: (changed) => set({ file, options: changed }),
    value: outcome?.ok ? outcome.value : undefined,
    problems: error ? [{ cause: error }] : outcome?.ok === false ? outcome.problems : [],
  }
}
