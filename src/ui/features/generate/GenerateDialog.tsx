import { count } from '#core/text'
import { Button } from '../../kit/Button'
import { ChartSubject } from '../../kit/charts/ChartSubject'
import { Dialog } from '../../kit/Dialog'
import { toast } from '../../kit/toast'
import { useProject } from '../../store/project'
import { addToLibrary } from './addToLibrary'
import { CandidatePicker } from './CandidatePicker'
import { Destination, UNTITLED } from './Destination'
import { applyTrackPlan } from './trackPlan'
import { TrackPreview } from './TrackPreview'
import { useBatch } from './useBatch'
import { useTrackPlan } from './useTrackPlan'

const DESCRIPTION =
  'Each candidate is solved, measured and unlike anything in the library. Tick those to keep.'

/** Generates items for any game that has a generator, and adds the chosen ones to the library or to a track. */
export default function GenerateDialog({ gameId, onClose }: { gameId: string; onClose: () => void }) {
  const state = useBatch(gameId)
  const { rubric, generator, bulk, chosen, isBusy } = state
  const gameName = useProject(({ games }) => games.get(gameId)?.name)
  const planning = useTrackPlan(state)
  const { into, current: plan } = planning
  const title = `Generate ${rubric.noun}s`
  const some = count(chosen.length, rubric.noun)
  const hasChoice = chosen.length > 0 && !(bulk && isBusy)
  const place = !into ? 'the library' : 'title' in into ? 'a new track' : 'the track'

  function add(): void {
    const items = chosen.map(({ item }) => item)
    onClose()
    state.discard()
    if (plan) applyTrackPlan(plan, into && 'title' in into ? into.title.trim() || UNTITLED : undefined)
    else if (generator.add) generator.add(items)
    else addToLibrary(gameId, rubric.noun, items)
  }

  function close(): void {
    const { isAsked, running, entries = [] } = state.batch ?? state.setAside ?? {}
    if (isAsked && (running || entries.length > 0))
      toast(`The batch ${running ? 'goes on' : 'is kept'}. Open ${title} again to add it.`, { tone: 'info' })
    onClose()
  }

  return (
    <Dialog
      title={title}
      description={generator.description ?? DESCRIPTION}
      size="xl"
      onClose={close}
      footer={
        <>
          <Button onClick={close}>Close</Button>
          <Button variant="primary" disabled={!hasChoice || (into && !plan)} onClick={add}>
            {hasChoice ? `Add ${some} to ${place}` : `Add to ${place}`}
          </Button>
        </>
      }
    >
      <ChartSubject names={[gameName]}>
        <CandidatePicker
          state={state}
          above={bulk && <Destination gameId={gameId} into={into} onChange={state.setInto} />}
          instead={planning.isDue && <TrackPreview planning={planning} />}
        />
      </ChartSubject>
    </Dialog>
  )
}
