import { ScrollText, Trash2 } from 'lucide-react'
import { useState } from 'react'
import type { Override } from '#core/override'
import { isUndecided, type Standing } from '#core/standing'
import {
  addEvidence,
  reclassifyAsHybrid,
  removeEvidence,
  removeOverride,
  setOverride,
} from '#project/edits/overrides'
import { itemKey } from '#project/project'
import { TierBadge } from '../../components/TierBadge'
import { Button, IconButton, LinkButton } from '../../kit/Button'
import { optionsOf, Select, TextArea } from '../../kit/Field'
import { Panel, Row, Stack } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'
import { traceOf } from '../../store/measurements'
import { edit } from '../../store/project'
import { editWithUndo } from '../../store/undoable'
import { useTask } from '../../store/useTask'
import { EvidenceList } from './EvidenceList'
import { requestPath } from './paths'
import styles from './review.module.css'
import { ReviewForm } from './ReviewForm'
import { EffectNotice, StatusBadge } from './Status'

const WRITTEN = 'Evidence note'
const TRACE = 'Solver trace'
const MAX_TRACE_CHARS = 40_000

/** The author's side of an override. It asks for what this move of tiers needs, and no more. */
export function OverridePanel({ standing }: { standing: Standing }) {
  const { item, rubric, measuredTier, override } = standing
  const key = itemKey(item)
  if (measuredTier === undefined && !isUndecided(standing.rating) && !override) return null

  const remove = () =>
    editWithUndo('Remove an override', (draft) => removeOverride(draft, key), 'Removed the override')
  const claim = (tier: string) =>
    tier ? edit('Override a tier', (draft) => setOverride(draft, key, { tier })) : remove()
  const tiers = [{ value: '', label: 'As measured' }, ...optionsOf(rubric.ladder)]
  if (override && !tiers.some(({ value }) => value === override.tier))
    tiers.push({ value: override.tier, label: override.tier })
  const actions = override && (
    <>
      <StatusBadge standing={standing} />
      <IconButton size="sm" icon={Trash2} label="Remove the override" onClick={remove} />
    </>
  )
  return (
    <Panel title="Override" actions={actions}>
      <div className={styles.tiers}>
        <span>Measured tier</span>
        <span>
          <TierBadge ladder={rubric.ladder} tier={measuredTier} />
        </span>
        <Select label="Authored tier" value={override?.tier ?? ''} options={tiers} onChange={claim} />
      </div>
      {override && <Claim key={key} standing={standing} override={override} />}
    </Panel>
  )
}

function Claim({ standing, override }: { standing: Standing; override: Override }) {
  const { item, required, missing, status } = standing
  const key = itemKey(item)
  const [volunteered, setVolunteered] = useState(false)
  const reviewed = volunteered || required.includes('approval') || Boolean(override.history?.length)
  const write = (note: string) =>
    edit('Write an override’s note', (draft) => setOverride(draft, key, { note }), { group: `note ${key}` })
  const reclassify = () => edit('Reclassify as hybrid', (draft) => reclassifyAsHybrid(draft, key))
  return (
    <>
      <TextArea
        label="Note"
        rows={3}
        placeholder="Why does the measurement mislead?"
        value={override.note}
        onChange={write}
      />
      {(reviewed || required.includes('evidence') || Boolean(override.evidence?.length)) && (
        <EvidenceFields standing={standing} override={override} />
      )}
      <EffectNotice standing={standing} />
      {missing.includes('reclassification') && <Button onClick={reclassify}>Reclassify as hybrid</Button>}
      {reviewed ? (
        <ReviewForm standing={standing} roles={['author']} />
      ) : (
        <Button onClick={() => setVolunteered(true)}>Add evidence, or ask for a review</Button>
      )}
      {Boolean(override.history?.length) && (
        <LinkButton href={requestPath(item)}>
          {status === 'requested' ? 'Open or send the request' : 'Open the review'}
        </LinkButton>
      )}
    </>
  )
}

function EvidenceFields({
  standing: { item, rubric, required },
  override: { evidence = [] },
}: {
  standing: Standing
  override: Override
}) {
  const key = itemKey(item)
  const tracing = useTask<string>()
  const write = (text: string) =>
    edit(
      'Write evidence',
      (draft) =>
        text ? addEvidence(draft, key, { title: WRITTEN, text }) : removeEvidence(draft, key, WRITTEN),
      { group: `evidence ${key}` },
    )

  async function attachTrace(): Promise<void> {
    const trace = await tracing.start((options) => traceOf(rubric, item.content, options))
    if (trace === undefined) return
    const text =
      trace.length > MAX_TRACE_CHARS ? `${trace.slice(0, MAX_TRACE_CHARS)}\n(The rest is left out.)` : trace
    edit('Attach the solver’s trace', (draft) => addEvidence(draft, key, { title: TRACE, text }))
  }
  return (
    <Stack gap={2}>
      <TextArea
        label={required.includes('evidence') ? 'Evidence' : 'Evidence (optional)'}
        rows={3}
        placeholder="What players did, or what the trace shows"
        value={evidence.find(({ title }) => title === WRITTEN)?.text ?? ''}
        onChange={write}
      />
      <EvidenceList
        evidence={evidence.filter(({ title }) => title !== WRITTEN)}
        onRemove={(title) => edit('Remove evidence', (draft) => removeEvidence(draft, key, title))}
      />
      <Row>
        <Button size="sm" icon={ScrollText} onClick={() => void attachTrace()}>
          {tracing.running ? 'Tracing…' : 'Attach the solver’s trace'}
        </Button>
      </Row>
      {tracing.error && <Notice tone="error">{tracing.error}</Notice>}
    </Stack>
  )
}
