import { Download } from 'lucide-react'
import { useState } from 'react'
import { describeProblem } from '#core/result'
import { count, list } from '#core/text'
import { Button } from '../../kit/Button'
import { Notice } from '../../kit/Notice'
import { downloadDamaged, exportZip } from './actions'
import { takeInChanges, useDisk } from './diskFolder'
import styles from './projects.module.css'
import { useWorkspace } from './workspace'

const MAX_NAMED_FILES = 4

/** Whatever puts work at risk stays on screen until it is dealt with. */
export function StorageNotices() {
  const copy = useWorkspace((workspace) => workspace.copy)
  return (
    <div className={styles.notices}>
      <Unsaved />
      <Refused />
      <Damaged key={copy.id} records={copy.damaged.length} />
      <DiskProblems />
      <DiskChanges />
    </div>
  )
}

function Unsaved() {
  const fault = useWorkspace((workspace) => workspace.save.fault)
  if (!fault) return null
  return (
    <Notice
      tone="error"
      title="Your work is not being saved"
      actions={
        <>
          <Button size="sm" icon={Download} onClick={() => void exportZip()}>
            Download a zip
          </Button>
          <Button size="sm" onClick={() => void useWorkspace.getState().copy.sync()}>
            Try again
          </Button>
        </>
      }
    >
      {fault} You can keep working, but download the project before you close this tab.
    </Notice>
  )
}

function Refused() {
  const refusal = useWorkspace((workspace) => workspace.refusal)
  if (!refusal) return null
  return (
    <Notice
      tone="warning"
      title="Your last project did not open, so this is the sample"
      actions={<Dismiss onClick={() => useWorkspace.setState({ refusal: undefined })} />}
    >
      {describeProblem(refusal)}
    </Notice>
  )
}

function Damaged({ records }: { records: number }) {
  const [dismissed, setDismissed] = useState(false)
  if (records === 0 || dismissed) return null
  return (
    <Notice
      tone="warning"
      title={`${count(records, 'stored record')} could not be read`}
      actions={
        <>
          <Button size="sm" icon={Download} onClick={downloadDamaged}>
            Download what is damaged
          </Button>
          <Dismiss onClick={() => setDismissed(true)} />
        </>
      }
    >
      The rest of the project is open, and nothing damaged is overwritten. A restore point may hold a good
      copy.
    </Notice>
  )
}

function DiskProblems() {
  const problems = useDisk((disk) => disk.problems)
  if (problems.length === 0) return null
  return (
    <Notice
      tone="error"
      title="The folder could not be used"
      actions={<Dismiss onClick={() => useDisk.setState({ problems: [] })} />}
    >
      {problems.slice(0, MAX_NAMED_FILES).map(describeProblem).join(' ')}
    </Notice>
  )
}

function DiskChanges() {
  const { changed, contested, busy } = useDisk()
  if (changed.length === 0) return null
  const choice = (label: string, prefer?: 'ours' | 'theirs') => (
    <Button size="sm" disabled={busy} onClick={() => void takeInChanges(prefer)}>
      {label}
    </Button>
  )
  if (contested.length === 0) {
    return (
      <Notice
        title={`${count(changed.length, 'file')} changed on disk`}
        actions={choice('Take in the changes')}
      >
        {named(changed)}. Nothing is saved to the folder until you have taken them in; your own edits stay.
      </Notice>
    )
  }
  return (
    <Notice
      tone="warning"
      title={`${count(contested.length, 'file')} changed both here and on disk`}
      actions={
        <>
          {choice('Keep mine', 'ours')}
          {choice("Use the disk's", 'theirs')}
        </>
      }
    >
      {named(contested)}. Every other change, on either side, is kept, and your version becomes a restore
      point.
    </Notice>
  )
}

function Dismiss({ onClick }: { onClick: () => void }) {
  return (
    <Button size="sm" variant="ghost" onClick={onClick}>
      Dismiss
    </Button>
  )
}

function named(files: readonly string[]): string {
  const rest = files.length - MAX_NAMED_FILES
  return list(rest > 0 ? [...files.slice(0, MAX_NAMED_FILES), `${rest} more`] : files)
}
