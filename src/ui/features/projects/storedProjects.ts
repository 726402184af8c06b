import { create } from 'zustand'
import { describeProblem } from '#core/result'
import { replaceProject } from '#project/edits/projects'
import { projectName } from '#project/project'
import { toast } from '../../kit/toast'
import { storageFault } from '../../storage/database'
import { randomId } from '../../storage/ids'
import { listProjects, updateEntry } from '../../storage/projectList'
import { listRestorePoints, loadRestorePoint, type RestorePoint } from '../../storage/restorePoints'
import { editWithUndo } from '../../store/undoable'
import { loadSample } from './sample'
import {
  announceListChange,
  blankProject,
  createProject,
  isSampleOpen,
  openCopy,
  openProject,
  SAMPLE_ID,
  useWorkspace,
} from './workspace'

export interface Listed {
  id: string
  name: string
  items: number
  /** Absent for a project that storage has not taken. */
  savedAt?: number
  deletedAt?: number
}

/** What this browser holds: its projects, and the open one's restore points. */
export const useStoredProjects = create<{ projects: Listed[]; points: RestorePoint[] }>(() => ({
  projects: [],
  points: [],
}))

export async function refreshStoredProjects(): Promise<void> {
  const { copy, stranded } = useWorkspace.getState()
  const [stored, points] = await Promise.all([listProjects(), listRestorePoints(copy.id)]).catch(() => [
    [],
    [],
  ])
  const unsaved = [copy, ...stranded].filter(({ id }) => !stored.some((entry) => entry.id === id))
  const inTab = unsaved.map(({ id, project }) => ({
    id,
    name: projectName(project),
    items: project.items.size,
  }))
  if (copy === openCopy()) useStoredProjects.setState({ projects: [...inTab, ...stored], points })
}

/** Runs a change to storage, says so if it fails, and shows the outcome. */
export function change(work: () => Promise<unknown>): void {
  void work()
    .catch((error: unknown) => toast(storageFault(error), { tone: 'error' }))
    .then(announceListChange)
    .then(refreshStoredProjects)
}

export async function deleteProject({ id, name }: Listed): Promise<void> {
  const copy = openCopy()
  if (id === copy.id) {
    await copy.sync()
    const next = useStoredProjects
      .getState()
      .projects.find((other) => other.id !== id && other.deletedAt === undefined)
    if (!next || !(await openProject(next.id))) await createProject(blankProject())
  }
  await updateEntry(id, { deletedAt: Date.now() })
  toast(`Deleted ${name}`, { action: { label: 'Recover', run: () => change(() => recoverProject(id)) } })
}

export function recoverProject(id: string): Promise<void> {
  return updateEntry(id, { deletedAt: undefined })
}

/** Opens the sample as it was left, or a fresh one if it was deleted or cannot be read. */
export async function openSample(): Promise<void> {
  if (isSampleOpen()) return
  await refreshStoredProjects()
  const kept = useStoredProjects
    .getState()
    .projects.find(({ id, deletedAt }) => id.startsWith(SAMPLE_ID) && deletedAt === undefined)
  if (kept && (await openProject(kept.id))) return
  await openFreshSample()
}

export async function openFreshSample(): Promise<void> {
  await createProject(await loadSample(), `${SAMPLE_ID}-${randomId()}`)
}

export async function resetSample(): Promise<void> {
  const sample = await loadSample()
  if (!useStoredProjects.getState().projects.some(({ id }) => id === SAMPLE_ID)) {
    await createProject(sample, SAMPLE_ID)
    return
  }
  if (!(await openProject(SAMPLE_ID))) return
  editWithUndo('Reset the sample', (draft) => replaceProject(draft, sample), 'The sample is as new', {
    restorePoint: true,
  })
  await recoverProject(SAMPLE_ID)
}

export async function restore({ at }: RestorePoint): Promise<void> {
  const point = await loadRestorePoint(openCopy().project.catalogue, openCopy().id, at)
  if (!point.ok) return toast(point.problems.map(describeProblem).join(' '), { tone: 'error' })
  editWithUndo('Restore', (draft) => replaceProject(draft, point.value), 'Restored', { restorePoint: true })
}
