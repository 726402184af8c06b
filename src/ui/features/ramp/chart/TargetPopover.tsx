import { PenLine, Target } from 'lucide-react'
import { memo, useMemo, useState } from 'react'
import type { Ramp } from '#core/ramp/ramp'
import type { TargetCurve, TargetMeasure } from '#core/target-curve'
import { actualsOf } from '#core/target-departures'
import { drawnCurve, fittedPoints, withMeasure } from '#core/target-points'
import { count } from '#core/text'
import { targetColumns } from '#imports/target-columns'
import { setTargetCurve } from '#project/edits/target-curves'
import { observedIn } from '#project/observed'
import { itemsOf } from '#project/project'
import { targetCurveOf, targetsOf } from '#project/target-curves'
import { Button } from '../../../kit/Button'
import { Segmented } from '../../../kit/Choice'
import { Select } from '../../../kit/Field'
import { Row, Stack } from '../../../kit/Layout'
import { Popover } from '../../../kit/Popover'
import { useCommand } from '../../../kit/screenCommands'
import { edit, useProject } from '../../../store/project'
import { editWithUndo } from '../../../store/undoable'
import styles from './chart.module.css'
import { DepartureTable } from './Departures'
import { NotationSelect } from './NotationSelect'

interface TargetPopoverProps {
  ramp: Ramp
  onSelect: (slot: number) => void
  onDraw: () => void
}

const MEASURES = [
  { value: 'score', label: 'Scores' },
  { value: 'winRate', label: 'Win rates' },
] as const
const COLUMN = 'column:'

/** Where a track's target curve comes from, and how far the track is from it. */
export const TargetPopover = memo(function TargetPopover({ ramp, onSelect, onDraw }: TargetPopoverProps) {
  const [open, setOpen] = useState(false)
  const isEmpty = ramp.track.slots.length === 0
  useCommand('Set the target curve', () => setOpen(true), { keys: 't', enabled: !isEmpty })
  return (
    <Popover
      label="Target curve"
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button size="sm" variant="ghost" icon={Target} disabled={isEmpty}>
          Target curve
        </Button>
      }
    >
      <TargetSettings
        ramp={ramp}
        onSelect={(slot) => {
          setOpen(false)
          onSelect(slot)
        }}
        onDraw={() => {
          setOpen(false)
          onDraw()
        }}
      />
    </Popover>
  )
})

function TargetSettings({ ramp, onSelect, onDraw }: TargetPopoverProps) {
  const project = useProject()
  const { track, rubric } = ramp
  const { items } = project
  const curve = targetCurveOf(project, track)
  const columns = useMemo(
    () => targetColumns(rubric.game, itemsOf({ items }, track.game)),
    [rubric, items, track.game],
  )
  const used = curve?.source === 'column' ? curve.column : undefined
  const headers = new Set([...columns.map(({ column }) => column), ...(used === undefined ? [] : [used])])
  const targets = targetsOf(project, track)
  const unaimed = track.slots.filter(
    ({ itemId }, at) => itemId !== undefined && targets?.values[at] === undefined,
  )

  function set(next: TargetCurve | undefined): void {
    const label = next ? 'Set the target curve' : 'Remove the target curve'
    const losesPoints = curve?.source === 'drawn' && next?.source !== 'drawn'
    if (losesPoints)
      editWithUndo(label, (draft) => setTargetCurve(draft, track, next), 'Removed the drawn curve')
    else edit(label, (draft) => setTargetCurve(draft, track, next))
  }

  function firstDraft(measure: TargetMeasure): TargetCurve {
    const values = targets?.values ?? actualsOf(ramp, measure, observedIn(project, track.game)?.byItem)
    return drawnCurve(measure, fittedPoints(measure, values, track.slots), track.slots)
  }

  function chooseSource(source: string): void {
    if (source === 'drawn') return set(firstDraft(curve?.measure ?? 'score'))
    const { column, measure } = columns.find((each) => COLUMN + each.column === source) ?? {}
    set(column !== undefined && measure ? { schemaVersion: 1, measure, source: 'column', column } : undefined)
  }

  function draw(measure?: TargetMeasure): void {
    if (measure) set(firstDraft(measure))
    onDraw()
  }

  return (
    <Stack className={styles.settings}>
      {!curve && (
        <>
          <p className="muted small">
            Say how hard each slot is meant to be, and see which are furthest from that.
          </p>
          <Row>
            {MEASURES.map(({ value, label }) => (
              <Button key={value} icon={PenLine} onClick={() => draw(value)}>
                Draw {label.toLowerCase()}
              </Button>
            ))}
          </Row>
        </>
      )}
      {(curve || headers.size > 0) && (
        <Select
          label="Source"
          value={used === undefined ? (curve?.source ?? 'none') : COLUMN + used}
          onChange={chooseSource}
          hint={
            used !== undefined && unaimed.length > 0
              ? `No target for ${count(unaimed.length, 'slot')}, where the cell is empty, text or out of range.`
              : undefined
          }
          options={[
            { value: 'none', label: curve ? 'No target curve' : 'Take it from a column…' },
            ...[...headers].map((header) => ({ value: COLUMN + header, label: `The column “${header}”` })),
            { value: 'drawn', label: 'Drawn on the chart' },
          ]}
        />
      )}
      {curve && (
        <Row justify="space-between">
          <Segmented
            label="What the targets are"
            value={curve.measure}
            options={MEASURES}
            onChange={(measure) => set(withMeasure(curve, measure))}
          />
          {curve.source === 'drawn' && (
            <Button icon={PenLine} onClick={() => draw()}>
              Edit points
            </Button>
          )}
        </Row>
      )}
      {curve?.source === 'column' && <NotationSelect ramp={ramp} curve={curve} onChange={set} />}
      <DepartureTable ramp={ramp} onSelect={onSelect} />
    </Stack>
  )
}
