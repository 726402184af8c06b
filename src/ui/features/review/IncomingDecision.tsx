import { GitMerge } from 'lucide-react'
import { isDecision } from '#core/review'
import { list } from '#core/text'
import { putOverride } from '#project/edits/overrides'
import { rubricIn } from '#project/project'
import { planMerge, type Merge } from '#project/review/merge'
import type { DecisionPacket } from '#project/review/packet'
import { Button, LinkButton } from '../../kit/Button'
import { Panel, Row } from '../../kit/Layout'
import { Notice, ProblemList } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { paths } from '../../routing/paths'
import { navigate } from '../../routing/router'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { editWithUndo } from '../../store/undoable'
import { History } from './History'
import { requestPath } from './paths'
import { STATUSES } from './Status'

/** A reviewer's answer, previewed before it joins the history. */
export function IncomingDecision({ packet }: { packet: DecisionPacket }) {
  const project = useProject()
  const ladder = project.games.has(packet.game) ? rubricIn(project, packet.game).ladder : undefined
  const plan = planMerge(project, useRatings(), packet)
  return (
    <Page title={`Decision on “${packet.itemName}”`} parent={{ label: 'Review', href: paths.review }}>
      <Panel title="From the reviewer">
        <History events={packet.events} ladder={ladder} />
        {plan.ok ? (
          <Outcome merge={plan.value} />
        ) : (
          <ProblemList title="Nothing was changed" problems={plan.problems} />
        )}
      </Panel>
    </Page>
  )
}

function Outcome({ merge: { events, merged, standing } }: { merge: Merge }) {
  const { item, review, status, inEffect } = standing
  if (events.length === 0) {
    const open = <LinkButton href={requestPath(item)}>Open the review</LinkButton>
    return (
      <Notice actions={status && open}>This decision is already in the history, so nothing changes.</Notice>
    )
  }
  function merge(): void {
    editWithUndo(
      `Merge a decision on “${item.name}”`,
      (draft) => putOverride(draft, merged),
      'Merged the decision',
    )
    if (status) navigate(requestPath(item))
  }

  const decisions = events.filter(({ kind }) => isDecision(kind))
  const stands = decisions.some((event) => event === review?.decision)
  let notice = <Notice>These comments will join the history.</Notice>
  if (decisions.length > 0 && !stands) {
    notice = (
      <Notice tone="warning" title="This decision is stale">
        The request has since been replaced, withdrawn or answered more strictly. The decision will join the
        history, but will not count.
      </Notice>
    )
  } else if (stands && review?.changes.length) {
    notice = (
      <Notice tone="warning" title="This decision is stale">
        Since the reviewer saw it, {list(review.changes)} changed. It will join the history, and the request
        must be submitted again.
      </Notice>
    )
  } else if (stands && status) {
    notice = (
      <Notice tone={inEffect ? 'success' : 'info'} title={STATUSES[status].label}>
        After the merge the override is {inEffect ? 'in effect' : 'not in effect'}.
      </Notice>
    )
  }
  return (
    <>
      {notice}
      <Row>
        <Button variant="primary" icon={GitMerge} disabled={!standing.rating} onClick={merge}>
          Merge the decision
        </Button>
      </Row>
    </>
  )
}
