import { rankOf } from '#core/rating'
import { labelOf } from '#core/term'
import type { Slot, Track } from '#core/track'
import { promoteIntoSlot } from '#project/edits/tracks'
import { keyOf, rubricIn } from '#project/project'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { useProject } from '../../store/project'
import { editWithUndo } from '../../store/undoable'
import { CandidatePicker } from '../generate/CandidatePicker'
import { useBatch } from '../generate/useBatch'
import type { Candidate } from '../generate/useCandidates'
import { PromotionChecklist, usePromotion } from './PromotionChecklist'

interface CandidatesDialogProps {
  track: Track
  slot: Slot
  onClose: () => void
}

/** Fills an empty slot: generate candidates, compare them, and promote one through the checklist. */
export default function CandidatesDialog({ track, slot, onClose }: CandidatesDialogProps) {
  const rubric = useProject((project) => rubricIn(project, track.game))
  const { ladder } = rubric
  const tier = ladder[Math.max(0, rankOf(ladder, slot.target))]!.id
  const batch = useBatch(track.game, { key: keyOf(track.id, slot.id), tier })
  const candidate = batch.candidates.find(({ key }) => key === batch.chosen[0]?.key)
  const subject = candidate && { content: candidate.item.content, rating: candidate.rating }
  const promotion = usePromotion(subject, rubric, slot.target)
  const place = `slot ${track.slots.findIndex(({ id }) => id === slot.id) + 1}`

  function promote({ item }: Candidate): void {
    editWithUndo(
      `Promote ${item.name}`,
      (draft) => promoteIntoSlot(draft, keyOf(track.game, track.id), slot.id, item),
      `Promoted ${item.name} into ${place}.`,
    )
    onClose()
    batch.discard()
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
      <CandidatePicker state={batch}>
        {promotion && <PromotionChecklist promotion={promotion} />}
      </CandidatePicker>
    </Dialog>
  )
}
