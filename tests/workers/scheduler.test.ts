import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createScheduler, GRACE_MS } from '#workers/scheduler'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** A pool of one, whose calls end when the test says so. */
function pool() {
  const calls = new Map()
  const threads = []
  const schedule = createScheduler(() => {
    const thread = {
      stopped: false,
      run: (name) => new Promise((resolve, reject) => calls.set(name, { resolve, reject })),
      stop: () => (thread.stopped = true),
    }
    threads.push(thread)
    return thread
  }, 1)
  async function end(name) {
    calls.get(name).resolve(name)
    await vi.advanceTimersByTimeAsync(0)
  }
  return { schedule, calls, threads, end }
}

test('normal work goes before background work, and urgent work has a thread of its own', async () => {
  const { schedule, calls, end } = pool()
  for (const [name, priority] of Object.entries({ a: 'normal', b: 'background', c: 'normal', d: 'urgent' })) {
    void schedule(name, { priority })
  }
  await end('d')
  expect([...calls.keys()]).toEqual(['a', 'd'])
  await end('a')
  await end('c')
  expect([...calls.keys()]).toEqual(['a', 'd', 'c', 'b'])
})

test.each([
  ['ends in time keeps its thread', true, [false]],
  ['runs on loses its thread', false, [true, false]],
])('a cancelled call that %s', async (_name, endsInTime, stopped) => {
  const { schedule, calls, threads, end } = pool()
  const controller = new AbortController()
  const cancelled = [
    schedule('slow', { signal: controller.signal }),
    schedule('queued', { signal: controller.signal }),
  ]
  void schedule('next', {})
  controller.abort()
  expect((await Promise.allSettled(cancelled)).map(({ reason }) => reason.name)).toEqual([
    'AbortError',
    'AbortError',
  ])
  if (endsInTime) await end('slow')
  await vi.advanceTimersByTimeAsync(GRACE_MS)
  expect([...calls.keys()]).toEqual(['slow', 'next'])
  expect(threads.map((thread) => thread.stopped)).toEqual(stopped)
})

test('a crash fails only its own call', async () => {
  const { schedule, calls, threads, end } = pool()
  const [crashing, next] = [schedule('crashing', {}), schedule('next', {})]
  calls.get('crashing').reject(new Error('Out of memory'))
  await expect(crashing).rejects.toThrow('Out of memory')
  await end('next')
  expect(await next).toBe('next')
  expect(threads.map((thread) => thread.stopped)).toEqual([true, false])
})
