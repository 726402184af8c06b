import { useState } from 'react'
import { count } from '#core/text'
import { LEVELS } from '#games/levels/game'
import { addItems, freeItemId } from '#project/edits/items'
import { rubricIn } from '#project/project'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { useProject } from '../../store/project'
import { editWithUndo } from '../../store/undoable'
import type { Candidate } from './candidates'
import { Workbench } from './Workbench'

/** Generates candidates for any game that has a generator, and adds the chosen ones to the library. */
export default function GenerateDialog({
  gameId = LEVELS,
  onClose,
}: {
  gameId?: string
  onClose: () => void
}) {
  const rubric = useProject((project) => rubricIn(project, gameId))
  const [chosen, setChosen] = useState<Candidate[]>([])
  const { noun } = rubric
  const some = count(chosen.length, noun)

  function add(): void {
    editWithUndo(
      `Add ${some}`,
      (draft) => {
        for (const { item } of chosen)
          addItems(draft, gameId, [{ ...item, id: freeItemId(draft.project, gameId, item.id) }])
      },
      `Added ${some} to the library.`,
    )
    onClose()
  }

  return (
    <Dialog
      title={`Generate ${noun}s`}
      description="Each candidate is solved, measured and unlike anything in the library. Tick those to keep."
      size="xl"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Close</Button>
          <Button variant="primary" disabled={chosen.length === 0} onClick={add}>
            {chosen.length > 0 ? `Add ${some} to the library` : 'Add to the library'}
          </Button>
        </>
      }
    >
      <Workbench
        {...{ gameId, rubric, chosen }}
        tier={(rubric.ladder[1] ?? rubric.ladder[0]!).id}
        choose="many"
        onChoose={setChosen}
      />
    </Dialog>
  )
}
