import { makeJson } from '#core/json'
import { describeProblem } from '#core/result'
import { slug } from '#core/text'
import { applyEdit } from '#project/edit'
import { renameProject } from '#project/edits/projects'
import type { BlockedEdit } from '#project/files/write'
import { projectName } from '#project/project'
import { toast } from '../../kit/toast'
import { download } from '../../kit/transfer'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { currentProject } from '../../store/project'
import { fileTasks, ratedProject, showExportNotes } from './fileTasks'
import { blankProject, createProject, openCopy } from './workspace'

export async function exportZip(): Promise<void> {
  const copy = openCopy()
  const rated = await ratedProject()
  const zip = await fileTasks.run('zip', rated.forWorker)
  if (!zip.ok) return toast(zip.problems.map(describeProblem).join(' '), { tone: 'error' })
  download(`${slug(projectName(rated.project)) || 'project'}.zip`, zip.value.bytes, 'application/zip')
  if (zip.value.blocked.length > 0) toast(describeBlocked(zip.value.blocked), { tone: 'error' })
  else await copy.markCopied(rated.project)
  await showExportNotes(rated.project)
}

function describeBlocked(blocked: readonly BlockedEdit[]): string {
  const sentences = blocked.map(
    ({ aside, problem }) =>
      `${describeProblem({ ...problem, fix: undefined })} The zip holds it unchanged, and your version as ${aside}.`,
  )
  return sentences.join(' ')
}

export async function newProject(): Promise<void> {
  await createProject(blankProject())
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
