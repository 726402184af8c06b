import {
  Check,
  CircleAlert,
  Download,
  FolderCheck,
  HardDrive,
  LoaderCircle,
  Pencil,
  Save,
  type LucideIcon,
} from 'lucide-react'
import { useEffect, useState } from 'react'
import { Button } from '../../kit/Button'
import { Row, Stack } from '../../kit/Layout'
import { Popover } from '../../kit/Popover'
import { useHasUncommittedText } from '../../kit/typing'
import type { SaveState as State } from '../../storage/workingCopy'
import { exportZip } from './actions'
import { canUseFolders, saveToFolder, useDisk } from './diskFolder'
import styles from './projects.module.css'
import { useWorkspace } from './workspace'

interface Wording {
  icon: LucideIcon
  label: string
  detail: string
}

const EDITING: Wording = {
  icon: Pencil,
  label: 'Editing…',
  detail: 'A field holds an entry that does not count yet. Finish or correct it, or press Escape there.',
}

function wordingOf({ status, fault, copied }: State, folder: string | undefined): Wording {
  if (status === 'failed') {
    return {
      icon: CircleAlert,
      label: 'Not saved',
      detail: `${fault} Your latest work exists only in this tab.`,
    }
  }
  if (status === 'saving')
    return { icon: LoaderCircle, label: 'Saving…', detail: 'Every edit is saved as you make it.' }
  if (copied && folder) {
    return {
      icon: FolderCheck,
      label: 'Saved to folder',
      detail: `This version is in this browser and in ${folder}.`,
    }
  }
  if (copied)
    return {
      icon: Check,
      label: 'Saved and exported',
      detail: 'This version is in this browser and in a zip.',
    }
  const detail = folder
    ? `Your latest edits exist only in this browser. They are not yet in ${folder}.`
    : 'This version exists only in this browser. Clearing its site data would remove it.'
  return { icon: HardDrive, label: 'Saved in this browser', detail }
}

export function SaveState() {
  const save = useWorkspace((workspace) => workspace.save)
  const folder = useDisk((disk) => disk.folder?.handle.name)
  const busy = useDisk((disk) => disk.busy)
  const wording = useHasUncommittedText() && save.status !== 'failed' ? EDITING : wordingOf(save, folder)
  const { icon, label } = busy ? { icon: LoaderCircle, label: 'Working on the folder…' } : wording
  return (
    <Popover
      label="Where your work is"
      trigger={
        <Button variant="ghost" size="sm" icon={icon} className={styles.state} data-status={save.status}>
          <span className={styles.stateLabel}>{label}</span>
        </Button>
      }
    >
      <Stack className={styles.where}>
        <p>{wording.detail}</p>
        {save.status !== 'failed' && <Persistence />}
        <Row wrap>
          <Button size="sm" icon={Download} onClick={() => void exportZip()}>
            Download a zip
          </Button>
          {canUseFolders && (
            <Button size="sm" icon={Save} onClick={() => void saveToFolder()}>
              {folder ? `Save to ${folder}` : 'Save to a folder…'}
            </Button>
          )}
        </Row>
      </Stack>
    </Popover>
  )
}

function Persistence() {
  const [persisted, setPersisted] = useState<boolean>()
  useEffect(() => {
    void navigator.storage?.persisted?.().then(setPersisted, () => {})
  }, [])
  return (
    <p className="muted small">
      {persisted
        ? 'The browser has agreed to keep this storage, even when the disk runs low.'
        : 'The browser has not promised to keep this storage, and may clear it when the disk runs low.'}
    </p>
  )
}
