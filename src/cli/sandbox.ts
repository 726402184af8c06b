import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import type { SandboxFor } from '#core/sandbox'
import inside from '#workers/sandbox/inside?bundle'
import { createSandboxes, type StartWorker } from '#workers/sandbox/pool'
import { moduleUrl } from '#workers/sandbox/protocol'

const HEAP_MB = 1536
const MAX_THREADS = 8

const THREAD = `
import { parentPort } from 'node:worker_threads'
import serveJobs from ${JSON.stringify(moduleUrl(inside, 'sandbox.js'))}
process.on('unhandledRejection', () => {})
serveJobs(parentPort)`

/** A thread is no wall: a script that wants the user's files can get at them. */
export const startThread: StartWorker = (hear) => {
  const worker = new Worker(new URL(moduleUrl(THREAD, 'thread.js')), {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  })
  worker.on('message', hear)
  worker.on('error', ({ code }: NodeJS.ErrnoException) =>
    hear({ outcome: { stopped: code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'memory' : 'crash' } }),
  )
  // While there is a job, its watchdog keeps the process alive.
  worker.unref()
  return { send: (job) => worker.postMessage(job), stop: () => void worker.terminate() }
}

export const nodeSandbox: SandboxFor = createSandboxes(
  startThread,
  Math.min(MAX_THREADS, availableParallelism()),
)
