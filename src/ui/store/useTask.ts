import { useCallback, useEffect, useRef, useState, type DependencyList } from 'react'
import { messageOf } from '#core/result'
import { wasCancelled, type TaskOptions } from '#workers/scheduler'

export type Work<T> = (options: Required<Pick<TaskOptions, 'signal' | 'onProgress'>>) => Promise<T>

export interface TaskState<T> {
  running: boolean
  progress?: { done: number; total: number }
  /** The last result. It stays while newer work runs, so that a chart does not blink. */
  result?: T
  error?: string
}

export interface Task<T> extends TaskState<T> {
  /** Cancels earlier work. Gives nothing if this work fails or is cancelled in turn. */
  start: (work: Work<T>) => Promise<T | undefined>
  cancel: () => void
}

/** Background work that belongs to a component: only the newest counts, and unmounting cancels it. */
export function useTask<T>(): Task<T> {
  const [state, setState] = useState<TaskState<T>>({ running: false })
  const current = useRef<AbortController>(undefined)

  const cancel = useCallback(() => {
    current.current?.abort()
    setState(({ result }) => ({ running: false, result }))
  }, [])

  const start = useCallback(async (work: Work<T>) => {
    current.current?.abort()
    const { signal } = (current.current = new AbortController())
    const onProgress = (done: number, total: number) => {
      if (!signal.aborted) setState((now) => (now.running ? { ...now, progress: { done, total } } : now))
    }
    setState(({ result }) => ({ running: true, result }))
    try {
      const result = await work({ signal, onProgress })
      if (signal.aborted) return undefined
      setState({ running: false, result })
      return result
    } catch (error) {
      if (!signal.aborted && !wasCancelled(error)) {
        setState({ running: false, error: messageOf(error) })
      }
      return undefined
    }
  }, [])

  useEffect(() => () => current.current?.abort(), [])
  return { ...state, start, cancel }
}

/** Runs `work` now, and again whenever `inputs` change. Without work it does nothing. */
export function useLiveTask<T>(work: Work<T> | undefined, inputs: DependencyList): Task<T> {
  const task = useTask<T>()
  useEffect(() => {
    if (work) void task.start(work)
    else task.cancel()
    // oxlint-disable-next-line react/exhaustive-deps -- the caller lists what the work depends on
  }, inputs)
  return task
}
