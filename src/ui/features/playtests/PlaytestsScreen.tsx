import { FileUp } from 'lucide-react'
import { observedIn } from '#project/observed'
import { playtestInUse } from '#project/playtests'
import { gamesOf } from '#project/project'
import { chosenGame } from '#project/used-games'
import { GameTabs } from '../../components/GameTabs'
import { NoGame } from '../../components/NoGame'
import { NotFound } from '../../components/NotFound'
import { UnlessUnread } from '../../components/UnlessUnread'
import { Badge } from '../../kit/Badge'
import { Button } from '../../kit/Button'
import { Segmented } from '../../kit/Choice'
import { Row } from '../../kit/Layout'
import { Page } from '../../kit/Page'
import { openDialog } from '../../routing/openDialog'
import { navigate, useRouteParams } from '../../routing/router'
import { useProject } from '../../store/project'
import { CalibrationView } from './CalibrationView'
import { FitView } from './FitView'
import { ForecastView } from './ForecastView'
import PlaytestDialog from './PlaytestDialog'
import { ResultsView } from './ResultsView'
import { viewPath, VIEWS } from './views'

const COMPONENTS = {
  results: ResultsView,
  fit: FitView,
  calibration: CalibrationView,
  forecast: ForecastView,
}

export default function PlaytestsScreen() {
  const params = useRouteParams<'game' | 'view'>()
  const project = useProject()
  const game = chosenGame(
    project,
    params.game ?? gamesOf(project).find(({ id }) => playtestInUse(project, id))?.id,
  )
  const view = VIEWS.find(({ value }) => value === (params.view ?? 'results'))?.value
  if (!view) return <NotFound />
  const actions = (
    <Button icon={FileUp} onClick={() => openDialog(PlaytestDialog, { gameId: game?.id })}>
      Import results
    </Button>
  )
  if (!game) return <NoGame title="Playtests" gameId={params.game} actions={actions} />
  const hrefOf = (gameId: string) => viewPath(gameId, view)
  const Body = COMPONENTS[view]
  const simulated = observedIn(project, game.id)?.playtest.simulated
  return (
    <UnlessUnread gameId={game.id} hrefOf={hrefOf}>
      <Page
        title="Playtests"
        description="Hold the measured difficulty against what players did."
        meta={simulated && <Badge tone="info">Simulated players</Badge>}
        actions={actions}
      >
        <GameTabs current={game.id} hrefOf={hrefOf} />
        <Row>
          <Segmented
            label="View"
            value={view}
            options={VIEWS}
            onChange={(next) => navigate(viewPath(game.id, next))}
          />
        </Row>
        <Body key={game.id} gameId={game.id} />
      </Page>
    </UnlessUnread>
  )
}
