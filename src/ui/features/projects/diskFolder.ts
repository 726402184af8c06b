import * as z from 'zod'
import { create } from 'zustand'
import { describeProblem, messageOf, type Problem, type Result } from '#core/result'
import { count } from '#core/text'
import { replaceProject } from '#project/edits/projects'
import type { DiskFolder } from '#workers/tasks/files'
import { toast } from '../../kit/toast'
import { openImport } from '../../routing/openImport'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { database } from '../../storage/database'
import type { WorkingCopy } from '../../storage/workingCopy'
import { currentProject, takeIn } from '../../store/project'
import { adopt, fileTasks, ratedProject, showExportNotes } from './fileTasks'
import { createProject, openCopy, useWorkspace } from './workspace'

declare global {
  interface Window {
    showDirectoryPicker?: (options: { mode: 'readwrite' }) => Promise<FileSystemDirectoryHandle>
  }
  interface FileSystemHandle {
    queryPermission(options: { mode: 'readwrite' }): Promise<PermissionState>
    requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>
  }
}

export const WRITE = { mode: 'readwrite' } as const

interface DiskState {
  /** The folder that the open project is saved to. */
  folder?: DiskFolder
  busy: boolean
  /** Files that changed on disk since the studio last read or wrote them. */
  changed: string[]
  /** Those of them that changed in the studio too. */
  contested: string[]
  problems: Problem[]
}

const QUIET: DiskState = { folder: undefined, busy: false, changed: [], contested: [], problems: [] }

export const useDisk = create<DiskState>(() => QUIET)

export const canUseFolders = window.showDirectoryPicker !== undefined

const folderSchema = z.object({
  handle: z.custom<FileSystemDirectoryHandle>((handle) => handle instanceof FileSystemDirectoryHandle),
  baseline: z.instanceof(Map<string, string>),
  indexes: z.instanceof(Map<string, Uint8Array>).optional(),
})

export async function openFolder(): Promise<void> {
  const handle = await pickFolder()
  if (!handle) return
  await onDisk(fileTasks.run('openFolder', handle), async (opened) => {
    if ('loose' in opened) return openImport(opened.loose)
    const copy = await createProject(adopt(opened))
    await link({ handle: opened.handle, baseline: opened.baseline, indexes: opened.indexes })
    await copy.markCopied(copy.project)
    navigate(paths.library())
  })
}

/** Saves to the project's folder, or to an empty one that the designer picks. */
export async function saveToFolder(): Promise<void> {
  const copy = openCopy()
  const handle = (await linkedFolder())?.handle ?? (await pickFolder())
  if (!handle || (await handle.requestPermission(WRITE)) !== 'granted') return
  await inTurn(() => save(copy, handle))
}

/** The export notes that held at the last save, which the next does not repeat. */
const toldNotes = new WeakMap<WorkingCopy, string[]>()

async function save(copy: WorkingCopy, handle: FileSystemDirectoryHandle): Promise<void> {
  const linked = await linkedFolder()
  // The baseline may be another tab's, and without that tab's edits this one would save their reverse.
  await copy.sync()
  const rated = await ratedProject()
  if (copy !== openCopy()) return
  const baseline = linked?.baseline ?? new Map<string, string>()
  await onDisk(
    fileTasks.run('saveFolder', { ...rated.forWorker, ...linked, handle, baseline }),
    async ({ saved, indexes, failed, ours, theirs, both }) => {
      if (saved) {
        await link({ handle, baseline: saved, indexes })
        await copy.markCopied(rated.project)
        const removed = ours.filter((path) => !saved.has(path)).length
        const written = `Saved ${count(ours.length - removed, 'file')} to ${handle.name}`
        if (removed > 0) toast(`${written}, and removed ${removed} from it`)
        else toast(ours.length > 0 ? written : `${handle.name} is up to date`)
        if (ours.length > 0) toldNotes.set(copy, await showExportNotes(rated.project, toldNotes.get(copy)))
      } else if (failed) {
        if (failed.baseline) await link({ handle, baseline: failed.baseline })
        useDisk.setState({ problems: [failed.problem] })
      } else if (linked) useDisk.setState({ changed: [...theirs, ...both], contested: both })
      else {
        const fix = 'Pick an empty folder, or open this one as a project.'
        useDisk.setState({
          problems: [{ file: handle.name, cause: 'This folder already holds other files', fix }],
        })
      }
    },
  )
}

/** Brings the disk's changes into the project, after keeping a restore point. */
export async function takeInChanges(prefer?: 'ours' | 'theirs'): Promise<void> {
  const folder = await linkedFolder()
  if (!folder || (await folder.handle.requestPermission(WRITE)) !== 'granted') return
  const copy = openCopy()
  await inTurn(() => pull(copy, prefer))
}

async function pull(copy: WorkingCopy, prefer?: 'ours' | 'theirs'): Promise<void> {
  const folder = await linkedFolder()
  await copy.sync()
  const rated = await ratedProject()
  if (!folder || copy !== openCopy()) return
  await onDisk(
    fileTasks.run('pullFolder', { ...rated.forWorker, ...folder, prefer }),
    async ({ pulled, ours, both }) => {
      if (!pulled) return useDisk.setState({ contested: both })
      if (currentProject() !== rated.project) return pull(copy, prefer)
      takeIn('Take in changes from disk', (draft) => replaceProject(draft, adopt(pulled)))
      await link({ handle: folder.handle, baseline: pulled.baseline, indexes: pulled.indexes })
      if (ours.length === 0 && prefer !== 'ours') await openCopy().markCopied(currentProject())
    },
  )
}

/** Looks at the folder, if the browser still allows that without asking. */
export async function checkFolder(): Promise<void> {
  const folder = await linkedFolder()
  if (!folder || useDisk.getState().busy || (await folder.handle.queryPermission(WRITE)) !== 'granted') return
  const changed = await fileTasks
    .run('changedOnDisk', folder, { priority: 'background' })
    .catch(() => undefined)
  const state = useDisk.getState()
  if (changed?.ok && state.folder === folder && !state.busy) useDisk.setState({ changed: changed.value })
}

useWorkspace.subscribe(({ copy }, before) => {
  if (copy === before.copy) return
  useDisk.setState(QUIET)
  void checkFolder()
})

/** A second save, from this tab or another, would take the files of the first for someone else's changes. */
async function inTurn(work: () => Promise<void>): Promise<void> {
  await navigator.locks.request(`folder ${openCopy().id}`, work)
}

/** Another tab may have saved since, so storage has the newest baseline. */
async function linkedFolder(): Promise<DiskFolder | undefined> {
  const { id } = openCopy()
  const stored = await database()
    .then((opened) => opened.get('folders', id))
    .catch(() => undefined)
  if (id !== openCopy().id) return undefined
  const folder =
    (canUseFolders ? folderSchema.safeParse(stored).data : undefined) ?? useDisk.getState().folder
  useDisk.setState({ folder })
  return folder
}

async function link(folder: DiskFolder): Promise<void> {
  const { id } = openCopy()
  useDisk.setState({ ...QUIET, folder })
  // Without storage the link lasts for this visit, and the save state already says that storage fails.
  await database()
    .then((opened) => opened.put('folders', folder, id))
    .catch(() => undefined)
}

/** Closing the picker gives nothing. */
async function pickFolder(): Promise<FileSystemDirectoryHandle | undefined> {
  return window.showDirectoryPicker?.(WRITE).catch(() => undefined)
}

async function onDisk<T>(work: Promise<Result<T>>, then: (value: T) => Promise<void>): Promise<void> {
  const copy = openCopy()
  useDisk.setState({ busy: true, problems: [] })
  try {
    const result = await work
    if (copy !== openCopy()) return
    if (result.ok) await then(result.value)
    else useDisk.setState({ problems: result.problems })
  } catch (error) {
    const cause = describeProblem({ cause: messageOf(error) })
    useDisk.setState({ problems: [{ cause, fix: 'Your work is still here; you can export it as a zip.' }] })
  } finally {
    useDisk.setState({ busy: false })
  }
}
