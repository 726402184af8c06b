import { compareRamps } from '#core/ramp/change'
import { withSlots, type Ramp } from '#core/ramp/ramp'
import type { Slot } from '#core/track'
import type { Edit } from '#project/edit'
import { changeSlots } from '#project/edits/tracks'
import { keyOf } from '#project/project'
import { edit } from '../../store/project'
import { editWithUndo } from '../../store/undoable'

export function slotsEdit({ track }: Ramp, slots: Slot[]): Edit {
  return (draft) => changeSlots(draft, keyOf(track.game, track.id), () => slots)
}

/** Gives the track these slots. It says `report` if there is one, and whatever else happens to pins and unlocks. */
export function editSlots(ramp: Ramp, label: string, slots: Slot[], report?: string): void {
  const said = [report ?? [], compareRamps(ramp, withSlots(ramp, slots)).effects.slice(0, 2)].flat()
  if (said.length > 0) editWithUndo(label, slotsEdit(ramp, slots), said.join(' '))
  else edit(label, slotsEdit(ramp, slots))
}
