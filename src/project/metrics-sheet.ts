import type { CsvCell } from '#core/csv'
import { metricsOf, type Scoring } from '#core/scoring'
import type { Standing } from '#core/standing'

/** A row for each item with its raw metrics and nothing derived from them, fit to be imported as a table game. */
export function metricsSheet(scoring: Scoring, standings: readonly Standing[]): CsvCell[][] {
  const ids = new Set(metricsOf(scoring).map(({ id }) => id))
  for (const { rating } of standings) for (const id in rating?.metrics) ids.add(id)
  const metrics = [...ids]
  return [
    ['id', 'name', ...metrics],
    ...standings.map(({ item, rating }) => [item.id, item.name, ...metrics.map((id) => rating?.metrics[id])]),
  ]
}

/** A row for each item with its verdict, tiers, score and vector. */
export function ratingsSheet({ axes }: Scoring, standings: readonly Standing[]): CsvCell[][] {
  return [
    [
      'id',
      'name',
      'class',
      'tags',
      'verdict',
      'tier',
      'measuredTier',
      'score',
      'modelVersion',
      ...axes.map(({ id }) => id),
    ],
    ...standings.map(({ item, rating, effectiveTier, measuredTier }) => [
      item.id,
      item.name,
      item.class,
      item.tags.join(', '),
      rating?.verdict,
      effectiveTier,
      measuredTier,
      rating?.score,
      rating?.modelVersion,
      ...axes.map(({ id }) => rating?.vector?.[id]),
    ]),
  ]
}
