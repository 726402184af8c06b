import { Paperclip } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { Link } from 'wouter'
import { sameJson } from '#core/json'
import { count } from '#core/text'
import { addEvidence, draftOverride } from '#project/edits/overrides'
import { itemKey } from '#project/project'
import { Button } from '#ui/kit/Button'
import { Dialog } from '#ui/kit/Dialog'
import { optionsOf, Select, TextArea } from '#ui/kit/Field'
import { Stack } from '#ui/kit/Layout'
import { Notice } from '#ui/kit/Notice'
import { paths } from '#ui/routing/paths'
import { edit, useProject } from '#ui/store/project'
import { beatsSolver, evidenceOf } from '../../../engine/editing/runs'
import { setBestKnownSolution } from '../../../project/edits'
import type { OpenLevel } from '../useOpenLevel'
import type { Run } from './useRun'

export function Outcome({ level, run }: { level: OpenLevel; run: Run }) {
  const { status } = run.play
  if (status === 'playing') return null
  if (status === 'won') return <Win level={level} run={run} />
  return (
    <Notice tone="error" title={status === 'detected' ? 'You were seen' : 'You caused a paradox'}>
      Undo the last action, or restart.
    </Notice>
  )
}

function Win({ level, run: { play, shown } }: { level: OpenLevel; run: Run }) {
  const { item, rating, scene } = level
  const { actions } = play
  const kept = sameJson(scene.pack.level.bestKnownSolution, actions)
  const worthKeeping = !kept && rating !== undefined && beatsSolver(actions.length, rating)
  // Once only, so that undoing it holds.
  const offered = useRef(false)
  useEffect(() => {
    if (!worthKeeping || offered.current) return
    offered.current = true
    edit('Keep the winning run', (draft) => setBestKnownSolution(draft, item.id, actions))
  }, [worthKeeping, item.id, actions])

  const best = rating?.detail?.solution.length
  const comparison =
    best === actions.length ? 'No shorter way is known.' : best && `The solver needs ${best}.`
  return (
    <Notice tone="success" title={`Won in ${count(actions.length, 'action')}`}>
      <Stack gap={2} style={{ alignItems: 'start' }}>
        {kept ? 'This run is kept as the best known solution.' : comparison}
        {!shown && <Attach level={level} evidence={evidenceOf(play, item.name)} />}
      </Stack>
    </Notice>
  )
}

interface AttachProps {
  level: OpenLevel
  evidence: ReturnType<typeof evidenceOf>
}

function Attach({ level, evidence }: AttachProps) {
  const key = itemKey(level.item)
  const record = useProject((project) => project.overrides.get(key))
  const override = record?.removed ? undefined : record
  const [claiming, setClaiming] = useState(false)
  const attach = () => edit('Attach a winning run', (draft) => addEvidence(draft, key, evidence))
  if (override?.evidence?.some(({ text }) => text === evidence.text)) {
    return <Link href={paths.item(level.item)}>Attached to the override as evidence</Link>
  }
  return (
    <>
      <Button size="sm" icon={Paperclip} onClick={override ? attach : () => setClaiming(true)}>
        Attach as evidence
      </Button>
      {claiming && <ClaimDialog level={level} evidence={evidence} onClose={() => setClaiming(false)} />}
    </>
  )
}

function ClaimDialog({
  level: { item, rubric, rating },
  evidence,
  onClose,
}: AttachProps & { onClose: () => void }) {
  const tiers = optionsOf(rubric.ladder.filter(({ id }) => id !== rating?.tier))
  const [tier, setTier] = useState(tiers[0]!.value)
  const [note, setNote] = useState('')
  function claim() {
    edit('Override the tier', (draft) => draftOverride(draft, itemKey(item), { tier, note, evidence }))
    onClose()
  }
  return (
    <Dialog
      size="sm"
      title="Override the tier"
      description="Evidence belongs to an override, and this level has none yet."
      onClose={onClose}
      footer={
        <Button variant="primary" disabled={note.trim() === ''} onClick={claim}>
          Override and attach
        </Button>
      }
    >
      <Stack>
        <Select label="It plays as" value={tier} options={tiers} onChange={setTier} />
        <TextArea label="Note" hint="Why the measured tier misleads." value={note} onChange={setNote} />
      </Stack>
    </Dialog>
  )
}
