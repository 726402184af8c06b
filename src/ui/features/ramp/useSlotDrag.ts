import { useMemo, useState } from 'react'
import { compareRamps, type RampChange } from '#core/ramp/change'
import { withSlots, type Ramp } from '#core/ramp/ramp'
import { insertSlots, moveSlots, sameOrder, setSlotItem } from '#core/ramp/slots'
import { count } from '#core/text'
import type { Slot } from '#core/track'
import type { Edit } from '#project/edit'
import { changeSlots } from '#project/edits/tracks'
import { keyOf } from '#project/project'
import { edit } from '../../store/project'
import { afterPromotion } from '../../store/promotion'

/** Slots of the track, or items from the library. */
export type DragPayload = { slotIds: ReadonlySet<string> } | { itemIds: readonly string[] }

/** The gap before slot `at`, or with `onto` that slot itself, which is empty. */
interface Place {
  at: number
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

function afterDrop(slots: Slot[], payload: DragPayload, { at, onto }: Place): Slot[] {
  if ('slotIds' in payload) {
    const moved = moveSlots(slots, payload.slotIds, at)
    return sameOrder(moved, slots) ? slots : moved
  }
  const added = payload.itemIds.map((itemId) => ({ itemId }))
  if (!onto) return insertSlots(slots, at, added)
  return insertSlots(setSlotItem(slots, slots[at]!.id, payload.itemIds[0]), at + 1, added.slice(1))
}

/** A drag, by pointer or by keyboard. The project changes only on the drop. */
export function useSlotDrag(ramp: Ramp, onAdded: (slotIds: string[]) => void): SlotDrag {
  const [dragged, setDragged] = useState<Dragged>()
  const { slots, game, id } = ramp.track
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
    const label =
      'slotIds' in payload
        ? `Move ${count(payload.slotIds.size, 'slot')}`
        : `Add ${count(payload.itemIds.length, ramp.rubric.noun)}`
    const change: Edit = (draft) => changeSlots(draft, keyOf(game, id), () => after)
    if ('slotIds' in payload) return edit(label, change)
    afterPromotion(change, (refused) => {
      if (refused.size > 0) return
      edit(label, change)
      onAdded(after.slice(place.at, place.at + payload.itemIds.length).map((slot) => slot.id))
    })
  }

  const moveTo = (place: Place | undefined) =>
    setDragged((now) =>
      !now || (now.place?.at === place?.at && now.place?.onto === place?.onto) ? now : { ...now, place },
    )
  return { dragged, preview, setDragged, moveTo, drop }
}
