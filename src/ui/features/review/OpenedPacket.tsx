import { useMemo } from 'react'
import { hashOf } from '#core/hash'
import { fail } from '#core/result'
import { parseReviewCode } from '#project/review/transport'
import { LinkButton } from '../../kit/Button'
import { Row } from '../../kit/Layout'
import { ProblemList } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { paths } from '../../routing/paths'
import { useQueryParam } from '../../routing/router'
import { currentProject } from '../../store/project'
import { GuestRequest } from './GuestRequest'
import { IncomingDecision } from './IncomingDecision'
import { useOpened } from './opened'

const NOTHING = fail({
  cause: 'The link holds no review',
  fix: 'Copy the whole of it, or open the file again.',
})

/** A request or a decision from another machine. */
export function OpenedPacket() {
  const [code] = useQueryParam('d')
  const held = useOpened(({ opened }) => opened)
  const opened = useMemo(
    () => (code ? parseReviewCode(currentProject().catalogue, code) : (held ?? NOTHING)),
    [code, held],
  )
  if (opened.ok) {
    const packet = opened.value
    if (packet.kind === 'decision') return <IncomingDecision packet={packet} />
    return <GuestRequest key={hashOf([packet.item, packet.model, packet.onMain])} packet={packet} />
  }
  return (
    <Page title="Cannot be opened" parent={{ label: 'Review', href: paths.review }}>
      <ProblemList title="Nothing was changed" problems={opened.problems} />
      <Row>
        <LinkButton href={paths.review}>Back to the queue</LinkButton>
      </Row>
    </Page>
  )
}
