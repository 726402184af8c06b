import { create } from 'zustand'
import { sameJson } from '#core/json'
import { packetKey, receive, withoutReply, type Inbox } from '#project/review/inbox'
import type { Delivery, Packet } from '#project/review/packet'
import { storageFault } from '../storage/database'
import {
  INBOX_DATABASE,
  updateStoredInbox,
  type InboxChange,
  type StoredInbox,
  type UnreadRow,
} from '../storage/reviewInbox'
import { currentProject } from './project'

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

export function changeInbox(make: (inbox: Inbox) => Inbox): Promise<void> {
  return sync((held) => ({ ...held, inbox: make(held.inbox) }))
}

export function withoutPackets(inbox: Inbox, packets: readonly Packet[]): Inbox {
  const keys = new Set(packets.map(packetKey))
  return new Map([...inbox].filter(([key]) => !keys.has(key)))
}

/** A request that is held already keeps its replies, and gains these. */
export function addPackets(packets: readonly Packet[]): Promise<void> {
  return changeInbox((inbox) => receive(inbox, packets))
}

export function takeBackReply(key: string, eventId: string | undefined): Promise<void> {
  return changeInbox((inbox) => withoutReply(inbox, key, eventId))
}

export function removePackets(packets: readonly Packet[]): Promise<void> {
  return changeInbox((inbox) => withoutPackets(inbox, packets))
}

export function discardUnread(rows: readonly UnreadRow[]): Promise<void> {
  const isKept = (row: UnreadRow) => !rows.some(({ value }) => sameJson(value, row.value))
  return sync((held) => ({ ...held, unread: held.unread.filter(isKept) }))
}

export function restoreUnread(rows: readonly UnreadRow[]): Promise<void> {
  return sync((held) => ({ ...held, unread: [...held.unread, ...rows] }))
}
