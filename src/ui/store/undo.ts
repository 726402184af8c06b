import { useEffect, useEffectEvent } from 'react'
import { create } from 'zustand'
import { dismissToasts, toast } from '../kit/toast'
import { showPlace } from './places'
import { travel, useProjectHistory } from './project'

type Direction = 'past' | 'future'

/** Steps that the open screen has not saved to the project, such as changes to a model's draft. */
export interface ScreenHistory {
  undoLabel?: string
  redoLabel?: string
  travel: (direction: Direction) => void
}

const useScreenSteps = create<{ history?: ScreenHistory }>(() => ({}))

/** While the caller is on screen, Undo and Redo take its steps before the project's. */
export function useScreenHistory({ undoLabel, redoLabel, travel: go }: ScreenHistory): void {
  const onTravel = useEffectEvent(go)
  useEffect(() => {
    useScreenSteps.setState({ history: { undoLabel, redoLabel, travel: (direction) => onTravel(direction) } })
    return () => useScreenSteps.setState({ history: undefined })
  }, [undoLabel, redoLabel])
}

/** The names of the steps that Undo and Redo would take. */
export function useHistory(): Omit<ScreenHistory, 'travel'> {
  const screen = useScreenSteps(({ history }) => history)
  const { undoLabel, redoLabel } = useProjectHistory()
  return { undoLabel: screen?.undoLabel ?? undoLabel, redoLabel: screen?.redoLabel ?? redoLabel }
}

export const undo = (): void => takeStep('past')
export const redo = (): void => takeStep('future')

/** Undoes the project's last edit, whatever is on screen. */
export const undoEdit = (): void => takeEdit('past')

const VERBS = { past: { did: 'Undid', done: 'undone' }, future: { did: 'Redid', done: 'redone' } }

function takeStep(direction: Direction): void {
  const { history } = useScreenSteps.getState()
  const label = direction === 'past' ? history?.undoLabel : history?.redoLabel
  if (!history || label === undefined) return takeEdit(direction)
  history.travel(direction)
  say(`${VERBS[direction].did}: ${label}`)
}

function takeEdit(direction: Direction): void {
  const { step, made } = travel(direction) ?? {}
  if (!step) return
  const { did, done } = VERBS[direction]
  if (!made) {
    dismissUndoButtons()
    return say(
      `Not ${done}: ${step.label}. The same thing has since been changed in another tab or on disk.`,
      'warning',
    )
  }
  if (step.place) showPlace(direction === 'past' ? step.place.before : step.place.after)
  say(`${did}: ${step.label}`)
}

/** Once the history has moved, such a button would undo something else. */
export function dismissUndoButtons(): void {
  dismissToasts(({ action }) => action?.label === 'Undo')
}

let lastSaid: string | undefined

function say(message: string, tone: 'info' | 'warning' = 'info'): void {
  dismissToasts((shown) => shown.message === lastSaid && shown.tone === 'info')
  lastSaid = message
  toast(message, { tone })
}
