import type { KeyboardEvent } from 'react'
import type { Ramp } from '#core/ramp/ramp'
import { insertSlots, removeSlots } from '#core/ramp/slots'
import { count } from '#core/text'
import { changeSlots, describeSlots } from '#project/edits/tracks'
import { keyOf } from '#project/project'
import { edit } from '../../store/project'
import { editWithUndo } from '../../store/undoable'
import type { Selection } from './useSelection'
import type { SlotDrag } from './useSlotDrag'

const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
}

/** How far a key moves in a list, if it does. */
export function stepOf(key: string): number | undefined {
  return Object.hasOwn(STEPS, key) ? STEPS[key] : undefined
}

/** What the list's buttons and keys do to the selected slots. */
export function slotCommands({ track }: Ramp, selection: Selection, drag: SlotDrag) {
  const { slots } = track
  const { ids, cursor } = selection
  const key = keyOf(track.game, track.id)
  const first = slots.findIndex(({ id }) => ids.has(id))
  const named = count(ids.size, 'slot')

  /** The gap that lies `by` unselected slots from `gap`. */
  function gapFrom(gap: number, by: number): number {
    const staying = [...slots.keys()].filter((at) => !ids.has(slots[at]!.id))
    const passed = staying.filter((at) => at < gap).length
    return staying[Math.max(0, passed + by)] ?? slots.length
  }

  const nudge = (by: number) => drag.drop({ payload: { slotIds: ids }, place: { at: gapFrom(first, by) } })

  function togglePin(): void {
    const pinned = slots.some((slot) => ids.has(slot.id) && !slot.pinned) || undefined
    edit(`${pinned ? 'Pin' : 'Unpin'} ${named}`, (draft) => describeSlots(draft, key, ids, { pinned }))
  }

  function remove(): void {
    const left = removeSlots(slots, ids)
    editWithUndo(`Remove ${named}`, (draft) => changeSlots(draft, key, () => left), `Removed ${named}`)
    const next = left.at(Math.min(first, left.length - 1))
    selection.selectIds(next ? [next.id] : [])
  }

  function addEmpty(): void {
    const gap = cursor < 0 ? slots.length : cursor + 1
    const grown = insertSlots(slots, gap, [{}])
    edit('Add an empty slot', (draft) => changeSlots(draft, key, () => grown))
    selection.selectIds([grown[gap]!.id])
  }

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const step = stepOf(event.key)
    const { dragged } = drag
    if (dragged?.by === 'keyboard') {
      if (step) return () => drag.moveTo({ at: gapFrom(dragged.place?.at ?? first, step) })
      if (event.key === 'Escape') return () => drag.setDragged(undefined)
      return event.key === ' ' || event.key === 'Enter' ? () => drag.drop() : undefined
    }
    if (step && event.altKey) return () => nudge(step)
    if (step)
      return () =>
        selection.select(Math.max(0, Math.min(slots.length - 1, cursor + step)), { shiftKey: event.shiftKey })
    if (event.ctrlKey || event.metaKey) {
      return event.key === 'a' ? () => selection.selectIds(slots.map(({ id }) => id)) : undefined
    }
    if (event.key !== ' ' || ids.size === 0) return undefined
    return () => drag.setDragged({ payload: { slotIds: ids }, place: { at: first }, by: 'keyboard' })
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = actionOf(event)
    if (!action) return
    event.preventDefault()
    action()
  }

  return { nudge, togglePin, remove, addEmpty, onKeyDown }
}
