import type { Item } from '#core/item'
import { compare, type Comparison, type Pair } from '#core/playtest/comparison'
import type { Basis } from '#core/playtest/observation'
import { rankOf } from '#core/rating'
import { observedIn } from './observed'
import { rubricIn, type Project, type Ratings } from './project'

export interface ItemPair extends Pair {
  item: Item
}

/** Measured against observed, for the items that have both. */
export function comparisonIn(
  project: Project,
  ratings: Ratings,
  gameId: string,
  basis?: Basis,
): Comparison<ItemPair> | undefined {
  const { ladder } = rubricIn(project, gameId)
  const pairs = (observedIn(project, gameId, basis)?.levels ?? []).flatMap(({ item, observation }) => {
    const { score, tier } = (item && ratings(item)) ?? {}
    const { difficulty } = observation
    if (!item || score === undefined || difficulty === undefined) return []
    return { item, score, tierRank: rankOf(ladder, tier), observation: { ...observation, difficulty } }
  })
  return compare(pairs)
}
