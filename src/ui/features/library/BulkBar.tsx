import { ChevronDown, GitCompareArrows, ListPlus, Shapes, Tag, Trash2, X } from 'lucide-react'
import { useState } from 'react'
import { ITEM_CLASSES, type Item } from '#core/item'
import { capitalise, count } from '#core/text'
import type { Track } from '#core/track'
import { describeItem, removeItems } from '#project/edits/items'
import { addToTrack } from '#project/edits/tracks'
import { itemKey, keyOf } from '#project/project'
import { Button, IconButton } from '../../kit/Button'
import { TextField } from '../../kit/Field'
import { formatNumber } from '../../kit/format'
import { Row, Spacer, Stack } from '../../kit/Layout'
import { Menu, MenuItem } from '../../kit/Menu'
import { Popover } from '../../kit/Popover'
import { useShortcut } from '../../kit/shortcuts'
import { toast } from '../../kit/toast'
import { navigate } from '../../routing/router'
import { afterPromotion } from '../../store/promotion'
import { editWithUndo } from '../../store/undoable'
import { comparisonPath, MAX_COMPARED } from '../item/comparison'
import styles from './Library.module.css'
import type { Listing } from './useListing'

type Describe = (label: string, report: string, fields: (item: Item) => Partial<Item>) => void

export function BulkBar({ listing: { rubric, tracks, table } }: { listing: Listing }) {
  const items = table.selected.map(({ item }) => item)
  const [first, ...others] = items
  const these = count(items.length, rubric.noun)

  const describe: Describe = (label, report, fields) =>
    editWithUndo(
      `${label} ${these}`,
      (draft) => items.forEach((item) => describeItem(draft, itemKey(item), fields(item))),
      `${report} ${these}`,
    )

  function remove(): void {
    editWithUndo(`Delete ${these}`, (draft) => removeItems(draft, items.map(itemKey)), `Deleted ${these}`)
    table.clearSelection()
  }

  function appendTo(track: Track): void {
    const present = new Set(track.slots.map(({ itemId }) => itemId))
    const absent = items.map(({ id }) => id).filter((id) => !present.has(id))
    const key = keyOf(track.game, track.id)
    const there = items.length - absent.length
    afterPromotion(
      (draft) => addToTrack(draft, key, absent),
      (refused) => {
        const admitted = absent.filter((id) => !refused.has(id))
        const added = `${count(admitted.length, rubric.noun)} to “${track.title}”`
        editWithUndo(`Add ${added}`, (draft) => addToTrack(draft, key, admitted), `Added ${added}`)
        if (there > 0) toast(`Skipped ${formatNumber(there)} already on “${track.title}”.`, { tone: 'info' })
      },
    )
  }

  useShortcut('Delete', remove, { label: 'Delete the selected rows' })
  useShortcut('Escape', table.clearSelection, { label: 'Clear the selection' })
  return (
    <Row wrap gap={1} role="group" aria-label="Selection" className={styles.bulk}>
      <IconButton
        icon={X}
        size="sm"
        label="Clear the selection"
        keys="Escape"
        onClick={table.clearSelection}
      />
      <strong className="numeric">{formatNumber(items.length)} selected</strong>
      <Spacer />
      {first && others.length > 0 && others.length <= MAX_COMPARED && (
        <Button size="sm" icon={GitCompareArrows} onClick={() => navigate(comparisonPath(first, others))}>
          Compare
        </Button>
      )}
      {tracks.length > 0 && (
        <Menu
          trigger={
            <Button size="sm" icon={ListPlus}>
              Add to track <ChevronDown />
            </Button>
          }
        >
          {tracks.map((track) => (
            <MenuItem key={track.id} onSelect={() => appendTo(track)}>
              {track.title}
            </MenuItem>
          ))}
        </Menu>
      )}
      <TagPopover describe={describe} />
      <Menu
        trigger={
          <Button size="sm" icon={Shapes}>
            Class <ChevronDown />
          </Button>
        }
      >
        {ITEM_CLASSES.map((id) => (
          <MenuItem key={id} onSelect={() => describe('Reclassify', 'Reclassified', () => ({ class: id }))}>
            {capitalise(id)}
          </MenuItem>
        ))}
      </Menu>
      <Button size="sm" variant="danger" icon={Trash2} onClick={remove}>
        Delete
      </Button>
    </Row>
  )
}

function TagPopover({ describe }: { describe: Describe }) {
  const [open, setOpen] = useState(false)
  const [typed, setTyped] = useState('')
  const tag = typed.trim()
  function apply(add: boolean): void {
    if (add) describe('Tag', 'Tagged', ({ tags }) => ({ tags: tags.includes(tag) ? tags : [...tags, tag] }))
    else describe('Untag', 'Untagged', ({ tags }) => ({ tags: tags.filter((other) => other !== tag) }))
    setOpen(false)
  }
  return (
    <Popover
      label="Tag the selection"
      align="end"
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button size="sm" icon={Tag}>
          Tag
        </Button>
      }
    >
      <form
        onSubmit={(event) => {
          event.preventDefault()
          apply(true)
        }}
      >
        <Stack>
          <TextField label="Tag" value={typed} onChange={setTyped} />
          <Row justify="flex-end">
            <Button size="sm" disabled={!tag} onClick={() => apply(false)}>
              Remove tag
            </Button>
            <Button size="sm" variant="primary" type="submit" disabled={!tag}>
              Add tag
            </Button>
          </Row>
        </Stack>
      </form>
    </Popover>
  )
}
