import { useMemo, useState } from 'react'
import { compareRamps, type RampChange } from '#core/ramp/change'
import { withSlots, type Ramp } from '#core/ramp/ramp'
import { insertSlots, moveSlots, sameOrder, setSlotItem } from '#core/ramp/slots'
import { count } from '#core/text'
import type { Slot } from '#core/track'
import { changeSlots } from '#project/edits/tracks'
import { keyOf } from '#project/project'
import { edit } from '../../store/project'

/** Slots of the track, or items from the library. */
export type Load = { slotIds: ReadonlySet<string> } | { itemIds: readonly string[] }

/** The gap before slot `at`, or with `onto` that slot itself, which is empty. */
interface Place {
  at: number
  onto?: boolean
}

interface Carried {
  load: Load
  /** Absent while the pointer is away from the list. */
  place?: Place
  by: 'pointer' | 'keyboard'
}

export interface Carry {
  carried: Carried | undefined
  /** The ramp that a drop would make, and what that would break and mend. */
  preview: (RampChange & { ramp: Ramp }) | undefined
  setCarried: (carried: Carried | undefined) => void
  moveTo: (place: Place | undefined) => void
  /** Makes the edit, for what is carried unless told otherwise. */
  drop: (what?: Pick<Carried, 'load' | 'place'>) => void
}

function landed(slots: Slot[], load: Load, { at, onto }: Place): Slot[] {
  if ('slotIds' in load) {
    const moved = moveSlots(slots, load.slotIds, at)
    return sameOrder(moved, slots) ? slots : moved
  }
  const added = load.itemIds.map((itemId) => ({ itemId }))
  if (!onto) return insertSlots(slots, at, added)
  return insertSlots(setSlotItem(slots, slots[at]!.id, load.itemIds[0]), at + 1, added.slice(1))
}

/** A drag, by pointer or by keyboard. The project changes only on the drop. */
export function useCarry(ramp: Ramp, onAdded: (slotIds: string[]) => void): Carry {
  const [carried, setCarried] = useState<Carried>()
  const { slots, game, id } = ramp.track
  const preview = useMemo(() => {
    if (!carried?.place) return undefined
    const after = withSlots(ramp, landed(ramp.track.slots, carried.load, carried.place))
    return { ramp: after, ...compareRamps(ramp, after) }
  }, [ramp, carried])

  function drop(what: Pick<Carried, 'load' | 'place'> | undefined = carried): void {
    setCarried(undefined)
    if (!what?.place) return
    const { load, place } = what
    const after = landed(slots, load, place)
    const label =
      'slotIds' in load
        ? `Move ${count(load.slotIds.size, 'slot')}`
        : `Add ${count(load.itemIds.length, ramp.rubric.noun)}`
    edit(label, (draft) => changeSlots(draft, keyOf(game, id), () => after))
    if ('itemIds' in load)
      onAdded(after.slice(place.at, place.at + load.itemIds.length).map((slot) => slot.id))
  }

  const moveTo = (place: Place | undefined) =>
    setCarried((now) =>
      !now || (now.place?.at === place?.at && now.place?.onto === place?.onto) ? now : { ...now, place },
    )
  return { carried, preview, setCarried, moveTo, drop }
}
