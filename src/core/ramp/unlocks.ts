import { isFilled, type Slot } from '../track'

/**
 * The slots of a track that open one after another are its chain.
 *
 * - `order`: it opens after the slot before it in the chain, whichever that is.
 * - `hand`: its unlock was set by hand, or it is always open. The next slot of the chain waits for it.
 * - `side`: the same, but the chain passes over it. So does every slot of a track that has no chain.
 */
export type UnlockKind = NonNullable<Slot['unlockKind']>

/** The kinds that the unlocks alone suggest, as in a file that the studio has never changed. */
function apparentKinds(slots: readonly Slot[]): UnlockKind[] {
  const kinds = slots.map((): UnlockKind => 'side')
  let [previous, linked] = [-1, -1]
  slots.forEach((slot, at) => {
    if (!isFilled(slot)) return
    const follows = (key: number) => key >= 0 && slot.unlock === slots[key]!.itemId
    if (follows(previous) && kinds[previous] === 'side') kinds[previous] = 'hand'
    if (follows(previous) || follows(linked)) kinds[(linked = at)] = 'order'
    previous = at
  })
  const head = kinds.indexOf('hand')
  if (head < 0) return kinds
  const { unlock } = slots[head]!
  if (unlock === undefined || !slots.some(({ itemId }) => itemId === unlock)) kinds[head] = 'order'
  return joinChain(kinds, (at) => !isFilled(slots[at]!) && slots[at]!.unlock === undefined)
}

/** Those that `joins` picks become part of the chain, if there is one. */
function joinChain(kinds: UnlockKind[], joins: (at: number) => boolean): UnlockKind[] {
  return kinds.every((kind) => kind === 'side')
    ? kinds
    : kinds.map((kind, at) => (joins(at) ? 'order' : kind))
}

const knownKinds = new WeakMap<readonly Slot[], UnlockKind[]>()

/** The kind of each slot's unlock. */
export function unlockKinds(slots: readonly Slot[]): UnlockKind[] {
  let kinds = knownKinds.get(slots)
  if (kinds) return kinds
  let previous: string | undefined
  kinds = apparentKinds(slots).map((apparent, at) => {
    const slot = slots[at]!
    const kind = slot.unlockKind ?? apparent
    if (!isFilled(slot) || kind === 'side') return kind
    // Someone who changes such an unlock in the file has set it by hand.
    const isEdited = kind === 'order' && previous !== undefined && slot.unlock !== previous
    previous = slot.itemId
    return isEdited ? 'hand' : kind
  })
  knownKinds.set(slots, kinds)
  return kinds
}

/** The item that opens the chain, such as a tutorial in another track. It stays with whichever slot is first. */
export function entryOf(slots: readonly Slot[]): string | undefined {
  const kinds = unlockKinds(slots)
  const head = slots.findIndex(
    (slot, at) => kinds[at] !== 'side' && (isFilled(slot) || slot.unlock !== undefined),
  )
  return kinds[head] === 'order' ? slots[head]!.unlock : undefined
}

/** Links the chain, and stores each kind that could be mistaken for another, now or after a change to the file. */
function linked(slots: readonly Slot[], kinds: UnlockKind[], entry: string | undefined): Slot[] {
  let previous: string | undefined
  const joined = slots.map((slot, at) => {
    const unlock = previous === undefined ? entry : isFilled(slot) ? previous : undefined
    if (isFilled(slot) && kinds[at] !== 'side') previous = slot.itemId
    return kinds[at] !== 'order' || slot.unlock === unlock ? slot : { ...slot, unlock }
  })
  const apparent = apparentKinds(joined)
  const stored = joined.map((slot, at) => {
    const kind = kinds[at]!
    const isPlain = kind === apparent[at] && (kind === 'order' || slot.unlock === undefined)
    const unlockKind = isPlain && (kind === 'order' || !slot.unlockKind) ? undefined : kind
    return slot.unlockKind === unlockKind ? slot : { ...slot, unlockKind }
  })
  knownKinds.set(stored, kinds)
  return stored
}

/** Carries unlocks across a change of order or membership. New slots join the chain, if there is one. */
export function keepUnlocks(before: readonly Slot[], after: Slot[]): Slot[] {
  if (before.every(({ unlock, unlockKind }) => unlock === undefined && unlockKind === undefined)) return after
  const kindOf = new Map(unlockKinds(before).map((kind, at) => [before[at]!.id, kind]))
  const kinds = after.map(({ id }) => kindOf.get(id) ?? 'side')
  return linked(
    after,
    joinChain(kinds, (at) => !kindOf.has(after[at]!.id)),
    entryOf(before),
  )
}

/** Gives the chosen slots an unlock of one kind. `unlock` is the item for one that is set by hand. */
export function setUnlocks(
  slots: readonly Slot[],
  ids: ReadonlySet<string>,
  kind: UnlockKind,
  unlock?: string,
): Slot[] {
  const kinds = unlockKinds(slots).map((was, at) => (ids.has(slots[at]!.id) ? kind : was))
  // A slot that is to follow the order needs one to follow, so a chain that starts here starts a slot earlier.
  const head = kinds.findIndex((one) => one !== 'side')
  if (kind === 'order' && ids.has(slots[head]?.id ?? '')) {
    const key = slots.findLastIndex((slot, at) => at < head && isFilled(slot))
    if (key >= 0) kinds[key] = slots[key]!.unlock === undefined ? 'order' : 'hand'
  }
  const changed = slots.map((slot) => (ids.has(slot.id) ? { ...slot, unlock, unlockKind: kind } : slot))
  return linked(changed, kinds, entryOf(slots))
}

/** Makes every slot open after the one before it. If the first waits for an item outside the track, the chain does. */
export function chained(slots: readonly Slot[]): Slot[] {
  const unlock = slots.find(isFilled)?.unlock
  const isOutside = !slots.some(({ itemId }) => itemId === unlock)
  return linked(
    slots,
    slots.map(() => 'order'),
    entryOf(slots) ?? (isOutside ? unlock : undefined),
  )
}

/** A track's unlocks as they were meant, with no link that only follows from the order. Two edits of this can be merged. */
interface UnlinkedSlots {
  entry?: string
  slots: Slot[]
}

export function unlinked(slots: readonly Slot[]): UnlinkedSlots {
  const kinds = unlockKinds(slots)
  const isChained = kinds.includes('order')
  return {
    entry: entryOf(slots),
    slots: slots.map((slot, at) => ({
      ...slot,
      unlock: kinds[at] === 'order' ? undefined : slot.unlock,
      // A slot of a track with no chain has no kind of its own, and joins a chain that the other edit makes.
      unlockKind: slot.unlock === undefined && !isChained ? slot.unlockKind : kinds[at],
    })),
  }
}

export function relinked({ entry, slots }: UnlinkedSlots): Slot[] {
  const kinds = slots.map(({ unlockKind }) => unlockKind ?? 'side')
  return linked(
    slots,
    joinChain(kinds, (at) => !slots[at]!.unlockKind),
    entry,
  )
}
