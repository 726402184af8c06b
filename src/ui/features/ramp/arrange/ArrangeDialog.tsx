import { useMemo, useState, type ReactNode } from 'react'
import type { Shape } from '#core/arrange/fill'
import { arrangeProposal, fillProposal, proposedRamp, type Proposal } from '#core/arrange/outcome'
import { fillRequest, layoutOf, spareItems } from '#core/arrange/proposal'
import { rampFindings } from '#core/ramp/findings'
import { UNMEASURED } from '#core/ramp/pace'
import { slotName, type Ramp } from '#core/ramp/ramp'
import { count } from '#core/text'
import type { Edit } from '#project/edit'
import { changeSlots } from '#project/edits/tracks'
import { keyOf } from '#project/project'
import { tasksOf } from '#workers/pool'
import { CurveChart } from '../../../components/curve/CurveChart'
import { TierBadge } from '../../../components/TierBadge'
import { Button } from '../../../kit/Button'
import { Checkbox, Segmented } from '../../../kit/Choice'
import { DataTable } from '../../../kit/DataTable'
import { Dialog } from '../../../kit/Dialog'
import { NumberField } from '../../../kit/Field'
import { Row } from '../../../kit/Layout'
import { Notice } from '../../../kit/Notice'
import { Spinner } from '../../../kit/Progress'
import { afterPromotion } from '../../../store/promotion'
import { useStandings } from '../../../store/standings'
import { editWithUndo } from '../../../store/undoable'
import { useLiveTask, type TaskState, type Work } from '../../../store/useTask'

const tasks = tasksOf('arrange')

const MAX_LISTED = 200
const MAX_LENGTH = 10_000

interface Props {
  ramp: Ramp
  onClose: () => void
}

const isMeasured = ({ ranks }: Ramp) => !ranks.includes(UNMEASURED)

export function ArrangeDialog({ ramp, onClose }: Props) {
  const [smooth, setSmooth] = useState(false)
  const propose: Work<Proposal> = async ({ signal }) =>
    arrangeProposal(ramp, await tasks.run('propose', { layout: layoutOf(ramp), smooth }, { signal }))
  const task = useLiveTask(isMeasured(ramp) ? propose : undefined, [ramp, smooth])
  return (
    <ProposalDialog
      {...{ ramp, onClose, task }}
      verb="Arrange"
      description="Moves as few slots as it can. Pinned slots stay, and a chain of unlocks is kept."
    >
      <Checkbox label="Also avoid spikes and resets" checked={smooth} onChange={setSmooth} />
    </ProposalDialog>
  )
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
  const propose: Work<Proposal> = async ({ signal }) =>
    fillProposal(ramp, await tasks.run('fill', fillRequest(ramp, spare, length, shape), { signal }), length)
  const task = useLiveTask(isMeasured(ramp) ? propose : undefined, [ramp, spare, length, shape])
  return (
    <ProposalDialog
      {...{ ramp, onClose, task }}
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
  const after = useMemo(() => proposedRamp(ramp, placements), [ramp, placements])
  const findings = useMemo(() => rampFindings(after), [after])

  function apply(): void {
    const change: Edit = (draft) => changeSlots(draft, keyOf(track.game, track.id), () => after.track.slots)
    afterPromotion(change, (refused) => {
      if (refused.size === 0)
        editWithUndo(`${verb} a track`, change, `Changed ${count(changed.length, 'slot')}`)
    })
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
    </Dialog>
  )
}
