import { MAX_SCORE } from './scoring'
import type { Standing } from './standing'
import type { Term } from './term'

/** How a game's items lie across its tiers and scores. */
export interface Spread {
  /** By rank of the effective tier. */
  tiers: number[]
  /** By whole score, then by rank of the measured tier. */
  scores: number[][]
  waiting: number
  unsolvable: number
  undecided: number
  invalid: number
}

function emptySpread(ladder: readonly Term[]): Spread {
  const zeros = () => ladder.map(() => 0)
  return {
    tiers: zeros(),
    scores: Array.from({ length: MAX_SCORE + 1 }, zeros),
    waiting: 0,
    unsolvable: 0,
    undecided: 0,
    invalid: 0,
  }
}

type Placed = Pick<Standing, 'effectiveTier'> & {
  rating: Pick<NonNullable<Standing['rating']>, 'verdict' | 'score' | 'tier'> | undefined
}

export function spreadOf(ladder: readonly Term[], standings: readonly Placed[]): Spread {
  const ranks = new Map<string | undefined, number>(ladder.map(({ id }, rank) => [id, rank]))
  const spread = emptySpread(ladder)
  function tally(counts: number[] | undefined, tier: string | undefined): void {
    const rank = ranks.get(tier)
    if (counts && rank !== undefined) counts[rank]!++
  }
  for (const { rating, effectiveTier } of standings) {
    if (!rating) spread.waiting++
    else if (rating.verdict !== 'solved') spread[rating.verdict]++
    else {
      tally(spread.tiers, effectiveTier)
      tally(spread.scores[rating.score ?? -1], rating.tier)
    }
  }
  return spread
}

/** How many items were measured, and got no score. */
export function unscoredIn({ unsolvable, undecided, invalid }: Spread): number {
  return unsolvable + undecided + invalid
}

/** The mean vector of the items that count as this tier, or nothing if there are none. */
export function averageVector(
  standings: readonly Standing[],
  tier: string,
): Record<string, number> | undefined {
  const vectors = standings.flatMap(({ effectiveTier, rating }) =>
    effectiveTier === tier && rating?.vector ? [rating.vector] : [],
  )
  if (!vectors[0]) return undefined
  const meanOf = (axis: string) =>
    vectors.reduce((total, vector) => total + (vector[axis] ?? 0), 0) / vectors.length
  return Object.fromEntries(Object.keys(vectors[0]).map((axis) => [axis, meanOf(axis)]))
}
