import { Plus, TrendingUp } from 'lucide-react'
import { itemsOf, keyOf, tracksOf } from '#project/project'
import { mainTrackOf } from '#project/standing'
import { chosenGame } from '#project/used-games'
import { NoGame } from '../../components/NoGame'
import { NotFound } from '../../components/NotFound'
import { UnlessUnread } from '../../components/UnlessUnread'
import { Button, LinkButton } from '../../kit/Button'
import { EmptyState } from '../../kit/Notice'
import { Page } from '../../kit/Page'
import { paths } from '../../routing/paths'
import { useRouteParams } from '../../routing/router'
import { useProject } from '../../store/project'
import { RampEditor } from './RampEditor'
import { startTrack, TrackPicker } from './TrackPicker'

export default function RampScreen() {
  const params = useRouteParams<'game' | 'track'>()
  const project = useProject()
  const game = chosenGame(project, params.game)
  if (!game) return <NoGame title="Ramp" gameId={params.game} />
  const track = params.track
    ? project.tracks.get(keyOf(game.id, params.track))
    : (mainTrackOf(project, game.id) ?? tracksOf(project, game.id)[0])
  if (track) return <RampEditor key={keyOf(game.id, track.id)} track={track} />
  if (tracksOf(project, game.id).length > 0) return <NotFound what="track" />

  const hasItems = itemsOf(project, game.id).length > 0
  const start = (
    <>
      <Button variant="primary" icon={Plus} onClick={() => startTrack(game.id, 'Main')}>
        Start the main track
      </Button>
      {!hasItems && <LinkButton href={paths.library(game.id)}>Add items first</LinkButton>}
    </>
  )
  return (
    <UnlessUnread gameId={game.id} hrefOf={paths.ramp}>
      <Page title="Ramp" meta={<TrackPicker gameId={game.id} />} fill>
        <EmptyState icon={TrendingUp} title="No track yet" actions={start}>
          A track is the order in which players meet your items. Its ramp is checked as you build it.
          {!hasItems && ' You can plan one with empty slots before there are any.'}
        </EmptyState>
      </Page>
    </UnlessUnread>
  )
}
