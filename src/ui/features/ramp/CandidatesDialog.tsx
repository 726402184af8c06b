import { useState } from 'react'
import { labelOf, rankOf } from '#core/rating'
import type { Slot, Track } from '#core/track'
import { promoteIntoSlot } from '#project/edits/tracks'
import { keyOf, rubricIn } from '#project/project'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { useProject } from '../../store/project'
import { editWithUndo } from '../../store/undoable'
import type { Candidate } from '../generate/candidates'
import { Workbench } from '../generate/Workbench'
import { PromotionChecklist, usePromotion } from './PromotionChecklist'

/** Fills an empty slot: generate candidates, compare them, and promote one through the checklist. */
export function CandidatesDialog({
  track,
  slot,
  onClose,
}: {
  track: Track
  slot: Slot
  onClose: () => void
}) {
  const rubric = useProject((project) => rubricIn(project, track.game))
  const [chosen, setChosen] = useState<Candidate[]>([])
  const [candidate] = chosen
  const subject = candidate && { content: candidate.item.content, rating: candidate.rating }
  const promotion = usePromotion(subject, rubric, slot.target)
  const place = `slot ${track.slots.findIndex(({ id }) => id === slot.id) + 1}`
  const { ladder } = rubric
  const tier = ladder[Math.max(0, rankOf(ladder, slot.target))]!.id

  function promote({ item }: Candidate): void {
    editWithUndo(
      `Promote ${item.name}`,
      (draft) => promoteIntoSlot(draft, keyOf(track.game, track.id), slot.id, item),
      `Promoted ${item.name} into ${place}.`,
    )
    onClose()
  }

  return (
    <Dialog
      title={`Generate for ${place} of ${track.title}`}
      description={`${slot.target ? `The slot’s target is ${labelOf(ladder, slot.target)}.` : 'The slot has no target.'} Choose a candidate to run the promotion checklist.`}
      size="xl"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Close</Button>
          <Button
            variant="primary"
            disabled={!promotion?.passed}
            onClick={() => candidate && promote(candidate)}
          >
            Promote into {place}
          </Button>
        </>
      }
    >
      <Workbench {...{ rubric, tier, chosen }} gameId={track.game} choose="one" onChoose={setChosen}>
        {promotion && <PromotionChecklist promotion={promotion} />}
      </Workbench>
    </Dialog>
  )
}
