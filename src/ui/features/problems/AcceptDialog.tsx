import { useState, type SyntheticEvent } from 'react'
import type { Finding } from '#core/finding'
import { count } from '#core/text'
import { acceptWarnings, removeWaivers } from '#project/edits/waivers'
import { lapsedWaivers } from '#project/lapsed-waivers'
import { subjectKey } from '#project/waivers'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { TextField } from '../../kit/Field'
import { Stack } from '../../kit/Layout'
import { Notice, ProblemList } from '../../kit/Notice'
import { useProject } from '../../store/project'
import { useRatings } from '../../store/ratings'
import { editWithUndo } from '../../store/undoable'
import { useProjectCheck } from '../../store/useFindings'
import { useSignature } from '../review/ReviewForm'

interface AcceptDialogProps {
  findings: readonly Finding[]
  onClose: () => void
}

export default function AcceptDialog({ findings, onClose }: AcceptDialogProps) {
  const project = useProject()
  const ratings = useRatings()
  const check = useProjectCheck()
  const by = useSignature(({ name }) => name)
  const [reason, setReason] = useState('')
  const [tried, setTried] = useState(false)

  // Another tab may have mended or accepted some since this opened.
  const asked = new Set(findings.map(subjectKey))
  const warnings = check.open.filter((each) => each.severity === 'warning' && asked.has(subjectKey(each)))
  const what = count(warnings.length, 'warning')

  function accept(event: SyntheticEvent): void {
    event.preventDefault()
    setTried(true)
    if (!by.trim() || !reason.trim()) return
    const replaced = lapsedWaivers(project, ratings, check).filter(
      ({ successor }) => successor && asked.has(subjectKey(successor)),
    )
    editWithUndo(
      `Accept ${what}`,
      (draft) => {
        removeWaivers(draft, replaced)
        acceptWarnings(draft, warnings, { by, reason })
      },
      `Accepted ${what} as intended`,
    )
    onClose()
  }

  return (
    <Dialog
      title="Accept as intended"
      description="An accepted warning no longer counts, here or in CI, until the items or tiers that it is about change."
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" disabled={warnings.length === 0} onClick={accept}>
            Accept {what}
          </Button>
        </>
      }
    >
      <ProblemList tone="warning" problems={warnings.map(({ message }) => ({ cause: message }))} limit={4} />
      {warnings.length === 0 && <Notice>The project has changed, and nothing here is left to accept.</Notice>}
      <form onSubmit={accept}>
        <Stack>
          <TextField
            label="Reason"
            placeholder="Why it is meant to be so"
            value={reason}
            onChange={setReason}
            error={tried && !reason.trim() && 'Say why this is intended.'}
          />
          <TextField
            label="Your name"
            value={by}
            onChange={(name) => useSignature.setState({ name })}
            error={tried && !by.trim() && 'Give your name, so that others know whom to ask.'}
          />
        </Stack>
        <button hidden />
      </form>
    </Dialog>
  )
}
