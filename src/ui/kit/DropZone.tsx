import clsx from 'clsx'
import { FileUp } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './DropZone.module.css'
import { useDropTarget } from './useDropTarget'

interface DropZoneProps {
  label: string
  hint?: ReactNode
  accept?: string
  multiple?: boolean
  onFiles: (files: File[]) => void
}

/** Takes files by drop, click or keyboard. */
export function DropZone({ label, hint, accept, multiple, onFiles }: DropZoneProps) {
  const { over, handlers } = useDropTarget(({ files }) => take(files))
  function take(files: FileList | null) {
    if (files?.length) onFiles([...files].slice(0, multiple ? undefined : 1))
  }
  return (
    <label className={clsx(styles.zone, over && styles.over)} {...handlers}>
      <FileUp />
      <strong>{label}</strong>
      {hint && <span className="muted small">{hint}</span>}
      <input
        type="file"
        className="visually-hidden"
        aria-label={label}
        {...{ accept, multiple }}
        onChange={({ target }) => {
          take(target.files)
          // Otherwise picking the same file again, after mending it, raises no event.
          target.value = ''
        }}
      />
    </label>
  )
}
