import { median } from '#core/statistics/summary'
import { cpuMs, report } from './report'

/** What the loop takes on the idle machine that the time targets were set for. */
const IDLE_LOOP_MS = 261

/** Fixed work, which says how fast the machine is just now. Changing it changes every target. */
export function calibrationLoop() {
  let value = 0.5
  for (let step = 0; step < 10_000_000; step++) value = Math.exp(-value - (step & 7) / 8)
  return value
}

function clockMs(work) {
  const started = performance.now()
  work()
  return performance.now() - started
}

/** The loop's time just now, in `ms` on the clock or in `CPU ms`. */
export const sampleLoop = (unit) =>
  median([1, 2, 3].map(() => (unit === 'CPU ms' ? cpuMs : clockMs)(calibrationLoop)))

/**
 * Holds a time, in `ms` or `CPU ms`, to a target that is stated for the idle machine, by turning both into loops.
 * Call it straight after the work, or pass a `loop` that was sampled beside it, so that both meet the same load.
 */
export function reportTime(label, ms, unit, { atMost, loop = sampleLoop(unit) }) {
  const note = `(${Math.round(ms * 10) / 10} ${unit}; the target is ${atMost} when idle)`
  report(label, ms / loop, 'loops', { atMost: atMost / IDLE_LOOP_MS, note })
}
