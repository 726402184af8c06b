import { spawn } from 'node:child_process'
import { totalmem } from 'node:os'
import { Worker } from 'node:worker_threads'
import { CALL_DEADLINE_MS, type SandboxFor } from '#core/sandbox'
import inside from '#workers/sandbox/inside?bundle'
import { createSandboxes, type SandboxWorker, type StartWorker } from '#workers/sandbox/pool'
import { moduleUrl, type Report } from '#workers/sandbox/protocol'
import { measuring } from './measuring-flags'

const HEAP_MB = 1024
const OPTIONS = { execArgv: [], resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } }
const OUT_OF_MEMORY: Report = { outcome: { stopped: 'memory' } }

const THREAD = moduleUrl(
  `import { parentPort } from 'node:worker_threads'
  import serveJobs from ${JSON.stringify(moduleUrl(inside, 'sandbox.js'))}
  process.on('unhandledRejection', () => {})
  serveJobs(parentPort)`,
  'thread.js',
)

/** It leaves the work to a thread, so that it can end with its parent even while a script loops. */
const CHILD = `
process.on('disconnect', () => process.exit())
process.once('message', ([url, options]) => {
  const thread = new (require('node:worker_threads').Worker)(new URL(url), options)
  thread.on('message', (report) => process.send(report))
  process.on('message', (job) => thread.postMessage(job))
})`

let hasLogged = false

export const hasScriptLogged = () => hasLogged

// A worker catches whatever a job throws, so only a full heap ends one unasked. It is unreferenced, so that the
// command ends once no job's watchdog is running.

function startThread(hear: (report: Report) => void): SandboxWorker {
  const thread = new Worker(new URL(THREAD), OPTIONS)
  thread.on('message', hear).on('error', () => hear(OUT_OF_MEMORY))
  thread.unref()
  return { send: (job) => thread.postMessage(job), stop: () => void thread.terminate() }
}

function startProcess(hear: (report: Report) => void): SandboxWorker {
  const child = spawn(process.execPath, ['--input-type=commonjs', '--eval', CHILD], {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
  })
  child.on('message', (report: Report) => {
    hasLogged ||= report !== 'alive' && 'log' in report
    hear(report)
  })
  child.on('exit', () => hear(OUT_OF_MEMORY)).on('error', () => hear({ outcome: { stopped: 'crash' } }))
  child.send([THREAD, OPTIONS])
  child.unref()
  child.channel?.unref()
  return { send: (job) => child.send(job), stop: () => child.kill('SIGKILL') }
}

/**
 * One large allocation in a thread can abort its whole process, so a designer's script gets a process of its own.
 * That is no wall: a script that wants the user's files can get at them.
 */
export const startWorker: StartWorker = (hear, forScript) => (forScript ? startProcess : startThread)(hear)

let sandboxFor: SandboxFor | undefined

/**
 * There is a sandbox for each job, as far as the machine's memory holds their heaps. They would give up on a script by
 * the order in which its jobs happen to end, so that is left to `measureContents`.
 */
export const nodeSandbox: SandboxFor = (script) => {
  const size = Math.min(measuring.jobs, Math.ceil(totalmem() / (HEAP_MB * 2 ** 20)))
  return (sandboxFor ??= createSandboxes(startWorker, size, CALL_DEADLINE_MS, Infinity))(script)
}
