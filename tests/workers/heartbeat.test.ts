import { expect, test } from 'vitest'
import { createHeartbeat } from '#workers/sandbox/heartbeat'
import { HEARTBEAT_MS } from '#workers/sandbox/protocol'

function afterCalls(durations) {
  const seen = { reads: 0, beats: 0 }
  let time = 1e6
  const now = () => {
    seen.reads++
    return Math.floor(time)
  }
  const returned = createHeartbeat(now, () => seen.beats++)
  for (const duration of durations) {
    time += duration
    returned()
  }
  return seen
}

test('every slow call is followed by a beat', () => {
  expect(afterCalls(Array(10).fill(4000))).toEqual({ reads: 10, beats: 10 })
})

test('quick calls seldom read the clock, and still keep the beat', () => {
  const calls = 10 * HEARTBEAT_MS * 128
  const { reads, beats } = afterCalls(Array(calls).fill(1 / 128))
  expect(reads).toBeLessThan(calls / 6)
  expect(beats).toBeGreaterThanOrEqual(10)
})

test('a clock that is set back does not stop the beat', () => {
  expect(afterCalls([4000, -60_000, 4000]).beats).toBe(3)
})
