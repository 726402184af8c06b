import { applyEdit, combine, invert, replay, type Change, type Edit } from './edit'
import { merge } from './merge'
import type { Project } from './project'

const MAX_STEPS = 200

export interface Step {
  label: string
  changes: Change[]
  /** Edits of one group that follow each other are one step, as the cells of a stroke are. */
  group?: string
}

export interface History {
  project: Project
  past: Step[]
  future: Step[]
}

/** The history after a move, with the changes that the move made to the project. */
export interface Move {
  history: History
  changes: Change[]
}

export function startHistory(project: Project): History {
  return { project, past: [], future: [] }
}

export function record(history: History, label: string, edit: Edit, group?: string): Move {
  const { project, changes } = applyEdit(history.project, edit)
  if (changes.length === 0) return { history, changes }
  const last = history.past.at(-1)
  const past =
    group !== undefined && last?.group === group && history.future.length === 0
      ? history.past.with(-1, { ...last, changes: combine(last.changes, changes) })
      : [...history.past.slice(1 - MAX_STEPS), { label, changes, group }]
  return { history: { project, past, future: [] }, changes }
}

export function stepBack(history: History): Move {
  const step = history.past.at(-1)
  if (!step) return { history, changes: [] }
  const { project, changes } = redoOver(history.project, invert(step.changes))
  return { history: { project, past: history.past.slice(0, -1), future: [...history.future, step] }, changes }
}

export function stepForward(history: History): Move {
  const step = history.future.at(-1)
  if (!step) return { history, changes: [] }
  const { project, changes } = redoOver(history.project, step.changes)
  return { history: { project, past: [...history.past, step], future: history.future.slice(0, -1) }, changes }
}

/** Another tab may have changed a record since the step was made; what it changed is kept. */
function redoOver(project: Project, changes: readonly Change[]) {
  const rebased = changes.map((change) => {
    const current = project[change.table].get(change.key)
    return { ...change, after: merge(change.before, change.after, current).value }
  })
  return applyEdit(project, replay(rebased))
}
