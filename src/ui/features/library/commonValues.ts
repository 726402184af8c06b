import { blockingFailures } from '#core/promotion'
import type { Standing } from '#core/standing'
import type { UsedFacet } from './facets'

/** So many rows tell well enough which mechanics are everywhere. */
const SAMPLED_ROWS = 200

/** By column, what its cell says. A row that is still being measured says nothing yet. */
const VALUES: Record<string, (standing: Standing) => string | number | undefined> = {
  checks: ({ rubric, rating }) => rating && Math.min(1, blockingFailures(rubric.game, rating).length),
  class: ({ item }) => item.class,
  tags: ({ item }) => item.tags.join(),
  mechanics: ({ rating }) => rating?.mechanics.join(),
}

/** The ids of the columns that would only repeat one value down the page. A failed check is always worth showing. */
export function repeatingColumns(standings: readonly Standing[], facets: readonly UsedFacet[]): string[] {
  if (standings.length < 2) return []
  const ofFacets = facets.map(({ id, valueOf }) => [id, ({ item }: Standing) => valueOf(item) ?? ''] as const)
  return [...Object.entries(VALUES), ...ofFacets].flatMap(([id, valueOf]) => {
    let first: string | number | undefined = id === 'checks' ? 0 : undefined
    const repeats = standings.every((standing) => {
      const value = valueOf(standing)
      first ??= value
      return value === undefined || value === first
    })
    // Until something is measured, nothing is known to repeat.
    return repeats && first !== undefined ? id : []
  })
}

/** A game's mechanics with the rarest first, so that a cell which is cut short keeps what sets its row apart. */
export function rarestFirst(standings: readonly Standing[]): string[] {
  const uses = new Map<string, number>()
  const stride = Math.ceil(standings.length / SAMPLED_ROWS)
  for (let at = 0; at < standings.length; at += stride)
    for (const id of standings[at]?.rating?.mechanics ?? []) uses.set(id, (uses.get(id) ?? 0) + 1)
  return [...uses].sort(([, a], [, b]) => a - b).map(([id]) => id)
}
