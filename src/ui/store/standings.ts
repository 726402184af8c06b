import { useMemo } from 'react'
import type { Item } from '#core/item'
import type { Standing } from '#core/standing'
import { itemsOf, type Project, type Ratings } from '#project/project'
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
