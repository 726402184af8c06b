import { SCRIPT_NAME, type Program, type SandboxHost, type SandboxOutcome } from '#core/sandbox'
import { stripGlobals } from './globals'
import { createHeartbeat } from './heartbeat'
import { guardMemory, type MemoryGuard } from './memory'
import { moduleUrl, type Job, type Report } from './protocol'

const MAX_LOG_LINES = 20
const MAX_LOG_LENGTH = 2000

let imports = 0

/** A module is evaluated once for each address, so each gets a number. */
function importText(source: string, name: string) {
  return import(/* @vite-ignore */ moduleUrl(`${source}\n//${imports++}`, name))
}

function logLine(values: unknown[]): string {
  const show = (value: unknown) => {
    try {
      return typeof value === 'object' ? JSON.stringify(value) : String(value as string)
    } catch {
      return '[object]'
    }
  }
  return values.map(show).join(' ').slice(0, MAX_LOG_LENGTH)
}

/** The worker's side of a sandbox, in the page and in Node. No script can reach `port`. */
export default function serveJobs(port: MessagePort): void {
  const report: (report: Report) => void = port.postMessage.bind(port)
  const heartbeat = createHeartbeat(Date.now, () => report('alive'))
  const removeNewGlobals = stripGlobals()
  const programs = new Map<string, Program>()
  let memory: MemoryGuard | undefined
  let logged = 0

  const log = (...values: unknown[]) => logged++ < MAX_LOG_LINES && report({ log: logLine(values) })
  globalThis.console = new Proxy(console, { get: () => log })

  const host: SandboxHost = {
    alive() {
      memory?.callReturned()
      heartbeat()
    },
    load: (source) => importText(source, SCRIPT_NAME),
  }

  async function run({ program, input }: Job): Promise<SandboxOutcome> {
    if (!programs.has(program)) programs.set(program, (await importText(program, 'studio.js')).default)
    const value = await programs.get(program)!(input, host)
    removeNewGlobals()
    return memory?.exceeded ? { stopped: 'memory' } : { value }
  }

  port.onmessage = async ({ data: job }: MessageEvent<Job>) => {
    report('alive')
    logged = 0
    // The studio's own templates are bounded by their budget, and run faster unguarded.
    if (job.scriptHash !== undefined) memory ??= guardMemory()
    try {
      report({ outcome: await run(job) })
    } catch {
      report({ outcome: { stopped: memory?.exceeded ? 'memory' : 'crash' } })
    }
  }
}
