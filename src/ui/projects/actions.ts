import { create } from 'zustand'
import { makeJson } from '../../core/json'
import { describeProblem } from '../../core/result'
import { slug } from '../../core/text'
import { applyEdit } from '../../project/edit'
import { renameProject } from '../../project/edits/projects'
import { emptyProject, projectName } from '../../project/project'
import { toast } from '../kit/toast'
import { download } from '../kit/transfer'
import { paths } from '../shell/paths'
import { navigate } from '../shell/router'
import { currentProject } from '../store/project'
import { fileTasks, ratedProject } from './fileTasks'
import { createProject, openCopy } from './workspace'

/** Files by their path within what was dropped or picked. */
export type Picked = Map<string, File>

/** What the import dialog is open for. Without files, it asks for some. */
export const useImport = create<{ open: boolean; files?: Picked }>(() => ({ open: false }))

export function openImport(files?: Picked): void {
  useImport.setState({ open: true, files })
}

export async function exportZip(): Promise<void> {
  const copy = openCopy()
  const rated = await ratedProject()
  const zip = await fileTasks.run('zip', rated)
  if (!zip.ok) return toast(zip.problems.map(describeProblem).join(' '), { tone: 'error' })
  download(`${slug(projectName(rated.project)) || 'project'}.zip`, zip.value, 'application/zip')
  await copy.markCopied(rated.project)
}

export async function newProject(): Promise<void> {
  await createProject(emptyProject('Untitled project'))
  navigate(paths.home)
}

export async function duplicateProject(): Promise<void> {
  const name = `${projectName(currentProject())} (copy)`
  await createProject(applyEdit(currentProject(), (draft) => renameProject(draft, name)).project)
  toast(`You are now in ${name}`)
}

export function downloadDamaged(): void {
  download('damaged-records.json', makeJson(openCopy().damaged), 'application/json')
}
