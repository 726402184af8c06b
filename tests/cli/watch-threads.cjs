// Preloaded into a command, this reports its threads as it ends. WATCHED_JOB sets its clock, and so what it decides:
// a `short` job takes no time, and a `long` or `failing` one seems to need every core. There are three.
const { isMainThread, MessagePort } = require('node:worker_threads')

const job = process.env.WATCHED_JOB
const { add } = Atomics
let [now, threads, answers, hasWaited] = [0, 0, false, false]

if (isMainThread) {
  require('node:os').availableParallelism = () => 3
  performance.now = () => (now += job === 'short' ? 0 : 10_000)
  const on = Reflect.get(MessagePort.prototype, 'on')
  MessagePort.prototype.on = function (name, listener) {
    if (name === 'message') on.call(this, name, (outputs) => (answers ||= outputs.length > 0))
    return on.call(this, name, listener)
  }
  process.on('worker', () => threads++)
  process.on('exit', () => console.error(`threads: ${threads}, with answers: ${answers}`))
  // The job would be over before a thread had started, so it waits once for one to claim an input.
  Atomics.add = (next, at, step) => {
    if (threads > 0 && !hasWaited) Atomics.wait(next, at, Atomics.load(next, at), 30_000)
    hasWaited = threads > 0
    return add(next, at, step)
  }
} else {
  Atomics.add = (next, at, step) => {
    const claimed = add(next, at, step)
    Atomics.notify(next, at)
    if (job === 'failing') throw new Error('out of order')
    return claimed
  }
}
