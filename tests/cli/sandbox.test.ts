import { expect, test, vi } from 'vitest'
import { startWorker } from '#cli/sandbox'
import { createSandboxes } from '#workers/sandbox/pool'

const DEADLINE_MS = 600

const PROGRAM = `export default async (source, host) => {
  try {
    return await (await host.load(source)).default(host.alive)
  } catch (error) {
    return error.stack
  }
}`

const sandboxFor = createSandboxes(startWorker, 2, DEADLINE_MS)

/** Runs the body of a function as a designer's script. */
function run(body, { hash = 'one', signal, head = '' } = {}) {
  const source = `${head}export default async (alive) => { ${body} }`
  return sandboxFor({ source, hash }, { signal })(PROGRAM, source)
}

test('a script has no clock, no random numbers and nothing of Node', async () => {
  const names = ['Date', 'performance', 'Intl', 'crypto', 'setTimeout', 'fetch', 'process']
  expect(await run(`return [${names.map((name) => `typeof ${name}`)}]`)).toEqual({
    value: names.map(() => 'undefined'),
  })
  expect((await run('\n\nMath.random()')).value).toMatch(/Math\.random is not available[^]*rules\.js:3:/)
})

test('a script keeps nothing between jobs, and cannot change what another script finds', async () => {
  const counting = [
    'globalThis.runs = (globalThis.runs ?? 0) + 1; return [runs, ++calls]',
    { head: 'let calls = 0;' },
  ] as const
  for (let job = 0; job < 2; job++) expect(await run(...counting)).toEqual({ value: [1, 1] })
  await run('Math.abs = () => 0')
  expect(await run('return Math.abs(-2)', { hash: 'two' })).toEqual({ value: 2 })
})

test('the deadline is for one call, not for the job', async () => {
  const busy = `export default async (ms, host) => {
    const { uptime } = await import('node:os')
    for (const end = uptime() + ms / 1000; uptime() < end; ) host.alive()
    return 'done'
  }`
  expect(await Promise.all([run('for (;;);'), sandboxFor(undefined)(busy, 2 * DEADLINE_MS)])).toEqual([
    { stopped: 'timeout' },
    { value: 'done' },
  ])
})

test('a job that is cancelled, or whose answer cannot be sent, leaves the pool working', async () => {
  await expect(run('for (;;) alive()', { signal: AbortSignal.timeout(50) })).rejects.toThrow('cancelled')
  expect(await run('return () => {}')).toEqual({ stopped: 'crash' })
  expect(await run('Promise.reject(new Error("Ignored")); return 1')).toEqual({ value: 1 })
})

test('what a script logs goes to standard error, and only its first lines', async () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue()
  await run('for (let at = 0; at < 1000; at++) console.log("at", { at })')
  const lines = warn.mock.calls.flat()
  warn.mockRestore()
  expect([lines[1], lines.length]).toEqual(['at {"at":1}', 20])
})

test.each([
  ['a list of arrays', 'const kept = []; for (let at = 0; at < 64; at++) kept.push(new Uint8Array(2 ** 25))'],
  [
    'a map that grows with each call',
    'const kept = new Map(); for (let at = 0; at < 999; at++) kept.set(at, { cells: new ArrayBuffer(2 ** 21) }), alive()',
  ],
  [
    'a set of texts',
    'const kept = new Set(); for (let at = 0; at < 16; at++) kept.add("x".repeat(2 ** 25 + at))',
  ],
  ['one huge array', 'new Uint8Array(2 ** 30).fill(1)'],
  ['an error that it catches', 'try { Array.from({ length: 2 ** 27 }) } catch { return 1 }'],
])('a script is stopped before it fills the memory with %s', async (_name, body) => {
  expect(await run(body, { hash: body })).toEqual({ stopped: 'memory' })
})

test('what states share, and an array that is filled again, count once', async () => {
  const body = `const walls = new Uint8Array(2 ** 20), states = []
    for (let at = 0; at < 9999; at++) states.push({ at, walls })
    for (let at = 0; at < 700; at++) walls.fill(0)
    return states.length`
  expect(await run(body)).toEqual({ value: 9999 })
})

test('bulk work on a script that is stopped again and again is given up, until an urgent job ends well', async () => {
  const sandboxes = createSandboxes(startWorker, 1, DEADLINE_MS)
  const attempt = (value, priority) =>
    sandboxes({ hash: 'bad' }, { priority })(PROGRAM, `export default () => ${value}`).catch(
      ({ message }) => message,
    )
  const outcomes = await Promise.all(Array.from({ length: 6 }, () => attempt('Symbol()', 'background')))
  expect(outcomes.slice(3, 5)).toEqual([{ stopped: 'crash' }, expect.stringContaining('not tried')])
  expect([await attempt(1, 'urgent'), await attempt(2, 'background')]).toEqual([{ value: 1 }, { value: 2 }])
})
