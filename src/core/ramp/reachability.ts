import { isFilled, type Slot } from '../track'

/**
 * The slots whose unlocks wait on one another. An unlock is met by a slot of its own track if one holds the
 * item, and otherwise by any other track's. Slots that only wait behind a circle are not part of it.
 */
export function circularSlots(tracks: readonly (readonly Slot[])[]): Set<Slot> {
  if (tracks.every((slots) => slotsLookingAhead(slots).length === 0)) return new Set()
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

/** The items that unlocks name, and that no track holds. */
export function unlocksOutside(tracks: readonly (readonly Slot[])[]): Set<string> {
  const named = new Set<string>()
  for (const slots of tracks) {
    slots.forEach(
      ({ unlock }, at) => unlock !== undefined && unlock !== slots[at - 1]?.itemId && named.add(unlock),
    )
  }
  if (named.size > 0) for (const { itemId = '' } of tracks.flat()) named.delete(itemId)
  return named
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

/** The filled slots whose unlock no earlier slot of the track meets. Without one there can be no circle. */
function slotsLookingAhead(slots: readonly Slot[]): Slot[] {
  const ahead: Slot[] = []
  let firstAt: Map<string | undefined, number> | undefined
  let previous: string | undefined
  slots.forEach((slot, at) => {
    if (!isFilled(slot)) return
    if (slot.unlock !== undefined && slot.unlock !== previous) {
      firstAt ??= firstPlaces(slots)
      if ((firstAt.get(slot.unlock) ?? at) >= at) ahead.push(slot)
    }
    previous = slot.itemId
  })
  return ahead
}

/** By item id, the position of the first slot that holds it. */
export function firstPlaces(slots: readonly Slot[]): Map<string | undefined, number> {
  const firstAt = new Map<string | undefined, number>()
  for (let at = slots.length - 1; at >= 0; at--) firstAt.set(slots[at]!.itemId, at)
  return firstAt
}

/**
 * For each slot, how many items of the track a player must complete to open it. It is infinite where an unlock names
 * a later slot, which is a finding of its own, or an item outside the track that `isGone`.
 */
export function unlockDepths(slots: readonly Slot[], isGone?: (itemId: string) => boolean): number[] {
  const depths: number[] = []
  let firstAt: Map<string | undefined, number> | undefined
  slots.forEach(({ unlock }, at) => {
    if (unlock === undefined) return depths.push(0)
    const key = unlock === slots[at - 1]?.itemId ? at - 1 : (firstAt ??= firstPlaces(slots)).get(unlock)
    if (key === undefined) return depths.push(isGone?.(unlock) ? Infinity : 0)
    depths.push((depths[key] ?? Infinity) + 1)
  })
  return depths
}
