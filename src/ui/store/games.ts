import { gamesOf, type Project, type ProjectGame } from '#project/project'
import { listedItems } from './standings'

/** A built-in game is in every project, so it counts only once the project holds something of it. */
function isUsed(project: Project, { id, type, unread, earlierModels }: ProjectGame): boolean {
  const isBuiltIn = project.catalogue.some((game) => game.id === type && game.bundledModel)
  return (
    !isBuiltIn ||
    unread !== undefined ||
    earlierModels.length > 0 ||
    listedItems(project, id).length > 0 ||
    [...project.tracks.values()].some(({ game }) => game === id) ||
    [...project.documents.keys()].some((key) => key.endsWith(`/${id}`))
  )
}

/** The games to offer in tabs, pickers and search: those that the project uses, and the one on screen. */
export function usedGames(project: Project, shownId?: string): ProjectGame[] {
  return gamesOf(project).filter((game) => game.id === shownId || isUsed(project, game))
}

/** The game that an address names or, if it names none, the first that has items. */
export function chosenGame(project: Project, gameId: string | undefined): ProjectGame | undefined {
  if (gameId) return project.games.get(gameId)
  const games = usedGames(project)
  return games.find(({ id }) => listedItems(project, id).length > 0) ?? games[0]
}
