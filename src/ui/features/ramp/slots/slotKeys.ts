import type { KeyboardEvent } from 'react'
import type { Ramp } from '#core/ramp/ramp'
import type { Selection } from '../useSelection'
import type { SlotDrag } from '../useSlotDrag'
import { lineOfSlot, type SlotLayout } from './layout'
import { slotCommands, steppedGap } from './slotCommands'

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

/** On the board, up and down go to the card above or below. */
function boardStepOf(key: string, layout: SlotLayout, at: number): number | undefined {
  if (key === 'ArrowLeft' || key === 'ArrowRight') return key === 'ArrowLeft' ? -1 : 1
  const step = stepOf(key)
  if (step !== 1 && step !== -1) return step
  const { lines } = layout
  const index = lineOfSlot(layout, at)
  const next = lines[index + step]?.heading ? lines[index + 2 * step] : lines[index + step]
  return next ? Math.min(next.end - 1, next.start + at - lines[index]!.start) - at : step
}

/** The key handler of the list: it selects, lifts, carries and drops. */
export function slotKeys(ramp: Ramp, selection: Selection, drag: SlotDrag, layout: SlotLayout) {
  const { slots } = ramp.track
  const { ids, cursor } = selection
  const { dragged } = drag

  function actionOf(event: KeyboardEvent): (() => void) | undefined {
    const step = layout.card
      ? boardStepOf(event.key, layout, dragged?.place?.at ?? Math.max(0, cursor))
      : stepOf(event.key)
    if (dragged?.by === 'keyboard') {
      if (step) return () => drag.moveTo(steppedGap(slots, ids, step, dragged.place))
      if (event.key === 'Escape') return () => drag.setDragged(undefined)
      return event.key === ' ' || event.key === 'Enter' ? () => drag.drop() : undefined
    }
    if (step && event.altKey) return () => slotCommands(ramp, selection).nudge(step)
    if (step)
      return () =>
        selection.select(Math.max(0, Math.min(slots.length - 1, cursor + step)), { shiftKey: event.shiftKey })
    if (event.ctrlKey || event.metaKey) {
      return event.key === 'a' ? () => selection.selectIds(slots.map(({ id }) => id)) : undefined
    }
    if (event.key !== ' ' || ids.size === 0) return undefined
    const at = slots.findIndex(({ id }) => ids.has(id))
    return () => drag.setDragged({ payload: { slotIds: ids }, place: { at, beside: at }, by: 'keyboard' })
  }

  return (event: KeyboardEvent): void => {
    const action = actionOf(event)
    if (!action) return
    event.preventDefault()
    action()
  }
}
