import { WORKER_COUNT } from '../pool'
import inside from './inside?bundle'
import { createSandboxes, type StartWorker } from './pool'
import { moduleUrl, type Report } from './protocol'

/** A worker made from a blob inherits this, so code can come only from text that is already inside. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src blob:"

const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return
  self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })))
  worker.postMessage(null, ports)
}
</script>`

const WORKER = `
onunhandledrejection = (event) => event.preventDefault()
onmessage = async ({ ports }) => {
  const inside = await import(${JSON.stringify(moduleUrl(inside, 'sandbox.js'))})
  inside.default(ports[0])
}`

/** The frame gives its worker an origin of its own, with no storage. Removing it ends the worker. */
const startInFrame: StartWorker = (hear) => {
  const { port1: port, port2 } = new MessageChannel()
  const frame = document.createElement('iframe')
  frame.sandbox.add('allow-scripts')
  frame.hidden = true
  frame.srcdoc = FRAME
  frame.addEventListener('load', () => frame.contentWindow?.postMessage(WORKER, '*', [port2]), { once: true })
  document.body.append(frame)
  port.onmessage = ({ data }: MessageEvent<Report>) => hear(data)
  return {
    send: (job) => port.postMessage(job),
    stop() {
      port.close()
      frame.remove()
    },
  }
}

/** It runs whatever it is given. Screens use `sandboxFor`, which asks first. */
export const frameSandbox = createSandboxes(startInFrame, WORKER_COUNT)
