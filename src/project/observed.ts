import type { Item } from '#core/item'
import { compare, type Comparison, type Pair } from '#core/playtest/comparison'
import { observe, type Observation } from '#core/playtest/observation'
import type { Playtest } from '#core/playtest/playtest'
import { rankOf } from '#core/rating'
import { matchLevels } from '#imports/playtest/matching'
import { playtestInUse } from './playtests'
import { itemsOf, rubricIn, type Project, type Ratings } from './project'

export interface ObservedLevel {
  observation: Observation
  /** Absent for a level of the data that is none of the game's items. */
  item?: Item
}

/** A game's playtest, with its levels matched to the items that the game has now. */
export interface Observed {
  playtest: Playtest
  /** In the order of the data. */
  levels: ObservedLevel[]
  byItem: ReadonlyMap<string, Observation>
  unmatched: string[]
}

const matched = new WeakMap<Playtest, { items: Project['items']; gameId: string; observed: Observed }>()

type Library = Pick<Project, 'catalogue' | 'games' | 'items'>

/** The game's item for each level of a playtest that has one. */
export function matchItems(project: Library, gameId: string, { levels }: Playtest): Map<string, Item> {
  const rubric = project.games.has(gameId) ? rubricIn(project, gameId) : undefined
  return matchLevels(
    levels,
    itemsOf(project, gameId),
    (item) => rubric?.game.keysOf?.(item, rubric.model) ?? [],
  )
}

export function matchPlaytest(project: Library, gameId: string, playtest: Playtest): Observed {
  const last = matched.get(playtest)
  if (last?.items === project.items && last.gameId === gameId) return last.observed
  const matches = matchItems(project, gameId, playtest)
  const levels = observe(playtest.levels).map((observation) => ({
    observation,
    item: matches.get(observation.level),
  }))
  const observed = {
    playtest,
    levels,
    byItem: new Map(
      levels.flatMap(({ item, observation }) => (item ? [[item.id, observation] as const] : [])),
    ),
    unmatched: levels.flatMap(({ item, observation }) => (item ? [] : observation.level)),
  }
  matched.set(playtest, { items: project.items, gameId, observed })
  return observed
}

/** The same object for as long as the items and the playtest stay the same. */
export function observedIn(
  project: Library & Pick<Project, 'documents'>,
  gameId: string,
): Observed | undefined {
  const playtest = playtestInUse(project, gameId)
  return playtest && matchPlaytest(project, gameId, playtest)
}

export interface ItemPair extends Pair {
  item: Item
}

/** Measured against observed, for the items that have both. */
export function comparisonIn(
  project: Project,
  ratings: Ratings,
  gameId: string,
): Comparison<ItemPair> | undefined {
  const { ladder } = rubricIn(project, gameId)
  const pairs = (observedIn(project, gameId)?.levels ?? []).flatMap(({ item, observation }) => {
    const { score, tier } = (item && ratings(item)) ?? {}
    const { difficulty } = observation
    if (!item || score === undefined || difficulty === undefined) return []
    return { item, score, tierRank: rankOf(ladder, tier), observation: { ...observation, difficulty } }
  })
  return compare(pairs)
}
