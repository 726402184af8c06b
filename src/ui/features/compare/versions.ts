import { useEffect } from 'react'
import { create } from 'zustand'
import { fail, ok, type Result } from '#core/result'
import { count } from '#core/text'
import type { Project } from '#project/project'
import type { TaskOptions } from '#workers/scheduler'
import { formatDateTime } from '../../kit/format'
import type { Picked } from '../../routing/openImport'
import { setQuery } from '../../routing/router'
import { loadRestorePoint } from '../../storage/restorePoints'
import { useDisk } from '../projects/diskFolder'
import { adopt, fileTasks } from '../projects/fileTasks'
import { refreshStoredProjects, useStoredProjects } from '../projects/storedProjects'
import { openCopy, useWorkspace } from '../projects/workspace'

/** Something to compare the open project with. */
export interface Version {
  /** What the address calls it. */
  id: string
  label: string
  detail: string
  /** It is read again whenever this changes. */
  revision: unknown
  /** For a folder that the browser may want the user's word for. */
  handle?: FileSystemDirectoryHandle
  read: (options: TaskOptions) => Promise<Result<Project>>
}

export const FILES = 'files'

const LOOSE_FILES = {
  cause: 'These are single levels, not a project',
  fix: 'Choose a project’s whole folder, or its zip.',
}

/** Chosen files last as long as the tab, so that Back from an item finds them again. */
const useChosen = create<{ files?: Picked }>(() => ({}))

export function compareWithFiles(files: Picked): void {
  useChosen.setState({ files })
  setQuery({ with: FILES }, { push: true })
}

/** The chosen files, the linked folder, and the restore points from the newest. */
export function useVersions(): Version[] {
  const files = useChosen((chosen) => chosen.files)
  const { folder, changed } = useDisk()
  const points = useStoredProjects((stored) => stored.points)
  const save = useWorkspace((workspace) => workspace.save)
  useEffect(() => void refreshStoredProjects(), [save])
  return [
    ...(files ? [chosenVersion(files)] : []),
    ...(folder ? [folderVersion(folder.handle, [...folder.baseline.values(), ...changed].join())] : []),
    ...points.map(({ at, label, items }) => ({
      id: String(at),
      label: `Restore point: ${label}`,
      detail: `${formatDateTime(at)} · ${count(items, 'item')}`,
      revision: at,
      read: () => loadRestorePoint(openCopy().project.catalogue, openCopy().id, at),
    })),
  ]
}

function chosenVersion(files: Picked): Version {
  const [first = ''] = files.keys()
  return {
    id: FILES,
    label: first.split('/')[0]!,
    detail: files.size === 1 ? 'The file that you chose' : `${count(files.size, 'file')} that you chose`,
    revision: files,
    async read(options) {
      const upload = await fileTasks.run('upload', files, options)
      if (!upload.ok) return upload
      return upload.value.whole ? ok(adopt(upload.value)) : fail(LOOSE_FILES)
    },
  }
}

function folderVersion(handle: FileSystemDirectoryHandle, revision: string): Version {
  return {
    id: 'folder',
    label: `The folder on disk: ${handle.name}`,
    detail: 'As it is now',
    revision,
    handle,
    async read(options) {
      const read = await fileTasks.run('readFolder', handle, options)
      return read.ok ? ok(adopt(read.value)) : read
    },
  }
}
