import { findGame } from '#core/game'
import { gamesOf, type Project, type ProjectGame } from './project'

function gameIdsIn(table: ReadonlyMap<string, { game: string }>): Set<string> {
  const ids = new Set<string>()
  for (const { game } of table.values()) ids.add(game)
  return ids
}

/**
 * The games to offer in tabs, pickers and search, with the one on screen. A built-in game is in every project, so it
 * counts only once the project holds something of it.
 */
export function usedGames(project: Project, shownId?: string): ProjectGame[] {
  const [withItems, withTracks] = [gameIdsIn(project.items), gameIdsIn(project.tracks)]
  return gamesOf(project).filter(
    ({ id, type, unread, earlierModels }) =>
      id === shownId ||
      !findGame(project.catalogue, type)?.bundledModel ||
      unread !== undefined ||
      earlierModels.length > 0 ||
      withItems.has(id) ||
      withTracks.has(id) ||
      [...project.documents.keys()].some((key) => key.split('/')[1] === id),
  )
}

/** The game that an address names or, if it names none, the first that has items. */
export function chosenGame(project: Project, gameId: string | undefined): ProjectGame | undefined {
  if (gameId) return project.games.get(gameId)
  const [games, withItems] = [usedGames(project), gameIdsIn(project.items)]
  return games.find(({ id }) => withItems.has(id)) ?? games[0]
}
