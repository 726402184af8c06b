import clsx from 'clsx'
import { Files, FolderOpen } from 'lucide-react'
import { useRef, useState, type DragEvent, type ReactNode } from 'react'
import { Button } from '../../kit/Button'
import { Row } from '../../kit/Layout'
import type { Picked } from '../../routing/openImport'
import { pickedFrom, takeDrop } from './dropped'
import styles from './import.module.css'

interface ChooserProps {
  onFiles: (files: Picked) => void
  /** What to drop. */
  children: ReactNode
}

/** Takes files or a folder, by drop or by picker. A drop here does not reach the page's own import. */
export function Chooser({ onFiles, children }: ChooserProps) {
  const [over, setOver] = useState(false)
  function claim(event: DragEvent, isOver: boolean): void {
    event.preventDefault()
    event.stopPropagation()
    setOver(isOver)
  }
  return (
    <div
      className={clsx(styles.chooser, over && styles.over)}
      onDragOver={(event) => claim(event, true)}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        claim(event, false)
        takeDrop(event.dataTransfer, onFiles)
      }}
    >
      {children}
      <Row wrap justify="center">
        <Picker onFiles={onFiles} />
        <Picker onFiles={onFiles} folder />
      </Row>
    </div>
  )
}

function Picker({ onFiles, folder }: Pick<ChooserProps, 'onFiles'> & { folder?: boolean }) {
  const input = useRef<HTMLInputElement>(null)
  const label = folder ? 'Choose a folder' : 'Choose a zip or files'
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
