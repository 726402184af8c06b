import type { Game } from '#core/game'
import type { Project } from '#project/project'
import { usedGames } from '#project/used-games'
import { useProject } from '../store/project'
import { usePageCatalogue } from './context'
import type { Screen } from './screen'
import type { GameView, ItemSource } from './view'

/** A game's screens are offered only where the project uses that game, or while one of them is open. */
export function offeredScreens(project: Project, screens: readonly Screen[], open?: Screen): Screen[] {
  const types = new Set(usedGames(project).map(({ type }) => type))
  return screens.filter((screen) => !screen.gameId || screen === open || types.has(screen.gameId))
}

export function useOfferedScreens(open?: Screen): Screen[] {
  return offeredScreens(useProject(), usePageCatalogue().screens, open)
}

/** The views whose ways to add items are offered. Those of a built-in game wait until the project uses it. */
export function offeredViews(project: Project, views: readonly GameView[], shownId?: string): GameView[] {
  const games = usedGames(project, shownId)
  const takesItems = ({ id, bundledModel }: Game) =>
    !bundledModel || games.some((game) => game.id === id && !game.unread)
  return views.filter(({ game }) => takesItems(game))
}

/** The way in that a newcomer is shown first. */
export function useFeaturedSource(): ItemSource | undefined {
  return usePageCatalogue()
    .views.flatMap(({ sources = [] }) => sources)
    .find(({ featured }) => featured)
}
