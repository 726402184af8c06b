import { afterEach, beforeEach, expect, test, vi } from 'vitest'

const jobs = vi.hoisted(() => [])
vi.mock('#workers/sandbox/frame', () => ({
  frameSandbox: () => () => new Promise((finish) => jobs.push(finish)),
}))

const script = (hash) => ({ source: '', hash })

beforeEach(() => {
  const stored = new Map()
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  })
  jobs.length = 0
})
afterEach(() => void vi.unstubAllGlobals())

/** The store as a newly opened tab has it. `fire` gives that tab an event of its window. */
async function openTab() {
  const listeners = new Map()
  vi.stubGlobal('addEventListener', (type, listener) => listeners.set(type, listener))
  vi.resetModules()
  const fire = (type) => listeners.get(type)({ key: 'difficulty-studio/scripts/allowed' })
  return { ...(await import('#ui/store/scripts')), fire }
}

test('only the very script that was allowed runs, in this tab and the others', async () => {
  const [first, second] = [await openTab(), await openTab()]
  first.allowScript(script('mine'))
  await expect(first.sandboxFor(script('theirs'))('', 0)).rejects.toThrow('has not been allowed')
  expect(jobs).toEqual([])
  second.fire('storage')
  expect([script('mine'), script('theirs'), undefined].map(second.isScriptAllowed)).toEqual([
    true,
    false,
    true,
  ])
})

test('typing stores only the latest drafts, and pushes out no script that was allowed', async () => {
  const tab = await openTab()
  tab.allowScript(script('saved'))
  for (let key = 0; key <= 1100; key++) tab.allowScript(script(`draft ${key}`), { typed: true })
  const asked = ['saved', 'draft 0', 'draft 1100'].map(script)
  expect(asked.map(tab.isScriptAllowed)).toEqual([true, true, true])
  expect(asked.map((await openTab()).isScriptAllowed)).toEqual([true, false, true])
})

test.each([
  ['its job ends', true, () => jobs[0]({ value: 1 })],
  ['its tab is closed', true, (tab) => tab.fire('pagehide')],
  ['its tab crashes', false, () => {}],
])('when %s, whether a running script stays allowed is %s', async (_name, allowed, end) => {
  const tab = await openTab()
  tab.allowScript(script('greedy'))
  void tab.sandboxFor(script('greedy'))('', 0)
  await vi.waitFor(() => expect(jobs).toHaveLength(1))
  end(tab)
  const next = await openTab()
  expect([next.isScriptAllowed(script('greedy')), next.wasWithdrawn(script('greedy'))]).toEqual([
    allowed,
    !allowed,
  ])
})

test('stored text that is damaged allows nothing', async () => {
  localStorage.setItem('difficulty-studio/scripts/allowed', '"mine"')
  expect((await openTab()).isScriptAllowed(script('mine'))).toBe(false)
})
