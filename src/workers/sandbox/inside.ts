import { SCRIPT_NAME, type Program, type SandboxHost } from '#core/sandbox'
import { stripGlobals } from './globals'
import { HEARTBEAT_MS, type Job, type Report } from './protocol'

const MAX_LOG_LINES = 20
const MAX_LOG_LENGTH = 2000

let imports = 0

/** A module is evaluated once for each address, so each gets a number. */
function importText(source: string, name: string) {
  const text = `${source}\n//${imports++}\n//# sourceURL=${name}`
  return import(/* @vite-ignore */ `data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`)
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
  const { now } = Date
  const removeNewGlobals = stripGlobals()
  const programs = new Map<string, Program>()
  let beatAt = 0
  let logged = 0

  const log = (...values: unknown[]) => logged++ < MAX_LOG_LINES && report({ log: logLine(values) })
  globalThis.console = new Proxy(console, { get: () => log })

  const host: SandboxHost = {
    alive() {
      const time = now()
      // The clock may be set back.
      if (time >= beatAt && time < beatAt + HEARTBEAT_MS) return
      beatAt = time
      report('alive')
    },
    load: (source) => importText(source, SCRIPT_NAME),
  }

  port.onmessage = async ({ data: { program, input } }: MessageEvent<Job>) => {
    logged = 0
    try {
      if (!programs.has(program)) programs.set(program, (await importText(program, 'studio.js')).default)
      report({ outcome: { value: await programs.get(program)!(input, host) } })
      removeNewGlobals()
    } catch {
      report({ outcome: { stopped: 'crash' } })
    }
  }
}
