import { useId, type ReactNode } from 'react'
import { Button } from '#ui/kit/Button'
import { Dialog } from '#ui/kit/Dialog'
import { Stack } from '#ui/kit/Layout'

interface FormDialogProps {
  title: string
  /** The label of the button. */
  verb: string
  valid: boolean
  onSubmit: () => void
  onClose: () => void
  children: ReactNode
}

/** A few fields and one button, which Enter presses. */
export function FormDialog({ title, verb, valid, onSubmit, onClose, children }: FormDialogProps) {
  const form = useId()
  return (
    <Dialog
      size="sm"
      title={title}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" form={form} variant="primary" disabled={!valid}>
            {verb}
          </Button>
        </>
      }
    >
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault()
          onClose()
          onSubmit()
        }}
      >
        <Stack>{children}</Stack>
      </form>
    </Dialog>
  )
}
