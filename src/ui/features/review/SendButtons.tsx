import { Download, Link2 } from 'lucide-react'
import { describeProblem, type Result } from '#core/result'
import type { Packet } from '#project/review/packet'
import { makeReviewCode, makeReviewFile } from '#project/review/transport'
import { Button } from '../../kit/Button'
import { Row } from '../../kit/Layout'
import { toast } from '../../kit/toast'
import { copyText, download } from '../../kit/transfer'
import { linkTo } from '../../routing/router'
import { packetPath } from './paths'

/** Sends a request or a decision to another machine, as a link or a file. */
export function SendButtons({ what, packet }: { what: Packet['kind']; packet: () => Packet | undefined }) {
  function send<T>(make: (packet: Packet) => Result<T>, deliver: (made: T) => void): void {
    const sent = packet()
    const made = sent && make(sent)
    if (made?.ok) deliver(made.value)
    else if (made) toast(made.problems.map(describeProblem).join(' '), { tone: 'error' })
  }
  return (
    <Row wrap gap={1}>
      <Button
        icon={Link2}
        onClick={() => send(makeReviewCode, (code) => void copyText(linkTo(packetPath(code)), 'Link'))}
      >
        Copy {what} link
      </Button>
      <Button
        icon={Download}
        onClick={() => send(makeReviewFile, ({ name, bytes }) => download(name, bytes, 'application/json'))}
      >
        Save file
      </Button>
    </Row>
  )
}
