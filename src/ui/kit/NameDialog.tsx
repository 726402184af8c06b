import { useState, type SyntheticEvent } from 'react'
import { Button } from './Button'
import { Dialog } from './Dialog'
import { TextField } from './Field'

interface NameDialogProps {
  title: string
  /** The label of the button. */
  verb: string
  initial: string
  /** The field's props for the name as it stands. An error blocks it, and so does an empty name. */
  field: (name: string) => { label: string; maxLength?: number; error?: string; hint?: string }
  onName: (name: string) => void
  onClose: () => void
}

export function NameDialog({ title, verb, initial, field, onName, onClose }: NameDialogProps) {
  const [typed, setTyped] = useState(initial)
  const name = typed.trim()
  const props = field(name)
  const valid = name !== '' && !props.error
  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (!valid) return
    onName(name)
    onClose()
  }
  const footer = (
    <Button variant="primary" disabled={!valid} onClick={submit}>
      {verb}
    </Button>
  )
  return (
    <Dialog size="sm" {...{ title, footer, onClose }}>
      <form onSubmit={submit}>
        <TextField {...props} value={typed} onChange={setTyped} />
      </form>
    </Dialog>
  )
}
