import { openDB } from 'idb'
import { create } from 'zustand'
import { isNew, planMerge } from '#project/decisions'
import { decisionsIn, packetKey, receive, type Inbox } from '#project/review/inbox'
import { joinDeliveries, parsePacket, undelivered, type Delivery, type Packet } from '#project/review/packet'
import { FILE_TOO_LARGE, MAX_FILE_BYTES, parseReviewFile } from '#project/review/transport'
import { withQuery } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { storageFault } from '../../storage/database'
import { currentProject } from '../../store/project'
import { DECISIONS_PATH, RECEIVED_PATH } from './paths'

/** A database of its own, as what it holds belongs to no project. */
const NAME = 'difficulty-studio-reviews'
const STORE = 'packets'

interface InboxState {
  /** Absent until it has been read. */
  inbox?: Inbox
  /** What was opened last. */
  delivery?: Delivery
  /** Why it will not outlast a reload. */
  fault?: string
}

export const useInbox = create<InboxState>(() => ({}))

const otherTabs = new BroadcastChannel(NAME)
const connect = () => openDB(NAME, 1, { upgrade: (database) => void database.createObjectStore(STORE) })
let lastWork = Promise.resolve()

/** One piece of work at a time, so that none starts from an inbox that another is about to replace. */
function inTurn(work: (inbox: Inbox) => Promise<Inbox>): Promise<void> {
  return (lastWork = lastWork.then(async () => {
    useInbox.setState({ inbox: await work(useInbox.getState().inbox ?? new Map()) })
  }))
}

async function withDatabase(work: (database: Awaited<ReturnType<typeof connect>>) => Promise<void>) {
  try {
    const database = await connect()
    await work(database).finally(() => database.close())
  } catch (error) {
    useInbox.setState({ fault: storageFault(error) })
  }
}

function load(): void {
  void inTurn(async (held) => {
    let inbox = held
    await withDatabase(async (database) => {
      const rows: unknown[] = await database.getAll(STORE)
      const read = rows.map((row) => parsePacket(currentProject().catalogue, row))
      inbox = new Map(read.flatMap((packet) => (packet.ok ? [[packetKey(packet.value), packet.value]] : [])))
    })
    return inbox
  })
}

load()
otherTabs.addEventListener('message', load)

/** Stores a change and only then shows it, so that whatever is on screen outlasts a reload. */
function change(make: (inbox: Inbox) => Inbox): Promise<void> {
  return inTurn(async (before) => {
    const after = make(before)
    await withDatabase(async (database) => {
      const { store, done } = database.transaction(STORE, 'readwrite')
      const gone = [...before.keys()].filter((key) => !after.has(key))
      const changed = [...after].filter(([key, packet]) => before.get(key) !== packet)
      await Promise.all([
        done,
        ...gone.map((key) => store.delete(key)),
        ...changed.map(([key, packet]) => store.put(packet, key)),
      ])
      otherTabs.postMessage(null)
    })
    return after
  })
}

function without(inbox: Inbox, packets: readonly Packet[]): Inbox {
  const keys = new Set(packets.map(packetKey))
  return new Map([...inbox].filter(([key]) => !keys.has(key)))
}

/** Each takes the place of the copy that is held, if there is one. */
export function putPackets(packets: readonly Packet[]): Promise<void> {
  return change((inbox) => new Map([...inbox, ...packets.map((one) => [packetKey(one), one] as const)]))
}

export function removePackets(packets: readonly Packet[]): Promise<void> {
  return change((inbox) => without(inbox, packets))
}

/** The decisions that the open project can still take in. */
export function pendingDecisions(inbox: Inbox, project = currentProject()): Packet[] {
  const { merges } = planMerge(project, () => undefined, decisionsIn(inbox))
  return merges.filter(isNew).flatMap(({ packets }) => packets)
}

/** Takes in what was opened, and shows it. New decisions join those that wait, and push out those that are done. */
export async function deliver(delivery: Delivery, { replace = false } = {}): Promise<void> {
  const requests = delivery.packets.filter(({ kind }) => kind === 'request')
  const hasDecisions = requests.length < delivery.packets.length
  await change((inbox) => {
    const { merges } = planMerge(currentProject(), () => undefined, hasDecisions ? decisionsIn(inbox) : [])
    const done = merges.filter((merge) => !isNew(merge)).flatMap(({ packets }) => packets)
    return receive(without(inbox, done), delivery.packets)
  })
  useInbox.setState({ delivery })
  const keys = new Set(requests.map(packetKey))
  const [at] = keys.size === 1 ? keys : []
  navigate(hasDecisions && keys.size === 0 ? DECISIONS_PATH : withQuery(RECEIVED_PATH, { at }), { replace })
}

export async function openReviewFiles(files: readonly File[]): Promise<void> {
  const deliveries: Delivery[] = []
  for (const file of files) {
    const { packets, problems } = await readReviewFile(file)
    deliveries.push({ packets, problems: problems.map((problem) => ({ ...problem, file: file.name })) })
  }
  await deliver(joinDeliveries(deliveries))
}

async function readReviewFile(file: File): Promise<Delivery> {
  if (file.size > MAX_FILE_BYTES) return undelivered(FILE_TOO_LARGE)
  const bytes = await file.arrayBuffer().catch(() => undefined)
  if (!bytes) return undelivered({ cause: 'The file could not be read' })
  return parseReviewFile(currentProject().catalogue, new Uint8Array(bytes))
}
