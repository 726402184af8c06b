import { Download } from 'lucide-react'
import { makeJson } from '#core/json'
import { describeProblem } from '#core/result'
import { count } from '#core/text'
import { answerTo, requestsIn } from '#project/review/inbox'
import { Button, LinkButton } from '../../kit/Button'
import { formatNumber } from '../../kit/format'
import { Notice, ProblemList } from '../../kit/Notice'
import { toast } from '../../kit/toast'
import { download } from '../../kit/transfer'
import { usePath } from '../../routing/router'
import type { UnreadRow } from '../../storage/reviewInbox'
import { discardUnread, restoreUnread, useInbox } from '../../store/inbox'
import { useProject } from '../../store/project'
import { pendingDecisions } from './deliveries'
import { DECISIONS_PATH, RECEIVED_PATH } from './paths'

/** What could not be opened or kept, and what waits on the other review screens. */
export function InboxNotices() {
  const { inbox, unread, delivery, fault, unsaved } = useInbox()
  const project = useProject()
  const path = usePath()
  if (!inbox) return null
  const arrived = path === RECEIVED_PATH && delivery?.packets.some(({ kind }) => kind === 'decision')
  const requests = path === RECEIVED_PATH ? [] : requestsIn(inbox)
  const decisions = path === DECISIONS_PATH ? 0 : pendingDecisions(inbox, project).length
  const link = (href: string, label: string) => (
    <LinkButton size="sm" href={href}>
      {label}
    </LinkButton>
  )
  return (
    <>
      <ProblemList title="These could not be opened" problems={delivery?.problems ?? []} />
      {fault && (
        <Notice tone="warning">
          {fault}{' '}
          {unsaved.length > 0
            ? 'What you opened and answered lasts only until a reload, so send your decisions back first.'
            : 'Any requests and decisions that it holds cannot be listed.'}
        </Notice>
      )}
      {unread.length > 0 && <UnreadNotice rows={unread} />}
      {decisions > 0 && (
        <Notice actions={link(DECISIONS_PATH, 'Preview and merge')}>
          {count(decisions, 'decision has', 'decisions have')} come back, and will count once merged.
        </Notice>
      )}
      {arrived && decisions === 0 && (
        <Notice actions={link(DECISIONS_PATH, 'See why')}>
          What you opened also holds decisions, but none that can be merged into this project.
        </Notice>
      )}
      {requests.length > 0 && (
        <Notice tone="neutral" actions={link(RECEIVED_PATH, 'Open received requests')}>
          This browser holds {count(requests.length, 'received request')},{' '}
          {formatNumber(requests.filter(answerTo).length)} with a reply.
        </Notice>
      )}
    </>
  )
}

function UnreadNotice({ rows }: { rows: readonly UnreadRow[] }) {
  const what = count(rows.length, 'stored review')
  const save = () =>
    download('damaged-reviews.json', makeJson(rows.map(({ value }) => value)), 'application/json')
  async function discard(): Promise<void> {
    await discardUnread(rows)
    toast(`Discarded ${what}`, { action: { label: 'Undo', run: () => void restoreUnread(rows) } })
  }
  const actions = (
    <>
      <Button size="sm" icon={Download} onClick={save}>
        Download what is damaged
      </Button>
      <Button size="sm" onClick={() => void discard()}>
        Discard
      </Button>
    </>
  )
  return (
    <Notice tone="warning" title={`${what} cannot be read`} actions={actions}>
      {rows[0]?.problems.slice(0, 1).map(describeProblem)} Nothing damaged is overwritten. Open the link or
      the file again, and repeat any answer that you had not sent.
    </Notice>
  )
}
