import { useEffect, useEffectEvent, useState } from 'react'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { DropZone } from '../../kit/DropZone'
import { TextField } from '../../kit/Field'
import { navigate } from '../../routing/router'
import { openReviewFile } from './opened'
import { packetPath } from './paths'

/** A link made by a studio at another address can be pasted here. */
export default function OpenDialog({ onClose, files }: { onClose: () => void; files?: File[] }) {
  const [link, setLink] = useState('')
  const open = (file: File | undefined) => file && void openReviewFile(file).then(onClose)
  const openDropped = useEffectEvent(open)
  useEffect(() => openDropped(files?.[0]), [files])

  function follow(): void {
    if (!link.trim()) return
    navigate(packetPath(link.replace(/^.*[?&]d=/s, '').trim() || link))
    onClose()
  }
  const footer = (
    <Button variant="primary" disabled={!link.trim()} onClick={follow}>
      Open link
    </Button>
  )
  return (
    <Dialog
      title="Open a request or decision"
      description="Nothing in this project changes until you merge a decision."
      onClose={onClose}
      footer={footer}
    >
      <form onSubmit={(event) => (event.preventDefault(), follow())}>
        <TextField label="Link" placeholder="Paste a review link" value={link} onChange={setLink} />
      </form>
      <DropZone
        label="Or choose a review file"
        accept=".json,application/json"
        onFiles={([file]) => open(file)}
      />
    </Dialog>
  )
}
