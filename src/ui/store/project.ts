import { create } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import { describeProblem } from '#core/result'
import { applyEdit, unreadGameEdited, type Change, type Edit } from '#project/edit'
import {
  receive,
  record,
  retiringVersions,
  startHistory,
  stepBack,
  stepForward,
  type History,
  type Move,
  type Step,
} from '#project/history'
import { emptyProject, type Project } from '#project/project'
import { toast } from '../kit/toast'

/** Until the first `loadProject`, it holds a project that knows no games. */
export const useProjectStore = create<History>(() => startHistory(emptyProject([], '')))

/** The selector must give something that the project holds, not a new array or object. */
export function useProject(): Project
export function useProject<T>(select: (project: Project) => T): T
export function useProject(select: (project: Project) => unknown = (project) => project): unknown {
  return useProjectStore((history) => select(history.project))
}

export function currentProject(): Project {
  return useProjectStore.getState().project
}

/** The names of the edits that undo and redo would take. */
export function useProjectHistory(): { undoLabel?: string; redoLabel?: string } {
  return useProjectStore(
    useShallow(({ past, future }) => ({ undoLabel: past.at(-1)?.label, redoLabel: future.at(-1)?.label })),
  )
}

export interface EditOptions {
  /** Edits of one group that follow each other are undone together: a stroke, or typing in one field. */
  group?: string
  /** Keep a copy of the project as it was, for imports and model changes. */
  restorePoint?: boolean
}

let placeOfEdit: (() => Step['place']) | undefined

/** The store knows no addresses, so the page tells it where edits are made. */
export function locateEditsWith(locate: () => Step['place']): void {
  placeOfEdit = locate
}

/** The one door for edits. `label` names the edit for undo: "Move 3 slots". */
export function edit(label: string, change: Edit, { group, restorePoint }: EditOptions = {}): void {
  const move = record(useProjectStore.getState(), label, change, group, placeOfEdit?.())
  const problem = unreadGameEdited(move.history.project, move.changes)?.unread?.[0]
  if (problem) toast(`Nothing was changed. ${describeProblem(problem)}`, { tone: 'error' })
  else make(move, restorePoint ? label : undefined)
}

/** Saves work that was done elsewhere, such as on disk. Undo leaves it alone, as it does another tab's. */
export function takeIn(label: string, change: Edit): void {
  const { changes } = applyEdit(currentProject(), change)
  make({ history: receive(useProjectStore.getState(), changes), changes }, label)
}

/** Takes the last step back, or makes it again. `made` is false if another tab's work stood in the way. */
export function travel(direction: 'past' | 'future'): { step: Step; made: boolean } | undefined {
  const step = useProjectStore.getState()[direction].at(-1)
  if (!step) return undefined
  const move = (direction === 'past' ? stepBack : stepForward)(useProjectStore.getState())
  make(move)
  return { step, made: move.changes.length > 0 }
}

export interface EditEvent {
  changes: Change[]
  before: Project
  /** The edit's name, if it asked for a restore point. */
  restorePoint?: string
}

const editListeners = new Set<(event: EditEvent) => void>()

/** Hears edits, undo and redo made in this tab. */
export function onEdit(listener: (event: EditEvent) => void): () => void {
  editListeners.add(listener)
  return () => editListeners.delete(listener)
}

/** Hears every change of the project, whatever its cause. */
export function onProjectChange(listener: (project: Project) => void): void {
  useProjectStore.subscribe((now, before) => {
    if (now.project !== before.project) listener(now.project)
  })
}

export function loadProject(project: Project): void {
  useProjectStore.setState(startHistory(project))
}

export function receiveChanges(changes: readonly Change[]): void {
  useProjectStore.setState(receive(useProjectStore.getState(), changes))
}

function make(move: Move, restorePoint?: string): void {
  const before = currentProject()
  const { history, changes } = retiringVersions(before, move)
  useProjectStore.setState(history)
  if (changes.length === 0) return
  for (const listener of editListeners) listener({ changes, before, restorePoint })
}
