import { Check, MessageSquare, PencilLine, Send, Undo2, X, type LucideIcon } from 'lucide-react'
import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import type { Override } from '#core/override'
import { answerBy, isDecision, isOpenToAnswers, sameName, type EventKind } from '#core/review'
import { perform, type Standing } from '#core/standing'
import { putOverride } from '#project/edits/overrides'
import { itemKey } from '#project/project'
import { Button } from '../../kit/Button'
import { TextArea, TextField } from '../../kit/Field'
import { Row, Stack } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'
import { useCommand } from '../../kit/screenCommands'
import { useUnsentText } from '../../kit/unsentText'
import { editWithUndo } from '../../store/undoable'
import { LatestReplies } from './History'
import type { OnActed } from './QueueView'
import styles from './review.module.css'

/** The name that this browser signs with. It is typed, not authenticated, and belongs to no project. */
export const useSignature = create(persist(() => ({ name: '' }), { name: 'difficulty-studio:signature' }))

const ACTS: Record<EventKind, { label: string; done: string; icon: LucideIcon }> = {
  approved: { label: 'Approve', done: 'Approved', icon: Check },
  'changes-requested': { label: 'Request changes', done: 'Requested changes to', icon: PencilLine },
  rejected: { label: 'Reject', done: 'Rejected', icon: X },
  requested: { label: 'Request review', done: 'Requested a review of', icon: Send },
  withdrawn: { label: 'Withdraw', done: 'Withdrew the request for', icon: Undo2 },
  commented: { label: 'Comment', done: 'Commented on', icon: MessageSquare },
}

type Role = 'author' | 'reviewer'

interface ReviewFormProps {
  standing: Standing
  roles: readonly Role[]
  /** What an unsent comment is kept under. By default it is the item's key. */
  draftKey?: string
  /** Takes the override with its new event. By default it goes into the open project. */
  store?: (override: Override, report: string) => Promise<void>
  onActed?: OnActed
}

function actsOpenTo(roles: readonly Role[], { review }: Standing, name: string): EventKind[] {
  if (!review) return []
  const { status, request } = review
  const acts: EventKind[] = []
  const isAuthor = sameName(request?.by ?? '', name)
  if (roles.includes('reviewer') && isOpenToAnswers(review) && (status === 'requested' || !isAuthor))
    acts.push('approved', 'changes-requested', 'rejected')
  if (roles.includes('author') && status !== 'requested' && status !== 'approved') acts.push('requested')
  if (roles.includes('author') && request && status !== 'rejected') acts.push('withdrawn')
  if (roles.includes('reviewer')) acts.push('commented')
  return acts
}

/** What reviewers have said, a name, a comment, and whatever can be done to the review now. */
export function ReviewForm({ standing, roles, draftKey, store, onActed }: ReviewFormProps) {
  const { item, review } = standing
  const name = useSignature((signature) => signature.name)
  const [comment, setComment] = useState('')
  const reviewing = roles.includes('reviewer')
  useUnsentText(reviewing ? `comment/${draftKey ?? itemKey(item)}` : undefined, comment, setComment)
  const [refusal, setRefusal] = useState<{ cause: string | undefined; of: string }>()
  const storing = useRef(false)
  const acts = actsOpenTo(roles, standing, name)
  const deciding = acts.some(isDecision)
  const attempt = JSON.stringify([name, comment, standing.missing, standing.delta])

  async function record(kind: EventKind): Promise<void> {
    if (storing.current) return
    const done = perform(standing, { kind, by: name, comment, at: new Date().toISOString() })
    setRefusal(done.ok ? undefined : { cause: done.problems[0]?.cause, of: attempt })
    if (!done.ok) return
    const report = `${ACTS[kind].done} “${item.name}”`
    // At once, since the form may be gone before its next render, and the sent comment would be kept as unsent.
    flushSync(() => setComment(''))
    storing.current = true
    if (store) await store(done.value, report)
    else
      editWithUndo(`${ACTS[kind].label}: “${item.name}”`, (draft) => putOverride(draft, done.value), report)
    storing.current = false
    onActed?.(isDecision(kind))
  }
  const act = (kind: EventKind) => void record(kind)
  // The repeats of a held key would go on to decide the requests that follow.
  const decisionKey = { enabled: deciding, once: true }
  useCommand(ACTS.approved.label, () => act('approved'), { keys: 'shift+a', ...decisionKey })
  useCommand(ACTS['changes-requested'].label, () => act('changes-requested'), {
    keys: 'shift+c',
    ...decisionKey,
  })
  useCommand(ACTS.rejected.label, () => act('rejected'), { keys: 'shift+r', ...decisionKey })

  const given = review && answerBy(review, name)?.kind
  const labelOf = (kind: EventKind) =>
    kind === 'requested' && standing.override?.history?.some((event) => event.kind === kind)
      ? 'Resubmit'
      : ACTS[kind].label
  const leads = (kind: EventKind) =>
    kind === 'approved'
      ? standing.status === 'requested'
      : kind === 'requested' && !deciding && standing.missing.includes('approval')
  const buttonOf = (kind: EventKind) => (
    <Button
      key={kind}
      icon={ACTS[kind].icon}
      size={deciding && !isDecision(kind) ? 'sm' : undefined}
      variant={leads(kind) && reviewing ? 'primary' : 'secondary'}
      aria-pressed={kind === given || undefined}
      onClick={() => act(kind)}
    >
      {labelOf(kind)}
    </Button>
  )
  return (
    <Stack gap={2}>
      <LatestReplies standing={standing} />
      <TextField
        label="Your name"
        value={name}
        onChange={(typed) => useSignature.setState({ name: typed })}
      />
      {reviewing && <TextArea label="Comment" rows={2} value={comment} onChange={setComment} />}
      {deciding && <div className={styles.decisions}>{acts.filter(isDecision).map(buttonOf)}</div>}
      <Row wrap gap={1}>
        {acts.filter((kind) => !isDecision(kind)).map(buttonOf)}
      </Row>
      {refusal?.of === attempt && <Notice tone="error">{refusal.cause}</Notice>}
    </Stack>
  )
}
