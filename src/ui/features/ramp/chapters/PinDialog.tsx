import { useMemo, useState } from 'react'
import { chapterTitle, hasChapters } from '#core/ramp/chapters'
import { likelyClosers, likelyGroup, slotColumns, slotGroups, unevenSpread } from '#core/ramp/columns'
import type { End } from '#core/ramp/pins'
import { slotName, withSlots, type Ramp } from '#core/ramp/ramp'
import { setPin } from '#core/ramp/slots'
import { count } from '#core/text'
import { Button } from '../../../kit/Button'
import { Segmented } from '../../../kit/Choice'
import { DataTable } from '../../../kit/DataTable'
import { Dialog } from '../../../kit/Dialog'
import { Select } from '../../../kit/Field'
import { Row } from '../../../kit/Layout'
import { Notice } from '../../../kit/Notice'
import { ChangeNotice } from '../ChangeNotice'
import { editSlots } from '../editSlots'

const MAX_LISTED = 200

const SIDES = [
  { value: 'first', label: 'First in its chapter' },
  { value: 'last', label: 'Last in its chapter' },
] as const

export function PinDialog({ ramp, onClose }: { ramp: Ramp; onClose: () => void }) {
  const { slots } = ramp.track
  const columns = useMemo(() => slotColumns(ramp), [ramp])
  const [chosen, setChosen] = useState<{ column?: string; group?: string }>(() => {
    const closers = likelyClosers(ramp)
    return { column: closers?.column.id, group: closers?.group.id }
  })
  const [side, setSide] = useState<End>('last')
  const column = columns.find(({ id }) => id === chosen.column) ?? columns[0]
  const groups = useMemo(() => (column ? slotGroups(ramp, column) : []), [ramp, column])
  const group = groups.find(({ id }) => id === chosen.group) ?? groups[0]
  const uneven = group && unevenSpread(ramp, group, side)
  const after = useMemo(
    () => (group ? withSlots(ramp, setPin(slots, group.ids, side)) : ramp),
    [ramp, slots, group, side],
  )
  const places = new Map(slots.map(({ id }, at) => [id, at]))
  const pinned = after.track.slots.flatMap(({ id }, at) =>
    group?.ids.has(id) ? { at, from: places.get(id)! } : [],
  )
  const named = count(pinned.length, 'slot')

  function chooseColumn(id: string): void {
    const offered = slotGroups(
      ramp,
      columns.find((one) => one.id === id)!,
    ).slice(0, MAX_LISTED)
    setChosen({ column: id, group: likelyGroup(ramp, offered, side)?.id })
  }
  function apply(): void {
    editSlots(ramp, `Pin ${named}`, after.track.slots, `Pinned ${named} ${side}.`)
    onClose()
  }
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!group} onClick={apply}>
        Pin {named}
      </Button>
    </>
  )
  return (
    <Dialog
      title="Pin by a column"
      description="Each slot with the value goes to one end of its chapter, and stays there through every move, Fill and Arrange."
      {...{ footer, onClose }}
    >
      {column && group ? (
        <>
          <Row gap={3} wrap align="flex-end">
            <Select
              label="Column"
              value={column.id}
              options={columns.map(({ id, label }) => ({ value: id, label }))}
              onChange={chooseColumn}
            />
            <Select
              label="Value"
              value={group.id}
              options={groups
                .slice(0, MAX_LISTED)
                .map(({ id, label, ids }) => ({ value: id, label: `${label} (${ids.size})` }))}
              onChange={(id) => setChosen({ column: column.id, group: id })}
            />
            <Segmented label="Pin as" value={side} onChange={setSide} options={SIDES} />
          </Row>
          {uneven && <Notice tone={hasChapters(ramp.chapters) ? 'info' : 'warning'}>{uneven}</Notice>}
          <DataTable
            label="Slots to pin"
            maxHeight={260}
            rows={pinned.slice(0, MAX_LISTED)}
            columns={[
              { header: 'Item', cell: ({ at }) => slotName(after, at) },
              { header: 'Chapter', cell: ({ at }) => chapterTitle({ name: after.track.slots[at]!.chapter }) },
              {
                header: 'Slot',
                cell: ({ at, from }) => (at === from ? `Stays at ${at + 1}` : `${from + 1} → ${at + 1}`),
              },
            ]}
          />
          <ChangeNotice before={ramp} after={after} />
        </>
      ) : (
        <Notice>This track has no items yet. Select slots in the list, and pin them in the Slot tab.</Notice>
      )}
    </Dialog>
  )
}
