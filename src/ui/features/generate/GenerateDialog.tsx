import { count } from '#core/text'
import { Button } from '../../kit/Button'
import { Dialog } from '../../kit/Dialog'
import { addToLibrary } from './addToLibrary'
import { CandidatePicker } from './CandidatePicker'
import { useBatch } from './useBatch'

const DESCRIPTION =
  'Each candidate is solved, measured and unlike anything in the library. Tick those to keep.'

/** Generates items for any game that has a generator, and adds the chosen ones to the library. */
export default function GenerateDialog({ gameId, onClose }: { gameId: string; onClose: () => void }) {
  const batch = useBatch(gameId)
  const { rubric, generator, chosen, task } = batch
  const some = count(chosen.length, rubric.noun)
  const ready = chosen.length > 0 && !(generator.bulk && task.running)

  function add(): void {
    onClose()
    if (generator.add) generator.add(chosen)
    else addToLibrary(gameId, rubric.noun, chosen)
  }

  return (
    <Dialog
      title={`Generate ${rubric.noun}s`}
      description={generator.description ?? DESCRIPTION}
      size="xl"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Close</Button>
          <Button variant="primary" disabled={!ready} onClick={add}>
            {ready ? `Add ${some} to the library` : 'Add to the library'}
          </Button>
        </>
      }
    >
      <CandidatePicker batch={batch} />
    </Dialog>
  )
}
