import { openDB } from 'idb'
import type { Catalogue } from '#core/game'
import { hashOf } from '#core/hash'
import { sameJson } from '#core/json'
import { ok, type Problem } from '#core/result'
import { packetKey, type Inbox } from '#project/review/inbox'
import { parsePacket, type Packet } from '#project/review/packet'
import { atomically } from './database'

/** A database of its own, as what it holds belongs to no project. */
export const INBOX_DATABASE = 'difficulty-studio-reviews'
const STORE = 'packets'

/** A row that is damaged, or that a newer studio wrote. */
export interface UnreadRow {
  key: IDBValidKey
  value: unknown
  problems: readonly Problem[]
}

export interface StoredInbox {
  inbox: Inbox
  unread: readonly UnreadRow[]
}

export type InboxChange = (held: StoredInbox) => StoredInbox

/**
 * Reads, changes and writes in one transaction, so that a change never replaces what this tab has not seen. A packet
 * that is as it is in `known` stays the same object, so what was worked out from it is kept.
 */
export async function updateStoredInbox(
  catalogue: Catalogue,
  known: Inbox,
  change: InboxChange,
): Promise<StoredInbox> {
  const database = await openDB(INBOX_DATABASE, 1, {
    upgrade: (created) => void created.createObjectStore(STORE),
  })
  try {
    const transaction = database.transaction(STORE, 'readwrite')
    const { store } = transaction
    return await atomically(transaction, async () => {
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll() as Promise<unknown[]>])
      const before = new Map<IDBValidKey, unknown>()
      const inbox = new Map<string, Packet>()
      const unread: UnreadRow[] = []
      for (const [at, key] of keys.entries()) {
        const [value, held] = [values[at], typeof key === 'string' ? known.get(key) : undefined]
        const read = held && sameJson(held, value) ? ok(held) : parsePacket(catalogue, value)
        if (read.ok) inbox.set(packetKey(read.value), read.value)
        else unread.push({ key, value, problems: read.problems })
        before.set(key, read.ok ? read.value : value)
      }
      const changed = change({ inbox, unread })
      // An unread row makes way for a new copy of its packet, as it may hold replies that the copy lacks.
      const kept = changed.unread.map((row) =>
        typeof row.key === 'string' && changed.inbox.has(row.key)
          ? { ...row, key: `unread ${hashOf(row.value)}` }
          : row,
      )
      const after = new Map([...kept.map(({ key, value }) => [key, value] as const), ...changed.inbox])
      await Promise.all([
        ...keys.filter((key) => !after.has(key)).map((key) => store.delete(key)),
        ...[...after].flatMap(([key, value]) => (before.get(key) === value ? [] : store.put(value, key))),
      ])
      return { inbox: changed.inbox, unread: kept }
    })
  } finally {
    database.close()
  }
}
