import { usePageCatalogue } from '../../catalogue/context'
import type { GameView } from '../../catalogue/view'
import { Button, LinkButton } from '../../kit/Button'
import { Grid, Panel, Row, Section } from '../../kit/Layout'
import { Page } from '../../kit/Page'
import { openDialog } from '../../routing/openDialog'
import { useProject } from '../../store/project'
import styles from './AddGame.module.css'

export default function AddGameScreen() {
  const { views } = usePageCatalogue()
  const cards = (builtIn: boolean) => (
    <Grid min={260}>
      {views
        .filter(({ game }) => builtIn === (game.bundledModel !== undefined))
        .map((view) => (
          <GameOffer key={view.game.id} view={view} />
        ))}
    </Grid>
  )
  return (
    <Page title="Add a game" description="A project holds any number of games, and shows those that it uses.">
      <Section title="From your files">{cards(false)}</Section>
      <Section title="Built in" description="Each has its own solver and generator.">
        {cards(true)}
      </Section>
    </Page>
  )
}

function GameOffer({ view: { game, icon: Icon, description, sources = [] } }: { view: GameView }) {
  const unread = useProject(({ games }) => games.get(game.id)?.unread)
  const screens = usePageCatalogue().screens.filter(({ gameId }) => game.bundledModel && gameId === game.id)
  const title = (
    <Row gap={3}>
      <span className={styles.emblem}>
        <Icon />
      </span>
      {game.name}
    </Row>
  )
  return (
    <Panel title={title}>
      <p className={styles.description}>{description}</p>
      <Row wrap>
        {!unread &&
          sources.map(({ label, icon, featured, Dialog }) => (
            <Button
              key={label}
              icon={icon}
              variant={featured ? 'primary' : 'secondary'}
              onClick={() => openDialog(Dialog)}
            >
              {label}
            </Button>
          ))}
        {screens.map(
          ({ rail }) =>
            rail && (
              <LinkButton key={rail.href} href={rail.href} icon={rail.icon}>
                Open {rail.label}
              </LinkButton>
            ),
        )}
      </Row>
    </Panel>
  )
}
