import { FileUp } from 'lucide-react'
import { playtestInUse } from '#project/playtests'
import { chosenGame, usedGames } from '#project/used-games'
import { GameTabs } from '../../components/GameTabs'
import { NoGame } from '../../components/NoGame'
import { NotFound } from '../../components/NotFound'
import { UnlessUnread } from '../../components/UnlessUnread'
import { Badge } from '../../kit/Badge'
import { Button } from '../../kit/Button'
import { Segmented } from '../../kit/Choice'
import { Row, Spacer } from '../../kit/Layout'
import { Page } from '../../kit/Page'
import { useHelp } from '../../routing/help'
import { openDialog } from '../../routing/openDialog'
import { withQuery } from '../../routing/paths'
import { navigate, useRouteParams } from '../../routing/router'
import { useLastGame } from '../../store/lastGame'
import { useProject } from '../../store/project'
import { CalibrationView } from './CalibrationView'
import { CompareView } from './CompareView'
import { FitView } from './FitView'
import { ForecastView } from './ForecastView'
import { PlaytestControls } from './PlaytestControls'
import PlaytestDialog from './PlaytestDialog'
import { ResultsView } from './ResultsView'
import { basisQuery, useBasis } from './useBasis'
import { viewPath, VIEWS } from './views'

const COMPONENTS = {
  results: ResultsView,
  compare: CompareView,
  fit: FitView,
  calibration: CalibrationView,
  forecast: ForecastView,
}

const HELP: Partial<Record<keyof typeof COMPONENTS, string>> = {
  compare: 'playtests/compare-two-playtests',
  calibration: 'playtests/calibration',
  forecast: 'playtests/cohort-forecast',
}

export default function PlaytestsScreen() {
  const params = useRouteParams<'game' | 'view'>()
  const project = useProject()
  const lastGame = useLastGame()
  const [basis] = useBasis()
  const games = usedGames(project)
  const likeliest =
    games.find(({ id }) => id === lastGame) ?? games.find(({ id }) => playtestInUse(project, id))
  const game = chosenGame(project, params.game ?? likeliest?.id)
  const view = VIEWS.find(({ value }) => value === (params.view ?? 'results'))?.value
  useHelp(view && HELP[view])
  if (!view) return <NotFound />
  const actions = (
    <Button icon={FileUp} onClick={() => openDialog(PlaytestDialog, { gameId: game?.id })}>
      Import results
    </Button>
  )
  if (!game) return <NoGame title="Playtests" gameId={params.game} actions={actions} />
  const hrefOf = (gameId: string) => viewPath(gameId, view)
  const Body = COMPONENTS[view]
  const simulated = playtestInUse(project, game.id)?.simulated
  return (
    <UnlessUnread gameId={game.id} hrefOf={hrefOf}>
      <Page
        title="Playtests"
        subject={[game.name, simulated ? 'Simulated players' : undefined]}
        description="Hold the measured difficulty against what players did."
        meta={simulated && <Badge tone="info">Simulated players</Badge>}
        actions={actions}
      >
        <GameTabs current={game.id} hrefOf={hrefOf} />
        <Row wrap gap={3}>
          <Segmented
            label="View"
            value={view}
            options={VIEWS}
            onChange={(next) => navigate(withQuery(viewPath(game.id, next), basisQuery(basis)))}
          />
          <Spacer />
          <PlaytestControls gameId={game.id} view={view} />
        </Row>
        <Body key={game.id} gameId={game.id} />
      </Page>
    </UnlessUnread>
  )
}
