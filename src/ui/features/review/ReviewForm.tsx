import { Check, MessageSquare, PencilLine, Send, Undo2, X, type LucideIcon } from 'lucide-react'
import { useState } from 'react'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { Override } from '#core/override'
import { isDecision, type EventKind } from '#core/review'
import { perform, type Standing } from '#core/standing'
import { putOverride } from '#project/edits/overrides'
import { itemKey } from '#project/project'
import { Button } from '../../kit/Button'
import { TextArea, TextField } from '../../kit/Field'
import { Row, Stack } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'
import { useCommand } from '../../kit/screenCommands'
import { useUnsentText } from '../../kit/unsentText'
import { edit } from '../../store/project'
import styles from './review.module.css'

/** The name that this browser signs with. It is typed, not authenticated, and belongs to no project. */
export const useSignature = create(persist(() => ({ name: '' }), { name: 'difficulty-studio:signature' }))

const ACTS: Record<EventKind, { label: string; icon: LucideIcon }> = {
  approved: { label: 'Approve', icon: Check },
  'changes-requested': { label: 'Request changes', icon: PencilLine },
  rejected: { label: 'Reject', icon: X },
  requested: { label: 'Request review', icon: Send },
  withdrawn: { label: 'Withdraw', icon: Undo2 },
  commented: { label: 'Comment', icon: MessageSquare },
}

type Role = 'author' | 'reviewer'

interface ReviewFormProps {
  standing: Standing
  roles: readonly Role[]
  /** Takes the override with its new event. By default it goes into the open project. */
  onAct?: (override: Override, label: string) => void
}

function record(override: Override, label: string): void {
  edit(label, (draft) => putOverride(draft, override))
}

function actsOpenTo(roles: readonly Role[], { status, review }: Standing): EventKind[] {
  const acts: EventKind[] = []
  if (roles.includes('reviewer') && status === 'requested')
    acts.push('approved', 'changes-requested', 'rejected')
  if (roles.includes('author') && status !== 'requested' && status !== 'approved') acts.push('requested')
  if (roles.includes('author') && review?.request && status !== 'rejected') acts.push('withdrawn')
  if (roles.includes('reviewer')) acts.push('commented')
  return acts
}

/** A name, a comment, and whatever can be done to the review now. */
export function ReviewForm({ standing, roles, onAct = record }: ReviewFormProps) {
  const name = useSignature((signature) => signature.name)
  const [comment, setComment] = useState('')
  useUnsentText(
    roles.includes('reviewer') ? `comment/${itemKey(standing.item)}` : undefined,
    comment,
    setComment,
  )
  const [refusal, setRefusal] = useState<{ cause: string | undefined; of: string }>()
  const acts = actsOpenTo(roles, standing)
  const deciding = acts.some(isDecision)
  const attempt = JSON.stringify([name, comment, standing.missing])

  function act(kind: EventKind): void {
    const done = perform(standing, { kind, by: name, comment, at: new Date().toISOString() })
    setRefusal(done.ok ? undefined : { cause: done.problems[0]?.cause, of: attempt })
    if (!done.ok) return
    setComment('')
    onAct(done.value, `${ACTS[kind].label}: “${standing.item.name}”`)
  }
  useCommand('Approve', () => act('approved'), { keys: 'shift+a', enabled: deciding })
  useCommand('Request changes', () => act('changes-requested'), { keys: 'shift+c', enabled: deciding })
  useCommand('Reject', () => act('rejected'), { keys: 'shift+r', enabled: deciding })

  const labelOf = (kind: EventKind) =>
    kind === 'requested' && standing.status !== 'draft' ? 'Resubmit' : ACTS[kind].label
  const leads = (kind: EventKind) =>
    kind === 'approved' || (kind === 'requested' && standing.missing.includes('approval'))
  const buttonOf = (kind: EventKind) => (
    <Button
      key={kind}
      icon={ACTS[kind].icon}
      size={deciding && !isDecision(kind) ? 'sm' : undefined}
      variant={leads(kind) && roles.includes('reviewer') ? 'primary' : 'secondary'}
      onClick={() => act(kind)}
    >
      {labelOf(kind)}
    </Button>
  )
  return (
    <Stack gap={2}>
      <TextField
        label="Your name"
        value={name}
        onChange={(typed) => useSignature.setState({ name: typed })}
      />
      {roles.includes('reviewer') && (
        <TextArea label="Comment" rows={2} value={comment} onChange={setComment} />
      )}
      {deciding && <div className={styles.decisions}>{acts.filter(isDecision).map(buttonOf)}</div>}
      <Row wrap gap={1}>
        {acts.filter((kind) => !isDecision(kind)).map(buttonOf)}
      </Row>
      {refusal?.of === attempt && <Notice tone="error">{refusal.cause}</Notice>}
    </Stack>
  )
}
