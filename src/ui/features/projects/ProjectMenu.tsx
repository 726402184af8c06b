import {
  ChevronsUpDown,
  Download,
  FilePlus2,
  FolderOpen,
  GitCompareArrows,
  Layers,
  Save,
  Upload,
} from 'lucide-react'
import { projectName } from '#project/project'
import { Button } from '../../kit/Button'
import { Menu, MenuItem, MenuSeparator } from '../../kit/Menu'
import { openImport } from '../../routing/openImport'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { useProject } from '../../store/project'
import { exportZip, newProject } from './actions'
import { canUseFolders, openFolder, saveToFolder, useDisk } from './diskFolder'
import styles from './projects.module.css'

export function ProjectMenu() {
  const name = useProject(projectName)
  const folderName = useDisk((disk) => disk.folder?.handle.name)
  return (
    <Menu
      align="start"
      trigger={
        <Button variant="ghost" aria-label={`Project: ${name}`} className={styles.name}>
          <span className="truncate">{name}</span>
          <ChevronsUpDown className="muted" />
        </Button>
      }
    >
      <MenuItem icon={Upload} onSelect={() => openImport()}>
        Import…
      </MenuItem>
      <MenuItem icon={Download} onSelect={() => void exportZip()}>
        Export as zip
      </MenuItem>
      {canUseFolders && (
        <MenuItem icon={Save} keys="mod+s" onSelect={() => void saveToFolder()}>
          {folderName ? `Save to ${folderName}` : 'Save to a folder…'}
        </MenuItem>
      )}
      <MenuItem icon={GitCompareArrows} onSelect={() => navigate(paths.compare())}>
        Compare with another version
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={FilePlus2} onSelect={() => void newProject()}>
        New project
      </MenuItem>
      {canUseFolders && (
        <MenuItem icon={FolderOpen} onSelect={() => void openFolder()}>
          Open a folder…
        </MenuItem>
      )}
      <MenuItem icon={Layers} onSelect={() => navigate(paths.projects)}>
        Projects and restore points
      </MenuItem>
    </Menu>
  )
}
