import type { Progress } from './progress'

/** `urgent` is for what the user is waiting on right now, such as the score of the edit just made. */
export type Priority = 'urgent' | 'normal' | 'background'

export interface TaskOptions {
  /** Aborting rejects at once with an `AbortError`; see `wasCancelled`. */
  signal?: AbortSignal
  onProgress?: Progress
  priority?: Priority
}

export interface Thread<Call> {
  run(call: Call): Promise<unknown>
  stop(): void
}

interface Job<Call> {
  call: Call
  signal: AbortSignal | undefined
  resolve(value: unknown): void
  reject(error: unknown): void
}

/** A new thread starts cold, so a cancelled task gets this long to end by itself before its thread is stopped. */
export const GRACE_MS = 150

/** Runs calls on up to `size` threads, most urgent first. One more thread is kept for urgent calls alone. */
export function createScheduler<Call>(startThread: () => Thread<Call>, size: number) {
  const queues: Record<Priority, Job<Call>[]> = { urgent: [], normal: [], background: [] }
  const idle: Thread<Call>[] = []
  const busy = { all: 0, unhurried: 0 }

  function dispatch(): void {
    while (busy.all <= size) {
      const urgent = queues.urgent.shift()
      const job =
        urgent ?? (busy.unhurried < size ? (queues.normal.shift() ?? queues.background.shift()) : undefined)
      if (!job) return
      if (!job.signal?.aborted) start(job, urgent ? 0 : 1)
    }
  }

  function start(job: Job<Call>, unhurried: 0 | 1): void {
    // The thread that finished last is the warmest.
    const thread = idle.pop() ?? startThread()
    let released = false
    busy.all++
    busy.unhurried += unhurried

    function release(healthy: boolean): void {
      if (released) return
      released = true
      job.signal?.removeEventListener('abort', stopSoon)
      busy.all--
      busy.unhurried -= unhurried
      if (healthy) idle.push(thread)
      else thread.stop()
      dispatch()
    }
    function stopSoon(): void {
      setTimeout(() => release(false), GRACE_MS)
    }

    job.signal?.addEventListener('abort', stopSoon)
    thread.run(job.call).then(
      (value) => {
        job.resolve(value)
        release(true)
      },
      (error: unknown) => {
        job.reject(error)
        release(false)
      },
    )
  }

  return function schedule(call: Call, { signal, priority = 'normal' }: TaskOptions): Promise<unknown> {
    let cancel = () => {}
    return new Promise((resolve, reject) => {
      cancel = () => reject(new DOMException('The task was cancelled', 'AbortError'))
      if (signal?.aborted) return cancel()
      signal?.addEventListener('abort', cancel)
      queues[priority].push({ call, signal, resolve, reject })
      dispatch()
    }).finally(() => signal?.removeEventListener('abort', cancel))
  }
}

export function wasCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError'
}
