import { ArrowDown, ArrowUp, LayoutGrid, List, Pin, Plus, Trash2, type LucideIcon } from 'lucide-react'
import type { Ramp } from '#core/ramp/ramp'
import { Button, IconButton } from '../../../kit/Button'
import { Segmented } from '../../../kit/Choice'
import { Row } from '../../../kit/Layout'
import { useCommand } from '../../../kit/screenCommands'
import { useShortcut } from '../../../kit/shortcuts'
import { ChapterMenu } from '../chapters/ChapterMenu'
import type { Selection } from '../useSelection'
import { slotCommands } from './slotCommands'

interface SlotToolbarProps {
  ramp: Ramp
  selection: Selection
  dragging: boolean
  view: string
  setView: (view: string) => void
}

const VIEWS = [
  { value: 'list', label: 'List', icon: List },
  { value: 'board', label: 'Board', icon: LayoutGrid },
]

export function SlotToolbar({ ramp, selection, dragging, view, setView }: SlotToolbarProps) {
  const commands = slotCommands(ramp, selection)
  const none = selection.ids.size === 0
  const enabled = !none && !dragging
  useShortcut('alt+ArrowUp', () => commands.nudge(-1), { label: 'Move the slots up', enabled })
  useShortcut('alt+ArrowDown', () => commands.nudge(1), { label: 'Move the slots down', enabled })
  useShortcut(['Delete', 'Backspace'], commands.remove, { label: 'Remove the slots', enabled })
  useShortcut('p', commands.togglePin, { label: 'Pin or unpin the slots', enabled })
  useShortcut(['n', 'Insert'], commands.addEmpty, { label: 'Add an empty slot', enabled: !dragging })
  const other = view === 'board' ? 'list' : 'board'
  useCommand(`Show the slots as a ${other}`, () => setView(other), { keys: 'b', enabled: !dragging })
  const button = (icon: LucideIcon, label: string, keys: string, onClick: () => void) => (
    <IconButton size="sm" disabled={none} {...{ icon, label, keys, onClick }} />
  )
  return (
    <>
      <Row gap={0} data-repeats>
        {button(ArrowUp, 'Move up', 'alt+ArrowUp', () => commands.nudge(-1))}
        {button(ArrowDown, 'Move down', 'alt+ArrowDown', () => commands.nudge(1))}
      </Row>
      {button(Pin, 'Pin or unpin', 'p', commands.togglePin)}
      {button(Trash2, 'Remove from the track', 'Delete', commands.remove)}
      <Button size="sm" icon={Plus} onClick={commands.addEmpty} data-repeats>
        Empty slot
      </Button>
      <ChapterMenu {...{ ramp, selection }} />
      <Segmented label="View" value={view === 'board' ? view : 'list'} onChange={setView} options={VIEWS} />
    </>
  )
}
