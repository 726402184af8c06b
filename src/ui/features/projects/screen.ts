import { Copy, Download, FilePlus2, FolderOpen, Layers, Save, Upload } from 'lucide-react'
import { preloadable } from '../../catalogue/preloading'
import type { Command, Screen } from '../../catalogue/screen'
import { openImport } from '../../routing/openImport'
import { paths } from '../../routing/paths'
import { duplicateProject, exportZip, newProject } from './actions'
import { canUseFolders, openFolder, saveToFolder } from './diskFolder'

const FOLDER_COMMANDS: Command[] = [
  { label: 'Open a folder', icon: FolderOpen, keywords: 'disk', run: () => void openFolder() },
  { label: 'Save to a folder', icon: Save, keywords: 'disk', run: () => void saveToFolder() },
]

export const screen: Screen = {
  routes: [paths.projects],
  help: 'projects',
  ...preloadable(() => import('./ProjectsScreen')),
  rail: { label: 'Projects', icon: Layers, href: paths.projects, group: 'end', order: 1 },
  commands: () => [
    { label: 'Import a folder, zip or files', icon: Upload, run: () => openImport() },
    {
      label: 'Export the project as a zip',
      icon: Download,
      keywords: 'download backup',
      run: () => void exportZip(),
    },
    ...(canUseFolders ? FOLDER_COMMANDS : []),
    { label: 'New project', icon: FilePlus2, run: () => void newProject() },
    { label: 'Duplicate this project', icon: Copy, run: () => void duplicateProject() },
    {
      label: 'Rename, delete or restore a project',
      icon: Layers,
      keywords: 'reset sample',
      href: paths.projects,
    },
  ],
}
