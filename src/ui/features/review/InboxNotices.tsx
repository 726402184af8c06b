import { count } from '#core/text'
import { answerTo, requestsIn } from '#project/review/inbox'
import { LinkButton } from '../../kit/Button'
import { Notice, ProblemList } from '../../kit/Notice'
import { usePath } from '../../routing/router'
import { useProject } from '../../store/project'
import { pendingDecisions, useInbox } from './inbox'
import { DECISIONS_PATH, RECEIVED_PATH } from './paths'

/** What could not be opened or kept, and what waits on the other review screens. */
export function InboxNotices() {
  const { inbox, delivery, fault } = useInbox()
  const project = useProject()
  const path = usePath()
  if (!inbox) return null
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
      {fault && inbox.size > 0 && (
        <Notice tone="warning">{fault} What you opened and answered lasts only until a reload.</Notice>
      )}
      {decisions > 0 && (
        <Notice actions={link(DECISIONS_PATH, 'Preview and merge')}>
          {count(decisions, 'decision has', 'decisions have')} come back, and will count once merged.
        </Notice>
      )}
      {requests.length > 0 && (
        <Notice tone="neutral" actions={link(RECEIVED_PATH, 'Open received requests')}>
          This browser holds {count(requests.length, 'received request')},{' '}
          {requests.filter(answerTo).length.toLocaleString('en-US')} with a reply.
        </Notice>
      )}
    </>
  )
}
