import { useMemo, useState } from 'react'
import { compareRamps, type RampChange } from '#core/ramp/change'
import { withSlots, type Ramp } from '#core/ramp/ramp'
import { allowedGap, insertSlots, moveSlots, sameOrder, setSlotItem, type Gap } from '#core/ramp/slots'
import { count } from '#core/text'
import type { Slot } from '#core/track'
import { afterPromotion } from '../../store/promotion'
import { editSlots, slotsEdit } from './editSlots'

/** Slots of the track, or items from the library. */
export type DragPayload = { slotIds: ReadonlySet<string> } | { itemIds: readonly string[] }

/** A gap, or with `onto` the slot after it, which is empty. */
export interface Place extends Gap {
  onto?: boolean
}

interface Dragged {
  payload: DragPayload
  /** Absent while the pointer is away from the list. */
  place?: Place
  by: 'pointer' | 'keyboard'
}

export interface SlotDrag {
  dragged: Dragged | undefined
  /** The ramp that a drop would make, and what that would break and mend. */
  preview: (RampChange & { ramp: Ramp }) | undefined
  setDragged: (dragged: Dragged | undefined) => void
  moveTo: (place: Place | undefined) => void
  /** Makes the edit, for what is dragged unless told otherwise. */
  drop: (what?: Pick<Dragged, 'payload' | 'place'>) => void
}

function afterDrop(slots: Slot[], payload: DragPayload, place: Place): Slot[] {
  if ('slotIds' in payload) {
    const moved = moveSlots(slots, payload.slotIds, place)
    return sameOrder(moved, slots) ? slots : moved
  }
  const added = payload.itemIds.map((itemId) => ({ itemId }))
  if (!place.onto) return insertSlots(slots, place, added)
  const filled = setSlotItem(slots, slots[place.at]!.id, payload.itemIds[0])
  return insertSlots(filled, { at: place.at + 1 }, added.slice(1))
}

/** A drag, by pointer or by keyboard. The project changes only on the drop. */
export function useSlotDrag(ramp: Ramp, onAdded: (slotIds: string[]) => void): SlotDrag {
  const { slots } = ramp.track
  const [held, setHeld] = useState<{ dragged: Dragged | undefined; slots: Slot[] }>()
  // A place means nothing once Undo or another tab has changed the track.
  const dragged = held?.slots === slots ? held.dragged : undefined
  const setDragged = (next: Dragged | undefined) => setHeld({ dragged: next, slots })
  const preview = useMemo(() => {
    if (!dragged?.place) return undefined
    const after = withSlots(ramp, afterDrop(ramp.track.slots, dragged.payload, dragged.place))
    return { ramp: after, ...compareRamps(ramp, after) }
  }, [ramp, dragged])

  function drop(what: Pick<Dragged, 'payload' | 'place'> | undefined = dragged): void {
    setDragged(undefined)
    if (!what?.place) return
    const { payload, place } = what
    const after = afterDrop(slots, payload, place)
    if ('slotIds' in payload) return editSlots(ramp, `Move ${count(payload.slotIds.size, 'slot')}`, after)
    afterPromotion(slotsEdit(ramp, after), (refused) => {
      if (refused.size > 0) return
      editSlots(ramp, `Add ${count(payload.itemIds.length, ramp.rubric.noun)}`, after)
      const before = new Map(slots.map(({ id, itemId }) => [id, itemId]))
      onAdded(after.flatMap(({ id, itemId }) => (before.get(id) === itemId ? [] : id)))
    })
  }

  function moveTo(wanted: Place | undefined): void {
    if (!dragged) return
    const moving = 'slotIds' in dragged.payload ? dragged.payload.slotIds : undefined
    const place: Place | undefined = wanted && !wanted.onto ? allowedGap(slots, wanted, moving) : wanted
    const now = dragged.place
    if (now?.at !== place?.at || now?.beside !== place?.beside || now?.onto !== place?.onto)
      setDragged({ ...dragged, place })
  }
  return { dragged, preview, setDragged, moveTo, drop }
}
