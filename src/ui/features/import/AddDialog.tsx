import type { ReactNode } from 'react'
import { count } from '#core/text'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { Spacer } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'
import type { TaskState } from '../../store/useTask'
import { DestinationField, type Destination } from './destination'

interface AddDialogProps<T> {
  title: string
  description: string
  /** What one item is called. */
  noun: string
  /** The work that reads the items. */
  task: Pick<TaskState<unknown>, 'running' | 'error'>
  destination: Destination
  /** Those that the destination does not hold yet. */
  fresh: readonly T[]
  onAdd: (items: readonly T[]) => void
  onClose: () => void
  /** Buttons between Close and Add. */
  actions?: ReactNode
  children: ReactNode
}

/** Shows items that were read, and adds none of them until asked to. */
export function AddDialog<T>({
  noun,
  task,
  destination,
  fresh,
  onAdd,
  actions,
  children,
  ...dialog
}: AddDialogProps<T>) {
  const ready = fresh.length > 0 && !task.running
  async function add(): Promise<void> {
    dialog.onClose()
    await destination.open(`My ${noun}s`)
    onAdd(fresh)
  }
  const footer = (
    <>
      <DestinationField destination={destination} />
      <Spacer />
      <Button onClick={dialog.onClose}>Close</Button>
      {actions}
      <Button variant={ready ? 'primary' : 'secondary'} disabled={!ready} onClick={() => void add()}>
        Add {fresh.length > 0 ? count(fresh.length, noun) : `${noun}s`}
      </Button>
    </>
  )
  return (
    <Dialog {...dialog} size="lg" footer={footer}>
      {children}
      {task.error && <Notice tone="error">{task.error}</Notice>}
    </Dialog>
  )
}
