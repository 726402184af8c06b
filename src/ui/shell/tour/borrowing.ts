import { applyEdit } from '#project/edit'
import { replaceProject } from '#project/edits/projects'
import { receive, type History } from '#project/history'
import { openFreshSample, openSample } from '../../features/projects/storedProjects'
import { openCopy, openProject } from '../../features/projects/workspace'
import { currentProject, useProjectStore } from '../../store/project'

/** Opening a project starts its history anew, so the user's waits here while the tour shows the sample. */
let setAside: { id: string; history: History } | undefined

/** Opens a sample that has something to show. Gives the id of the project that this closed, if any. */
export async function borrowSample(): Promise<string | undefined> {
  const left = { id: openCopy().id, history: useProjectStore.getState() }
  await openSample()
  if (currentProject().items.size === 0) await openFreshSample()
  if (openCopy().id === left.id) return undefined
  setAside = left
  return left.id
}

/** Opens the user's project again, with the steps that Undo and Redo had. */
export async function giveBack(id: string): Promise<void> {
  const left = setAside
  setAside = undefined
  if (!(await openProject(id)) || left?.id !== id) return
  // Another tab may have worked on it meanwhile, and Undo must leave that work alone.
  const { changes } = applyEdit(left.history.project, (draft) => replaceProject(draft, currentProject()))
  const { past, future } = changes.length > 0 ? receive(left.history, changes) : left.history
  useProjectStore.setState({ past, future })
}
