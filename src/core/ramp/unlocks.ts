import type { Slot } from '../track'

/**
 * The slots whose unlocks wait on one another. An unlock is met by a slot of its own track if one holds the
 * item, and otherwise by any other track's. Slots that only wait behind a circle are not part of it.
 */
export function circularSlots(tracks: readonly (readonly Slot[])[]): Set<Slot> {
  const holders = tracks.map(holdersIn)
  const anywhere = tracks.length === 1 ? holders[0]! : holdersIn(tracks.flat())
  const keysTo = new Map<Slot, Slot[]>()
  const waiting = new Map<Slot[], Slot[]>()
  const open: Slot[] = []
  tracks.forEach((slots, track) => {
    for (const slot of slots) {
      if (slot.itemId === undefined) continue
      const keys =
        slot.unlock === undefined
          ? undefined
          : (holders[track]!.get(slot.unlock) ?? anywhere.get(slot.unlock))
      if (keys) {
        keysTo.set(slot, keys)
        append(waiting, keys, slot)
      } else open.push(slot)
    }
  })
  for (const slot of open) {
    for (const index of [...holders, anywhere]) {
      const keys = index.get(slot.itemId!)
      if (!keys || !waiting.has(keys) || !keys.includes(slot)) continue
      for (const unlocked of waiting.get(keys)!) if (keysTo.delete(unlocked)) open.push(unlocked)
      waiting.delete(keys)
    }
  }
  return circlesAmong(keysTo)
}

/** Every key to a locked slot is locked too, so following first keys always ends in a circle. */
function circlesAmong(locked: Map<Slot, Slot[]>): Set<Slot> {
  const circular = new Set<Slot>()
  const reachedFrom = new Map<Slot, Slot>()
  for (const start of locked.keys()) {
    let slot = start
    for (; !reachedFrom.has(slot); slot = locked.get(slot)![0]!) reachedFrom.set(slot, start)
    if (reachedFrom.get(slot) !== start) continue
    for (; !circular.has(slot); slot = locked.get(slot)![0]!) circular.add(slot)
  }
  return circular
}

function holdersIn(slots: readonly Slot[]): Map<string, Slot[]> {
  const holders = new Map<string, Slot[]>()
  for (const slot of slots) if (slot.itemId !== undefined) append(holders, slot.itemId, slot)
  return holders
}

function append<Key>(lists: Map<Key, Slot[]>, key: Key, slot: Slot): void {
  const list = lists.get(key)
  if (list) list.push(slot)
  else lists.set(key, [slot])
}

const isFilled = (slot: Slot) => slot.itemId !== undefined

/**
 * Carries unlocks across a change of order or membership. A slot that opened after its neighbour opens after
 * its new one, the track's own entry condition stays at its head, and other unlocks stay while they can be met.
 */
export function keepUnlocks(before: readonly Slot[], after: readonly Slot[]): Slot[] {
  const old = before.filter(isFilled)
  const linked = new Set(
    old.filter((slot, at) => at > 0 && slot.unlock === old[at - 1]!.itemId).map(({ id }) => id),
  )
  const isChain = old.length > 1 && linked.size === old.length - 1
  const headLinked = old.length > 1 && linked.has(old[1]!.id)
  const oldItems = new Set(old.map(({ itemId }) => itemId))
  const entry = headLinked && !oldItems.has(old[0]!.unlock) ? old[0]!.unlock : undefined
  if (headLinked) linked.add(old[0]!.id)
  const lookedBack = slotsLookingBack(old)

  const met = new Set<string | undefined>()
  let previous: string | undefined
  return after.map((slot) => {
    if (!isFilled(slot)) return linked.has(slot.id) ? withUnlock(slot, undefined) : slot
    const overtaken = lookedBack.has(slot.id) && !met.has(slot.unlock)
    const follows = isChain || linked.has(slot.id) || overtaken
    const kept = follows ? withUnlock(slot, previous ?? entry) : slot
    met.add((previous = slot.itemId))
    return kept
  })
}

function slotsLookingBack(slots: readonly Slot[]): Set<string> {
  const met = new Set<string | undefined>()
  const ids = new Set<string>()
  for (const slot of slots) {
    if (met.has(slot.unlock)) ids.add(slot.id)
    met.add(slot.itemId)
  }
  return ids
}

/** Makes each filled slot open after the one before it. */
export function chained(slots: readonly Slot[]): Slot[] {
  let previous: string | undefined
  return slots.map((slot) => {
    if (!isFilled(slot)) return slot
    const linked = withUnlock(slot, previous)
    previous = slot.itemId
    return linked
  })
}

function withUnlock(slot: Slot, unlock: string | undefined): Slot {
  return slot.unlock === unlock ? slot : { ...slot, unlock }
}
