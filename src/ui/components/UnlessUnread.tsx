import { lazy, type ReactNode } from 'react'
import { ProblemList } from '../kit/Notice'
import { Page } from '../kit/Page'
import { useShowingGame } from '../store/lastGame'
import { useProject } from '../store/project'

const GameTabs = lazy(async () => ({ default: (await import('./GameTabs')).GameTabs }))

interface UnlessUnreadProps {
  gameId?: string
  /** The same screen for another game, if there is one. */
  hrefOf?: (gameId: string) => string
  children: ReactNode
}

/** Stands in for a game's screen while the game is unread, where it would look empty and invite edits. */
export function UnlessUnread({ gameId = '', hrefOf, children }: UnlessUnreadProps) {
  const game = useProject(({ games }) => games.get(gameId))
  useShowingGame(game?.id)
  if (!game?.unread) return children
  return (
    <Page
      title={`${game.name} could not be opened`}
      description="The files are kept as they are. Mend what is listed here, and open the folder again."
    >
      {hrefOf && <GameTabs current={game.id} hrefOf={hrefOf} />}
      <ProblemList problems={game.unread} />
    </Page>
  )
}
