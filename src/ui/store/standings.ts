import { useMemo } from 'react'
import type { Item } from '#core/item'
import type { Standing } from '#core/standing'
import { gamesOf, itemsOf, type Project, type ProjectGame, type Ratings } from '#project/project'
import { standingOf } from '#project/standing'
import { useProject } from './project'
import { useRatings } from './ratings'

const lists = new WeakMap<Project['items'], Map<string, Item[]>>()

/** `itemsOf`, but the same array for as long as the project's items stay the same. */
export function listedItems({ items }: Pick<Project, 'items'>, gameId: string): Item[] {
  let byGame = lists.get(items)
  if (!byGame) lists.set(items, (byGame = new Map<string, Item[]>()))
  let list = byGame.get(gameId)
  if (!list) byGame.set(gameId, (list = itemsOf({ items }, gameId)))
  return list
}

/** The standing of each of a game's items, in the game's order. */
export function standingsOf(
  project: Pick<Project, 'catalogue' | 'headers' | 'games' | 'items' | 'overrides' | 'tracks'>,
  ratings: Ratings,
  gameId: string,
): Standing[] {
  return listedItems(project, gameId).map((item) => standingOf(project, item, ratings(item)))
}

export function useStandings(gameId: string): Standing[] {
  const { catalogue, headers, games, items, overrides, tracks } = useProject()
  const ratings = useRatings()
  return useMemo(
    () => standingsOf({ catalogue, headers, games, items, overrides, tracks }, ratings, gameId),
    [catalogue, headers, games, items, overrides, tracks, ratings, gameId],
  )
}

/** The game that an address names or, if it names none, the first that has items. */
export function chosenGame(project: Project, gameId: string | undefined): ProjectGame | undefined {
  if (gameId) return project.games.get(gameId)
  const games = gamesOf(project)
  return games.find(({ id }) => listedItems(project, id).length > 0) ?? games[0]
}
