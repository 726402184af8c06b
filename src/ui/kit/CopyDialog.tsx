import { Button } from './Button'
import { Dialog } from './Dialog'
import { TextArea } from './Field'
import { useUncopied, type Uncopied } from './transfer'

const close = () => useUncopied.setState({ uncopied: undefined })

/** Shows text that the browser would not put on the clipboard, selected, to be copied by hand. */
export default function CopyDialog({ text, what }: Uncopied) {
  return (
    <Dialog
      title={`Copy the ${what.toLowerCase()}`}
      description="This page may not use the clipboard. Press Ctrl+C, or ⌘C on a Mac."
      onClose={close}
      footer={<Button onClick={close}>Done</Button>}
    >
      <TextArea label={what} mono readOnly rows={5} value={text} onFocus={({ target }) => target.select()} />
    </Dialog>
  )
}
