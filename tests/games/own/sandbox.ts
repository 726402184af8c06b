import { SCRIPT_NAME } from '#core/sandbox'
import { createHeartbeat } from '#workers/sandbox/heartbeat'
import { moduleUrl } from '#workers/sandbox/protocol'

const importText = (text, name) => import(/* @vite-ignore */ moduleUrl(text, name))

let loads = 0

const host = {
  // The real one, as the benchmark counts it against the solver.
  alive: createHeartbeat(Date.now, () => {}),
  load: (source) => importText(`${source}\n// ${loads++}`, SCRIPT_NAME),
}

/** A `Sandbox` within the test's own process. It contains nothing, and cannot stop a script that loops. */
export async function sandbox(program, input) {
  const { default: run } = await importText(program, 'studio.js')
  return { value: structuredClone(await run(structuredClone(input), host)) }
}
