import clsx from 'clsx'
import { Files, FolderOpen } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { Button } from '../../kit/Button'
import { Row } from '../../kit/Layout'
import { useDropTarget } from '../../kit/useDropTarget'
import type { Picked } from '../../routing/openImport'
import { pickedFrom, takeDrop } from './dropped'
import styles from './import.module.css'

interface ChooserProps {
  onFiles: (files: Picked) => void
  /** What to drop. */
  children: ReactNode
}

/** Takes files or a folder, by drop or by picker. */
export function Chooser({ onFiles, children }: ChooserProps) {
  const { over, handlers } = useDropTarget((transfer) => takeDrop(transfer, onFiles))
  return (
    <div className={clsx(styles.chooser, over && styles.over)} {...handlers}>
      {children}
      <Row wrap justify="center">
        <Picker onFiles={onFiles} label="Choose a zip or files" />
        <Picker onFiles={onFiles} label="Choose a folder" folder />
      </Row>
    </div>
  )
}

interface PickerProps extends Pick<ChooserProps, 'onFiles'> {
  label: string
  folder?: boolean
}

export function Picker({ onFiles, label, folder }: PickerProps) {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button icon={folder ? FolderOpen : Files} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        aria-label={label}
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          if (target.files?.length) onFiles(pickedFrom(target.files))
          target.value = ''
        }}
      />
    </>
  )
}
