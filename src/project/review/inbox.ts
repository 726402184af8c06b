import { hashOf } from '#core/hash'
import { isDecision, sameName, unseenEvents } from '#core/review'
import { decisionPacket, isReply, type DecisionPacket, type Packet, type RequestPacket } from './packet'
import { latestRequest } from './queue'

/** Requests and decisions from other machines, by `packetKey`. It belongs to the browser, and to no project. */
export type Inbox = ReadonlyMap<string, Packet>

/** The same for every copy of one request, whatever replies it has gathered, and for every copy of one decision. */
export function packetKey(packet: Packet): string {
  if (packet.kind === 'request') return requestKey(packet, latestRequest(packet.override)?.id)
  return hashOf([packet.game, packet.itemId, packet.events.map(({ id }) => id)])
}

/** A project's name is left out, as it can change between two copies. */
function requestKey({ item }: RequestPacket, requestId: string | undefined): string {
  return hashOf([item.game, item.id, requestId]).slice(0, 16)
}

/**
 * Takes packets in. A request that is held already keeps the replies of both copies. One that was submitted again
 * gives way to the new one, in whichever order they arrive, unless it holds replies that its author has not seen.
 */
export function receive(inbox: Inbox, packets: readonly Packet[]): Inbox {
  const next = new Map(inbox)
  for (const packet of packets) {
    const key = packetKey(packet)
    const held = next.get(key)
    next.set(key, held?.kind === 'request' && packet.kind === 'request' ? joined(held, packet) : packet)
  }
  for (const packet of requestsIn(next)) {
    const history = packet.override.history ?? []
    for (const { id } of history.filter(({ kind }) => kind === 'requested').slice(0, -1)) {
      const key = requestKey(packet, id)
      const earlier = next.get(key)
      if (earlier?.kind !== 'request' || earlier === packet) continue
      if (unseenEvents(history, earlier.override.history ?? []).length === 0) next.delete(key)
    }
  }
  return next
}

function joined(held: RequestPacket, arrived: RequestPacket): RequestPacket {
  const history = arrived.override.history ?? []
  const replies = unseenEvents(history, held.override.history ?? []).filter(isReply)
  return { ...arrived, override: { ...arrived.override, history: [...history, ...replies] } }
}

/** Takes one reply back, and leaves any that came after it. */
export function withoutReply(inbox: Inbox, key: string, eventId: string | undefined): Inbox {
  const held = inbox.get(key)
  if (held?.kind !== 'request') return inbox
  const history = held.override.history?.filter(({ id }) => id !== eventId)
  return new Map(inbox).set(key, { ...held, override: { ...held.override, history } })
}

export function requestsIn(inbox: Inbox): RequestPacket[] {
  return [...inbox.values()].filter((packet) => packet.kind === 'request')
}

export function decisionsIn(inbox: Inbox): DecisionPacket[] {
  return [...inbox.values()].filter((packet) => packet.kind === 'decision')
}

/** What goes back to a request's author. Their own comments alone are nothing to send. */
export function answerTo(request: RequestPacket): DecisionPacket | undefined {
  const answer = decisionPacket(request)
  const author = latestRequest(request.override)?.by ?? ''
  return answer?.events.some(({ kind, by }) => isDecision(kind) || !sameName(by, author)) ? answer : undefined
}
