import type { Edit } from '#project/edit'
import { dismissToasts, toast } from '../kit/toast'
import { currentProject, edit, onEdit, undo, type EditOptions } from './project'

/** Makes an edit and reports it with an Undo button, which stands in for a confirmation dialog. */
export function editWithUndo(label: string, change: Edit, report: string, options?: EditOptions): void {
  const before = currentProject()
  edit(label, change, options)
  if (currentProject() !== before) toast(report, { action: { label: 'Undo', run: undo } })
}

// After any further edit, that button would undo something else.
onEdit(() => dismissToasts(({ action }) => action?.label === 'Undo'))
