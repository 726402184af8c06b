import 'fake-indexeddb/auto'
import { deleteDB, openDB } from 'idb'
import { readFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { catalogue } from '#app/catalogue'
import { emptyProject } from '#project/project'
import { answerTo, packetKey, requestsIn } from '#project/review/inbox'

vi.mock('#ui/routing/router', () => ({ navigate() {} }))
vi.mock('#ui/store/project', () => ({ currentProject: () => emptyProject(catalogue, 'Other') }))
vi.stubGlobal(
  'BroadcastChannel',
  class extends EventTarget {
    postMessage() {}
  },
)

const NAME = 'difficulty-studio-reviews'
const FROZEN = JSON.parse(readFileSync('tests/frozen/review-inbox-1.json', 'utf8'))
const [KEY, ANSWERED] = FROZEN.find(([, packet]) => packet.kind === 'request' && answerTo(packet))
const { override } = ANSWERED
const UNANSWERED = { ...ANSWERED, override: { ...override, history: override.history.slice(0, 1) } }

afterEach(async () => {
  vi.restoreAllMocks()
  await deleteDB(NAME)
})

async function store(rows) {
  const database = await openDB(NAME, 1, {
    upgrade(created) {
      const packets = created.createObjectStore('packets')
      for (const [key, value] of rows) void packets.put(value, key)
    },
  })
  database.close()
}

async function openTab() {
  vi.resetModules()
  const tab = { ...(await import('#ui/store/inbox')), ...(await import('#ui/features/review/deliveries')) }
  await vi.waitFor(() => expect(tab.useInbox.getState().inbox).toBeDefined())
  return { ...tab, state: tab.useInbox.getState }
}

test('version 1 of a browser’s received reviews opens whole, with the answers that were not sent', async () => {
  await store(FROZEN)
  const { inbox, unread, fault } = (await openTab()).state()
  expect([[...inbox], unread, fault]).toEqual([FROZEN, [], undefined])
  expect(requestsIn(inbox).flatMap((request) => answerTo(request)?.events ?? [])).toMatchObject([
    { kind: 'approved', by: 'Reviewer' },
  ])
})

test('a damaged row is reported, outlasts a new copy of its request, and goes only when it is discarded', async () => {
  const damaged = { ...ANSWERED, model: 7 }
  await store([[KEY, damaged]])
  const first = await openTab()
  expect(first.state().unread).toMatchObject([{ value: damaged, problems: [{ place: 'model' }] }])
  await first.addPackets([UNANSWERED])

  const second = await openTab()
  const { inbox, unread } = second.state()
  expect([[...inbox.values()], unread.map(({ value }) => value)]).toEqual([[UNANSWERED], [damaged]])
  await second.discardUnread(unread)
  expect((await openTab()).state().unread).toEqual([])
  await second.restoreUnread(unread)
  expect((await openTab()).state().unread).toEqual(unread)
})

test('an answer that storage refuses stays on screen, and is stored once there is room', async () => {
  await store([[KEY, UNANSWERED]])
  const tab = await openTab()
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError')
  })
  await tab.addPackets([ANSWERED])
  expect(tab.state()).toMatchObject({ fault: "This browser's storage is full.", unsaved: { length: 1 } })
  expect(tab.state().inbox.get(KEY)).toEqual(ANSWERED)

  put.mockRestore()
  await tab.removePackets([])
  expect(tab.state()).toMatchObject({ fault: undefined, unsaved: [] })
  expect((await openTab()).state().inbox.get(KEY)).toEqual(ANSWERED)
})

test('a tab that could not read storage says so, and replaces none of the answers that it missed', async () => {
  await store([[KEY, ANSWERED]])
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError')
  })
  const tab = await openTab()
  expect(tab.state()).toMatchObject({ fault: expect.stringContaining('blocked'), inbox: { size: 0 } })
  open.mockRestore()
  await tab.deliver({ packets: [UNANSWERED], problems: [] })
  expect((await openTab()).state().inbox.get(KEY)).toEqual(ANSWERED)
})

test('taking a reply back leaves the one that another tab has added since', async () => {
  await store([[KEY, ANSWERED]])
  const [first, second] = [await openTab(), await openTab()]
  const [request, approval] = override.history
  const comment = { id: 'c', kind: 'commented', by: 'Second reviewer', at: approval.at, comment: 'Agreed' }
  await second.addPackets([{ ...ANSWERED, override: { ...override, history: [request, approval, comment] } }])
  await first.takeBackReply(packetKey(ANSWERED), approval.id)
  expect(first.state().inbox.get(KEY).override.history).toEqual([request, comment])
})
