import type { Edit } from '#project/edit'
import { toast } from '../kit/toast'
import { currentProject, edit, onEdit, type EditOptions } from './project'
import { dismissUndoButtons, undoEdit } from './undo'

/** Makes an edit and reports it with an Undo button, which stands in for a confirmation dialog. */
export function editWithUndo(label: string, change: Edit, report: string, options?: EditOptions): void {
  const before = currentProject()
  edit(label, change, options)
  if (currentProject() !== before) toast(report, { action: { label: 'Undo', run: undoEdit } })
}

onEdit(dismissUndoButtons)
