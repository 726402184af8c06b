import { compareRamps, isAboutUnlocks } from '#core/ramp/change'
import { withSlots, type Ramp } from '#core/ramp/ramp'
import type { Slot } from '#core/track'
import type { Edit } from '#project/edit'
import { changeSlots } from '#project/edits/tracks'
import { keyOf } from '#project/project'
import { edit } from '../../store/project'
import { editWithUndo } from '../../store/undoable'
import { firstFew } from './firstFew'

const MAX_SAID = 2

export function slotsEdit({ track }: Ramp, slots: Slot[]): Edit {
  return (draft) => changeSlots(draft, keyOf(track.game, track.id), () => slots)
}

/** Gives the track these slots. It says `report` if there is one, and whatever else happens to pins and unlocks. */
export function editSlots(ramp: Ramp, label: string, slots: Slot[], report?: string): void {
  const { effects, broken } = compareRamps(ramp, withSlots(ramp, slots))
  const harms = [...broken.filter(isAboutUnlocks).map(({ message }) => message), ...effects]
  const said = [report ?? [], firstFew(harms, MAX_SAID)].flat()
  if (said.length > 0) editWithUndo(label, slotsEdit(ramp, slots), said.join(' '))
  else edit(label, slotsEdit(ramp, slots))
}
