import { create } from 'zustand'
import { sameJson } from '#core/json'
import { isNew, planMerge } from '#project/decisions'
import { decisionsIn, packetKey, receive, withoutReply, type Inbox } from '#project/review/inbox'
import { joinDeliveries, undelivered, type Delivery, type Packet } from '#project/review/packet'
import { FILE_TOO_LARGE, MAX_FILE_BYTES, parseReviewFile } from '#project/review/transport'
import { withQuery } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { storageFault } from '../../storage/database'
import {
  INBOX_DATABASE,
  updateStoredInbox,
  type InboxChange,
  type StoredInbox,
  type UnreadRow,
} from '../../storage/reviewInbox'
import { currentProject } from '../../store/project'
import { DECISIONS_PATH, RECEIVED_PATH } from './paths'

interface InboxState {
  /** Absent until it has been read. */
  inbox?: Inbox
  unread: readonly UnreadRow[]
  /** What was opened last. */
  delivery?: Delivery
  /** Why storage could not be used the last time. */
  fault?: string
  /** What storage has refused. It is on screen all the same, and is tried again with the next change. */
  unsaved: readonly InboxChange[]
}

export const useInbox = create<InboxState>(() => ({ unread: [], unsaved: [] }))

const otherTabs = new BroadcastChannel(INBOX_DATABASE)
let lastWork = Promise.resolve()

/** Reads what is stored, and stores a change before showing it, so that whatever is on screen outlasts a reload. */
function sync(...changes: InboxChange[]): Promise<void> {
  const inTurn = (some: readonly InboxChange[]) => (held: StoredInbox) =>
    some.reduce((now, next) => next(now), held)
  return (lastWork = lastWork.then(async () => {
    const { inbox = new Map(), unread, unsaved: waiting } = useInbox.getState()
    const unsaved = [...waiting, ...changes]
    try {
      const stored = await updateStoredInbox(currentProject().catalogue, inbox, inTurn(unsaved))
      useInbox.setState({ ...stored, fault: undefined, unsaved: [] })
      if (unsaved.length > 0) otherTabs.postMessage(null)
    } catch (error) {
      useInbox.setState({ ...inTurn(changes)({ inbox, unread }), fault: storageFault(error), unsaved })
    }
  }))
}

void sync()
otherTabs.addEventListener('message', () => void sync())

function change(make: (inbox: Inbox) => Inbox): Promise<void> {
  return sync((held) => ({ ...held, inbox: make(held.inbox) }))
}

function without(inbox: Inbox, packets: readonly Packet[]): Inbox {
  const keys = new Set(packets.map(packetKey))
  return new Map([...inbox].filter(([key]) => !keys.has(key)))
}

/** A request that is held already keeps its replies, and gains these. */
export function addPackets(packets: readonly Packet[]): Promise<void> {
  return change((inbox) => receive(inbox, packets))
}

export function takeBackReply(key: string, eventId: string | undefined): Promise<void> {
  return change((inbox) => withoutReply(inbox, key, eventId))
}

export function removePackets(packets: readonly Packet[]): Promise<void> {
  return change((inbox) => without(inbox, packets))
}

export function discardUnread(rows: readonly UnreadRow[]): Promise<void> {
  const isKept = (row: UnreadRow) => !rows.some(({ value }) => sameJson(value, row.value))
  return sync((held) => ({ ...held, unread: held.unread.filter(isKept) }))
}

export function restoreUnread(rows: readonly UnreadRow[]): Promise<void> {
  return sync((held) => ({ ...held, unread: [...held.unread, ...rows] }))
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
