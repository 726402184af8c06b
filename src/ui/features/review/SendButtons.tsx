import { Download, Link2 } from 'lucide-react'
import { useState } from 'react'
import { describeProblem } from '#core/result'
import type { Packet } from '#project/review/packet'
import { makeReviewCode, makeReviewFile } from '#project/review/transport'
import { Button } from '../../kit/Button'
import { Row, Stack } from '../../kit/Layout'
import { Notice } from '../../kit/Notice'
import { copyText, download } from '../../kit/transfer'
import { linkTo } from '../../routing/router'
import { packetPath } from './paths'

interface SendButtonsProps {
  what: Packet['kind']
  /** Called on a press, since making a request compares every track that holds its item. */
  packets: () => Packet[]
  disabled?: boolean
}

/** Sends requests or decisions to another machine, as one link or one file. */
export function SendButtons({ what, packets, disabled }: SendButtonsProps) {
  const [refusal, setRefusal] = useState<{ text: string; fileWillDo: boolean }>()

  function copyLink(): void {
    const code = makeReviewCode(packets())
    setRefusal(code.ok ? undefined : { text: code.problems.map(describeProblem).join(' '), fileWillDo: true })
    if (code.ok) void copyText(linkTo(packetPath(code.value)), 'Link')
  }
  function saveFile(): void {
    const file = makeReviewFile(packets())
    setRefusal(
      file.ok ? undefined : { text: file.problems.map(describeProblem).join(' '), fileWillDo: false },
    )
    if (file.ok) download(file.value.name, file.value.bytes, 'application/json')
  }
  return (
    <Stack gap={2}>
      {refusal && <Notice tone={refusal.fileWillDo ? 'warning' : 'error'}>{refusal.text}</Notice>}
      <Row wrap gap={1}>
        <Button icon={Link2} disabled={disabled} onClick={copyLink}>
          Copy {what} link
        </Button>
        <Button
          icon={Download}
          variant={refusal?.fileWillDo ? 'primary' : 'secondary'}
          disabled={disabled}
          onClick={saveFile}
        >
          Save file
        </Button>
      </Row>
    </Stack>
  )
}
