// This thread works through a list itself, and others join it once the list proves long, so a small job pays for none.
// Each claims its next input from a shared counter, so one slow input never leaves the other cores idle.
import { once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { deserialize, serialize } from 'node:v8'
import { MessageChannel, parentPort, Worker, type MessagePort } from 'node:worker_threads'
import { measuring } from './measuring-flags'
import { printProblem } from './output'

/** This file is bundled into `dist/cli/assets`. */
const ENTRY = '../thread.js'
export const THREAD_ENTRY = new URL(ENTRY, import.meta.url)

/** The first inputs run on cold code, and say little about the rest. */
const WARM_UP_MS = 200
/** A thread must load and compile the engine for itself, which less work than this does not repay. */
const WORK_PER_THREAD_MS = 600
/** Outputs cross between threads this often. */
const SLICE_MS = 50

export type OnOutput<Output> = (at: number, output: Output) => void

/** Work that any thread can do. `app/thread.ts` lists these by name. */
export interface ThreadTask<Settings, Input, Output> {
  name: string
  run: (input: Input, settings: Settings) => Output | Promise<Output>
}

interface Job {
  name: string
  /** The settings and the inputs, serialised once for all threads. */
  work: Uint8Array
  next: Int32Array
  port: MessagePort
}

const threads: Worker[] = []
/** Over all lists, as a stream comes in many short ones. */
let spentMs = 0

/** Hands over each input's output, in any order. */
export async function onEveryCore<Settings, Input, Output>(
  { name, run }: ThreadTask<Settings, Input, Output>,
  settings: Settings,
  inputs: readonly Input[],
  onOutput: OnOutput<Output>,
): Promise<void> {
  const next = new Int32Array(new SharedArrayBuffer(4))
  const open = new Set(inputs.keys())
  const helpers: { port: MessagePort; closed: Promise<unknown> }[] = []
  let work: Uint8Array | undefined
  let onAllDone = () => {}

  function accept(at: number, output: Output): void {
    open.delete(at)
    onOutput(at, output)
    if (open.size === 0) onAllDone()
  }

  function addHelper(): void {
    const { port1: port, port2 } = new MessageChannel()
    port.on('message', (outputs: [number, Output][]) => outputs.forEach((pair) => accept(...pair)))
    const thread = (threads[helpers.length] ??= startThread())
    work ??= serialize([settings, inputs])
    thread.postMessage({ name, work, next, port: port2 } satisfies Job, [port2])
    helpers.push({ port, closed: once(port, 'close') })
  }

  const started = performance.now()
  let yieldedAt = started
  let doneHere = 0
  for (;;) {
    const elapsed = performance.now() - started
    const left = inputs.length - Atomics.load(next, 0)
    const expectedMs = spentMs + elapsed + (left * elapsed) / (doneHere || 1)
    const worthwhile = spentMs + elapsed < WARM_UP_MS ? 1 : Math.floor(expectedMs / WORK_PER_THREAD_MS)
    while (1 + helpers.length < Math.min(measuring.jobs, worthwhile, left)) addHelper()

    const at = Atomics.add(next, 0, 1)
    if (at >= inputs.length) break
    accept(at, await run(inputs[at]!, settings))
    doneHere++
    if (helpers.length > 0 && performance.now() - yieldedAt > SLICE_MS) {
      await setImmediate()
      yieldedAt = performance.now()
    }
  }
  spentMs += performance.now() - started

  if (open.size > 0)
    await new Promise<void>((resolve) => {
      onAllDone = resolve
      void Promise.all(helpers.map(({ closed }) => closed)).then(onAllDone)
    })
  for (const { port } of helpers) port.close()
  // Only a thread that failed leaves any. If the input is the cause, its error is thrown here, as on one core.
  for (const at of open) accept(at, await run(inputs[at]!, settings))
}

function startThread(): Worker {
  const thread = new Worker(THREAD_ENTRY, { execArgv: [] })
  thread.on('error', ({ message }: Error) => printProblem('warning', `A thread stopped: ${message}`)).unref()
  return thread
}

/** A thread's side. */
export function serveThread(loaders: Record<string, () => Promise<ThreadTask<never, never, unknown>>>): void {
  async function serve({ name, work, next, port }: Job): Promise<void> {
    const { run } = await loaders[name]!()
    const [settings, inputs] = deserialize(work) as [never, never[]]
    const outputs: [number, unknown][] = []
    let sentAt = performance.now()
    for (let at; (at = Atomics.add(next, 0, 1)) < inputs.length;) {
      outputs.push([at, await run(inputs[at]!, settings)])
      if (performance.now() - sentAt < SLICE_MS) continue
      port.postMessage(outputs.splice(0))
      sentAt = performance.now()
    }
    port.postMessage(outputs)
    port.close()
  }
  parentPort!.on('message', (job: Job) => void serve(job))
}
