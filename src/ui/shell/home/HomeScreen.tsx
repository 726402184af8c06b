import { count } from '#core/text'
import { gamesOf, projectName } from '#project/project'
import { FeaturedSourceButton } from '../../components/FirstSteps'
import { Split } from '../../kit/Layout'
import { Page } from '../../kit/Page'
import { useProject } from '../../store/project'
import { listedItems } from '../../store/standings'
import { Attention } from './Attention'
import { GameCard } from './GameCard'
import styles from './Home.module.css'
import { Jobs } from './Jobs'
import { LeadingChart } from './LeadingChart'

export function HomeScreen() {
  const project = useProject()
  const games = gamesOf(project).filter(({ id }) => listedItems(project, id).length > 0)
  const contents = `${count(project.items.size, 'item')} in ${count(games.length, 'game')}, and ${count(project.tracks.size, 'track')}.`
  return (
    <Page
      title={projectName(project)}
      description={games.length > 0 ? contents : 'Nothing has been added to this project yet.'}
      actions={games.length > 0 && <FeaturedSourceButton />}
    >
      <Jobs />
      <Split inspector={<Attention />} inspectorWidth={330}>
        <LeadingChart games={games} />
      </Split>
      {games.length > 0 && (
        <div className={styles.games}>
          {games.map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
        </div>
      )}
    </Page>
  )
}
