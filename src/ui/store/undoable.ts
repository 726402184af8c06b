import type { Recipe } from '../../project/edit'
import { dismissToasts, toast } from '../kit/toast'
import { currentProject, edit, onEdit, undo, type EditOptions } from './project'

/** Makes an edit and reports it with an Undo button, which stands in for a confirmation dialog. */
export function editWithUndo(label: string, recipe: Recipe, report: string, options?: EditOptions): void {
  const before = currentProject()
  edit(label, recipe, options)
  if (currentProject() !== before) toast(report, { action: { label: 'Undo', run: undo } })
}

// After any further edit, that button would undo something else.
onEdit(() => dismissToasts(({ action }) => action?.label === 'Undo'))
