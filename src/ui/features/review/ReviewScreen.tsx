import { useEffect } from 'react'
import { parseReviewCode } from '#project/review/transport'
import { LinkButton } from '../../kit/Button'
import { Row } from '../../kit/Layout'
import { ProblemList } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { Spinner } from '../../kit/Progress'
import { paths } from '../../routing/paths'
import { usePath, useQueryParam, useRouteParams } from '../../routing/router'
import { useInbox } from '../../store/inbox'
import { currentProject } from '../../store/project'
import { deliver } from './deliveries'
import { IncomingDecisions } from './IncomingDecisions'
import { DECISIONS_PATH, RECEIVED_PATH } from './paths'
import { Queue } from './Queue'
import { ReceivedQueue } from './ReceivedQueue'
import { Request } from './Request'

const PARENT = { label: 'Review', href: paths.review }

export default function ReviewScreen() {
  const { game, id } = useRouteParams<'game' | 'id'>()
  const path = usePath()
  if (path === RECEIVED_PATH || path === DECISIONS_PATH) return <Opened path={path} />
  return game && id ? <Request key={`${game}:${id}`} gameId={game} itemId={id} /> : <Queue />
}

/** What came from other machines. A link's content joins the rest, and the address then names that. */
function Opened({ path }: { path: string }) {
  const [code] = useQueryParam('d')
  const { inbox, delivery } = useInbox()
  useEffect(() => {
    if (code) void deliver(parseReviewCode(currentProject().catalogue, code), { replace: true })
  }, [code])
  useEffect(() => () => useInbox.setState({ delivery: undefined }), [])

  if (code || !inbox) {
    return (
      <Page title="Opening" parent={PARENT}>
        <Spinner label="Reading the reviews…" />
      </Page>
    )
  }
  if (delivery?.packets.length === 0) {
    return (
      <Page title="Cannot be opened" parent={PARENT}>
        <ProblemList title="Nothing was changed" problems={delivery.problems} />
        <Row>
          <LinkButton href={paths.review}>Back to the queue</LinkButton>
        </Row>
      </Page>
    )
  }
  return path === DECISIONS_PATH ? <IncomingDecisions inbox={inbox} /> : <ReceivedQueue inbox={inbox} />
}
