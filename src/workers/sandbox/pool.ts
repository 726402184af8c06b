import {
  CALL_DEADLINE_MS,
  ScriptRefused,
  type Sandbox,
  type SandboxOutcome,
  type Script,
} from '#core/sandbox'
import { createScheduler, type TaskOptions, type Thread } from '../scheduler'
import { HEARTBEAT_MS, type Job, type Report } from './protocol'

const TICK_MS = 2 * HEARTBEAT_MS
/** On a busy machine a worker may be slow to start, which is no fault of the script. */
const START_TICKS = 20_000 / TICK_MS
/** A worker never unloads a module, so it is replaced before those of earlier jobs pile up. */
const WORKER_LIFE = { jobs: 200, ticks: 1000 / TICK_MS }

/** Beyond one for each worker, as a few bad levels side by side may stop all workers at once. */
const SPARE_STOPS = 3
export const GIVEN_UP =
  'It was not tried, as the script hung or ran out of memory on several levels in a row. Mend the script.'

export interface SandboxWorker {
  send(job: Job): void
  stop(): void
}

/** Starts a worker that runs `inside.ts`. */
export type StartWorker = (hear: (report: Report) => void, forScript: boolean) => SandboxWorker

/** Sandboxes that share `size` workers, and one more for urgent jobs. */
export function createSandboxes(
  startWorker: StartWorker,
  size: number,
  deadlineMs = CALL_DEADLINE_MS,
  maxStops = size + SPARE_STOPS,
) {
  const stopsInRow = new Map<Job['scriptHash'], number>()

  /** A script that hangs on every level would cost the deadline for each, so bulk work on it is given up. */
  function startThread(): Thread<Job & TaskOptions> {
    const thread = watchedThread(startWorker, deadlineMs)
    return {
      stop: () => thread.stop(),
      async run({ priority, ...job }) {
        const stops = () => stopsInRow.get(job.scriptHash) ?? 0
        if (priority !== 'urgent' && stops() >= maxStops) throw new ScriptRefused(GIVEN_UP)
        const outcome = await thread.run(job)
        if ('stopped' in outcome) stopsInRow.set(job.scriptHash, stops() + 1)
        else stopsInRow.delete(job.scriptHash)
        return outcome
      },
    }
  }

  const schedule = createScheduler(startThread, size)
  return (script: Script | undefined, { signal, priority }: TaskOptions = {}): Sandbox =>
    (program, input) =>
      schedule(
        { program, input, scriptHash: script?.hash, priority },
        { signal, priority },
      ) as Promise<SandboxOutcome>
}

/** Runs one job at a time under a watchdog. A worker serves one script only, as a script can change its built-ins. */
function watchedThread(startWorker: StartWorker, deadlineMs: number) {
  let current: { worker: SandboxWorker; scriptHash?: string; jobs: number; ticks: number } | undefined
  let finish: ((outcome: SandboxOutcome) => void) | undefined
  let watchdog: ReturnType<typeof setInterval> | undefined
  let silentTicks = 0

  function stop(): void {
    clearInterval(watchdog)
    current?.worker.stop()
    current = undefined
  }

  function start({ scriptHash }: Job) {
    const worker = startWorker((report) => {
      if (current?.worker !== worker) return
      silentTicks = 0
      if (report === 'alive') return
      if ('log' in report) console.warn(report.log)
      else finish?.(report.outcome)
    }, scriptHash !== undefined)
    return { worker, scriptHash, jobs: 0, ticks: 0 }
  }

  function run(job: Job): Promise<SandboxOutcome> {
    if (current?.scriptHash !== job.scriptHash) stop()
    const life = (current ??= start(job))
    life.worker.send(job)
    silentTicks = life.jobs++ === 0 ? -START_TICKS : 0
    // Ticks are counted, not time, so a throttled tab or a sleeping machine makes the deadline later, never sooner.
    watchdog = setInterval(() => {
      life.ticks++
      if (++silentTicks > deadlineMs / TICK_MS + 1) finish?.({ stopped: 'timeout' })
    }, TICK_MS)
    return new Promise((resolve) => {
      finish = (outcome) => {
        clearInterval(watchdog)
        if ('stopped' in outcome || life.jobs >= WORKER_LIFE.jobs || life.ticks >= WORKER_LIFE.ticks) stop()
        resolve(outcome)
      }
    })
  }

  return { run, stop }
}
