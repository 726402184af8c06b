import { FileInput } from 'lucide-react'
import { useEffect, useEffectEvent, useState } from 'react'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { DropZone } from '../../kit/DropZone'
import { TextField } from '../../kit/Field'
import { openDialog } from '../../routing/openDialog'
import { navigate } from '../../routing/router'
import { openReviewFiles } from './deliveries'
import { packetPath } from './paths'

/** A link made by a studio at another address can be pasted here. */
export default function OpenDialog({ onClose, files }: { onClose: () => void; files?: File[] }) {
  const [link, setLink] = useState('')
  const open = (chosen: File[] | undefined) => chosen && void openReviewFiles(chosen).then(onClose)
  const openDropped = useEffectEvent(() => open(files))
  // The list is made anew at each render, so its first file stands for it.
  const first = files?.[0]
  useEffect(() => openDropped(), [first])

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
      title="Open requests or decisions"
      description="Nothing in this project changes until you merge a decision."
      onClose={onClose}
      footer={footer}
    >
      <form onSubmit={(event) => (event.preventDefault(), follow())}>
        <TextField label="Link" placeholder="Paste a review link" value={link} onChange={setLink} />
      </form>
      <DropZone
        label="Or choose a review file, or several"
        accept=".json,application/json"
        multiple
        onFiles={open}
      />
    </Dialog>
  )
}

export function OpenButton() {
  return (
    <Button icon={FileInput} onClick={() => openDialog(OpenDialog)}>
      Open a link or file
    </Button>
  )
}
