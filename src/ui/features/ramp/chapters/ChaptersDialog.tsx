import { useMemo, useState } from 'react'
import { gatherChapters, splitChapters, withChapters } from '#core/ramp/chapter-edits'
import { chapterSources } from '#core/ramp/chapter-sources'
import { chaptersOf, chapterTitle, hasChapters } from '#core/ramp/chapters'
import { slotName, withSlots, type Ramp } from '#core/ramp/ramp'
import { count } from '#core/text'
import { Button } from '../../../kit/Button'
import { Checkbox } from '../../../kit/Choice'
import { DataTable } from '../../../kit/DataTable'
import { Dialog } from '../../../kit/Dialog'
import { NumberField, Select } from '../../../kit/Field'
import { Row } from '../../../kit/Layout'
import { ChangeNotice } from '../ChangeNotice'
import { editSlots } from '../editSlots'

const MAX_LISTED = 200

export function ChaptersDialog({ ramp, onClose }: { ramp: Ramp; onClose: () => void }) {
  const { slots } = ramp.track
  const sources = useMemo(() => chapterSources(ramp), [ramp])
  const [chosen, setChosen] = useState<string>()
  const source = sources.find(({ id }) => id === chosen) ?? sources[0]!
  const [length, setLength] = useState(10)
  const [gather, setGather] = useState(true)
  const named = useMemo(() => withChapters(slots, source.names(length)), [slots, source, length])
  const split = useMemo(() => splitChapters(chaptersOf(named)), [named])
  const after = useMemo(
    () => withSlots(ramp, gather && split.length > 0 ? gatherChapters(named) : named),
    [ramp, named, split, gather],
  )
  const made = hasChapters(after.chapters) ? count(after.chapters.length, 'chapter') : 'no chapters'

  function apply(): void {
    editSlots(ramp, 'Make chapters', after.track.slots, `The track now has ${made}.`)
    onClose()
  }
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={after.track.slots.every((slot, at) => slot === slots[at])}
        onClick={apply}
      >
        Apply
      </Button>
    </>
  )
  return (
    <Dialog
      title="Make chapters"
      description={`This gives the track ${made}${hasChapters(ramp.chapters) ? ', in place of its present ones' : ''}.`}
      {...{ footer, onClose }}
    >
      <Row gap={4} wrap align="flex-end">
        <Select
          label="From"
          value={source.id}
          options={sources.map(({ id, label }) => ({ value: id, label }))}
          onChange={setChosen}
        />
        {source.id === 'length' && (
          <NumberField integer min={1} label="Slots in each" value={length} onChange={setLength} />
        )}
      </Row>
      {split.length > 0 && (
        <Checkbox
          label="Bring each chapter’s slots together"
          hint={`The slots of “${split[0]}”${split.length > 1 ? ` and ${count(split.length - 1, 'other')}` : ''} lie apart, so this moves them.`}
          checked={gather}
          onChange={setGather}
        />
      )}
      <DataTable
        label="Chapters"
        maxHeight={260}
        rows={after.chapters.slice(0, MAX_LISTED)}
        columns={[
          { header: 'Chapter', cell: chapterTitle },
          { header: 'Slots', cell: ({ start, end }) => (end - start > 1 ? `${start + 1}–${end}` : end) },
          { header: 'Opens with', cell: ({ start }) => slotName(after, start) },
          { header: 'Ends with', cell: ({ end }) => slotName(after, end - 1) },
        ]}
      />
      <ChangeNotice before={ramp} after={after} />
    </Dialog>
  )
}
