import { Signpost } from 'lucide-react'
import { lazy } from 'react'
import { count, list } from '#core/text'
import { gamesOf, projectName, rubricIn } from '#project/project'
import { FeaturedSourceButton } from '../../components/FirstSteps'
import { isSampleOpen, useWorkspace } from '../../features/projects/workspace'
import { Boundary } from '../../kit/Boundary'
import { Button } from '../../kit/Button'
import { Split } from '../../kit/Layout'
import { Page } from '../../kit/Page'
import { useProject } from '../../store/project'
import { listedItems } from '../../store/standings'
import { startTour } from '../tour/state'
import { GameCard } from './GameCard'
import styles from './Home.module.css'
import { LeadingChart } from './LeadingChart'
import { Welcome } from './Welcome'

// A newcomer sees none of these, so they stay out of the first download.
const Attention = lazy(() => import('./Attention'))
const Jobs = lazy(() => import('./Jobs'))
const Glimpse = lazy(() => import('./Glimpse'))

/** Whoever gives the sample another name has made it their own. */
const SAMPLE_NAME = 'Sample project'

export function HomeScreen() {
  const project = useProject()
  const name = projectName(project)
  const isSample = useWorkspace(isSampleOpen) && name === SAMPLE_NAME
  const games = gamesOf(project).filter(({ id }) => listedItems(project, id).length > 0)
  const [first] = games
  const cards = first && (
    <div className={styles.games}>
      {games.map((game) => (
        <GameCard key={game.id} game={game} />
      ))}
      {games.length === 1 && (
        <Boundary what="The pictures" resetKey={first.id} quiet>
          <Glimpse gameId={first.id} />
        </Boundary>
      )}
    </div>
  )
  if (isSample || !first) {
    return (
      <Page
        title={name}
        description="See how hard each level is, put the levels in a good order, and check it against players."
      >
        <Welcome isEmpty={!first} />
        <LeadingChart games={games} height={200} />
        {cards}
      </Page>
    )
  }

  const totals = new Map<string, number>()
  for (const { id } of games) {
    const { noun } = rubricIn(project, id)
    totals.set(noun, (totals.get(noun) ?? 0) + listedItems(project, id).length)
  }
  const contents = list([...totals].map(([noun, total]) => count(total, noun)))
  return (
    <Page
      title={name}
      description={`${contents} in ${count(games.length, 'game')}.`}
      actions={
        <>
          <Button variant="ghost" icon={Signpost} onClick={startTour}>
            Take the tour
          </Button>
          <FeaturedSourceButton />
        </>
      }
    >
      <Split
        inspector={
          <Boundary what="The list of what needs attention" quiet>
            <Attention />
          </Boundary>
        }
        inspectorWidth={330}
      >
        <LeadingChart games={games} height={260} />
      </Split>
      {cards}
      <Boundary what="The list of jobs" quiet>
        <Jobs />
      </Boundary>
    </Page>
  )
}
