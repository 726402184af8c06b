import { useMemo, useState, type ReactNode } from 'react'
import type { Placement, Shape } from '#core/arrange/fill'
import { fillRequest, layoutOf, placedSlots, spareItems } from '#core/arrange/proposal'
import { rampFindings } from '#core/ramp/findings'
import { UNMEASURED } from '#core/ramp/pace'
import { slotName, withSlots, type Ramp } from '#core/ramp/ramp'
import { count } from '#core/text'
import { changeSlots } from '#project/edits/tracks'
import { keyOf } from '#project/project'
import { tasksOf } from '#workers/pool'
import { CurveChart } from '../../components/curve/CurveChart'
import { TierBadge } from '../../components/TierBadge'
import { Button } from '../../kit/Button'
import { Checkbox, Segmented } from '../../kit/Choice'
import { DataTable } from '../../kit/DataTable'
import { Dialog } from '../../kit/Dialog'
import { NumberField } from '../../kit/Field'
import { Row, Stack } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'
import { Spinner } from '../../kit/Progress'
import { useStandings } from '../../store/standings'
import { editWithUndo } from '../../store/undoable'
import { useLiveTask, type TaskState } from '../../store/useTask'

const tasks = tasksOf('arrange')

const MAX_LISTED = 200
const MAX_LENGTH = 10_000
const UNDECIDED =
  'The search ran out before it found an order or ruled one out. Unpin some slots, and try again.'
const PINS_AT_FAULT = 'No valid order exists with the pinned slots where they are. Unpin some, and try again.'

interface Props {
  ramp: Ramp
  onClose: () => void
}

/** What a search found, in words. With `placements`, it can be applied; `changed` are positions in them. */
interface Proposal {
  summary: string
  failed?: boolean
  placements?: Placement[]
  changed?: number[]
}

export function ArrangeDialog({ ramp, onClose }: Props) {
  const [smooth, setSmooth] = useState(false)
  const task = useLiveTask<Proposal>(
    ramp.ranks.includes(UNMEASURED)
      ? undefined
      : async ({ signal }) => {
          const found = await tasks.run('propose', { layout: layoutOf(ramp), smooth }, { signal })
          if (found.verdict === 'undecided') return { summary: UNDECIDED, failed: true }
          if (found.verdict === 'none')
            return { summary: found.pinsAtFault ? PINS_AT_FAULT : missingTier(ramp), failed: true }
          if (found.moved.length === 0)
            return { summary: 'This order is already valid, so nothing needs to move.' }
          const moved = new Set(found.moved)
          const proof = found.fewest
            ? 'No order takes fewer moves.'
            : 'The search ran out, so fewer moves may do.'
          return {
            summary: `Moving ${count(moved.size, 'slot')} gives a valid order. ${proof}`,
            placements: found.order.map((from) => ({ from })),
            changed: found.order.flatMap((from, to) => (moved.has(from) ? [to] : [])),
          }
        },
    [ramp, smooth],
  )
  return (
    <ProposalDialog
      ramp={ramp}
      onClose={onClose}
      task={task}
      verb="Arrange"
      description="Moves as few slots as it can. Pinned slots stay, and a chain of unlocks is kept."
    >
      <Checkbox label="Also avoid spikes and resets" checked={smooth} onChange={setSmooth} />
    </ProposalDialog>
  )
}

/** With nothing pinned, only a gap in the ladder stands in the way of the sorted order. */
function missingTier({ ranks, rubric }: Ramp): string {
  const held = new Set(ranks)
  const gap = rubric.ladder.findLast((_, rank) => !held.has(rank) && held.has(rank + 1))
  return `No valid order exists: the track has no ${gap?.label} slot to climb through. Add one, or use Fill.`
}

export function FillDialog({ ramp, onClose }: Props) {
  const { slots } = ramp.track
  const { noun } = ramp.rubric
  const library = useStandings(ramp.track.game)
  const spare = useMemo(() => spareItems(ramp, library), [ramp, library])
  const [shape, setShape] = useState<Shape>('steady')
  const [length, setLength] = useState(() =>
    slots.some(({ itemId }) => !itemId) ? slots.length : Math.max(12, slots.length + 4),
  )
  const task = useLiveTask<Proposal>(
    ramp.ranks.includes(UNMEASURED)
      ? undefined
      : async ({ signal }) => {
          const placements = await tasks.run('fill', fillRequest(ramp, spare, length, shape), { signal })
          if (placements === 'undecided') return { summary: UNDECIDED, failed: true }
          if (placements === 'none')
            return { summary: `No valid order exists with these ${noun}s and pins.`, failed: true }
          const changed = placements.flatMap(({ from, itemId }, to) =>
            itemId !== undefined || from !== to ? [to] : [],
          )
          const added = placements.filter(({ itemId }) => itemId !== undefined).length
          const vacant = placements.filter(({ from = -1, itemId }) => !itemId && !slots[from]?.itemId).length
          const short = length - placements.length + vacant
          const lack = short > 0 ? ` The library has nothing that fits ${count(short, 'more slot')}.` : ''
          if (changed.length === 0) return { summary: `There is nothing to add.${lack}` }
          const finale =
            slots.at(-1)?.pinned && placements.length > slots.length
              ? ` “${slotName(ramp, slots.length - 1)}” is pinned to slot ${slots.length}, so it is no longer last.`
              : ''
          return {
            summary: `Adds ${count(added, noun)}, in a valid order.${lack}${finale}`,
            placements,
            changed,
          }
        },
    [ramp, spare, length, shape],
  )
  return (
    <ProposalDialog
      ramp={ramp}
      onClose={onClose}
      task={task}
      verb="Fill"
      description={`Draws on ${count(spare.length, `unused ${noun}`)}, meets the targets of empty slots, and orders all but pinned slots toward a shape.`}
    >
      <Row gap={4} wrap>
        <Segmented
          label="Shape"
          value={shape}
          onChange={setShape}
          options={[
            { value: 'steady', label: 'Steady' },
            { value: 'saw-tooth', label: 'Saw-tooth' },
          ]}
        />
        <NumberField
          inline
          integer
          label="Slots in all"
          min={Math.max(1, slots.length)}
          max={MAX_LENGTH}
          value={length}
          onChange={setLength}
        />
      </Row>
    </ProposalDialog>
  )
}

interface ProposalDialogProps extends Props {
  verb: string
  description: string
  task: TaskState<Proposal>
  children: ReactNode
}

function ProposalDialog({
  ramp,
  onClose,
  verb,
  description,
  task: { result, running, error },
  children,
}: ProposalDialogProps) {
  const { track } = ramp
  const { placements, changed = [] } = result ?? {}
  const after = useMemo(
    () =>
      placements?.every(({ from = 0 }) => from < Math.max(1, ramp.track.slots.length))
        ? withSlots(ramp, placedSlots(ramp.track.slots, placements))
        : ramp,
    [ramp, placements],
  )
  const findings = useMemo(() => rampFindings(after), [after])

  function apply(): void {
    const key = keyOf(track.game, track.id)
    editWithUndo(
      `${verb} a track`,
      (draft) => changeSlots(draft, key, () => after.track.slots),
      `Changed ${count(changed.length, 'slot')}`,
    )
    onClose()
  }
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={running || after === ramp} onClick={apply}>
        Apply
      </Button>
    </>
  )
  const origin = (to: number) => {
    const { from, itemId } = placements?.[to] ?? {}
    return itemId === undefined ? `Slot ${(from ?? 0) + 1}` : 'The library'
  }
  return (
    <Dialog
      title={`${verb} “${track.title}”`}
      description={description}
      size="lg"
      onClose={onClose}
      footer={footer}
    >
      <Stack gap={4}>
        {children}
        {error && <Notice tone="error">{error}</Notice>}
        {!error && (running || !result) && (
          <Spinner label={running ? 'Searching…' : 'Waiting for the measurements…'} />
        )}
        {result && !running && <Notice tone={result.failed ? 'warning' : 'success'}>{result.summary}</Notice>}
        <CurveChart
          bare
          title={after === ramp ? 'As it is' : 'As proposed'}
          height={180}
          ramp={after}
          findings={findings}
          selected={new Set(changed.map((to) => after.track.slots[to]?.id ?? ''))}
        />
        {after !== ramp && (
          <DataTable
            label="Changes"
            maxHeight={170}
            rows={changed.slice(0, MAX_LISTED)}
            columns={[
              { header: 'Item', cell: (to) => slotName(after, to) },
              {
                header: 'Tier',
                cell: (to) => (
                  <TierBadge ladder={ramp.rubric.ladder} tier={after.standings[to]?.effectiveTier} />
                ),
              },
              { header: 'From', cell: origin },
              { header: 'To', cell: (to) => `Slot ${to + 1}` },
            ]}
          />
        )}
      </Stack>
    </Dialog>
  )
}
